#include "miniatures/pieces.h"

#include "miniatures/baggage.h"
#include "miniatures/cars.h"
#include "miniatures/guns.h"
#include "miniatures/heavy_weapons.h"
#include "miniatures/lorries.h"
#include "miniatures/tanks.h"

namespace sandtable::models {

const Piece* pieceOf(std::string_view art) {
    using enum Piece::Kind;
    constexpr Vec team{2, 1, 0.95F};
    constexpr Vec lone{1.5F, 1.5F, 0.95F};
    constexpr Vec carriage{1.5F, 2, 1.05F};
    static constexpr auto pieces = std::to_array<Piece>({
        {"mg", Weapon, team, buildMgNest},
        {"medium-mortar", Weapon, team, buildMortarPit},
        {"heavy-mortar", Weapon, team, buildHeavyMortarPit},
        {"mixed", Weapon, team, buildMixedWeapons},
        {"mixed-heavy", Weapon, team, buildMixedHeavyWeapons},
        {"mg-piece", Weapon, lone, buildLoneMg},
        {"mortar-piece", Weapon, team, buildMortarPit},
        {"heavy-mortar-piece", Weapon, team, buildHeavyMortarPit},
        {"mixed-piece", Weapon, team, buildMixedWeapons},
        {"mixed-heavy-piece", Weapon, team, buildMixedHeavyWeapons},
        {"anti-tank-gun", Gun, carriage, buildAntiTankGun},
        {"light-anti-tank-gun", Gun, carriage, buildLightAntiTankGun},
        {"mountain-gun", Gun, carriage, buildMountainGun},
        {"field-gun", Gun, carriage, buildFieldGun},
        {"artillery", Gun, carriage, buildMediumGun},
        {"heavy-artillery", Gun, carriage, buildHeavyGun},
        {"tank", Tracked, carriage, buildTank},
        {"self-propelled-gun", Tracked, carriage, buildSelfPropelledGun},
        {"armoured-car-mg", Wheeled, carriage, buildScoutCar},
        {"armoured-car-gun", Wheeled, carriage, buildHeavyCar},
        {"half-track", Tracked, carriage, buildHalfTrack},
        {"half-track-mg", Tracked, carriage, buildArmedHalfTrack},
        {"truck", Wheeled, carriage, buildLorry},
        {"truck-mg", Wheeled, carriage, buildArmedLorry},
        {"limber", Drawn, {2, 3.3F, 1.6F}, buildLimber},
        {"wagon", Drawn, {1.7F, 3.3F, 1.6F}, buildWagon},
        {"tent", Camp, {2.5F, 2.5F, 2}, buildHeadquarters},
    });
    const auto found = std::ranges::find(pieces, art, &Piece::art);
    return found == pieces.end() ? nullptr : &*found;
}

} // namespace sandtable::models
