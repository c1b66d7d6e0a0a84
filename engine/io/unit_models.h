#pragma once

#include "core/speech.h"

#include <array>
#include <cstdint>

namespace sandtable {

/// Something that a type of unit can be modelled as, under any rule set.
struct UnitModel {
    enum class Kind : std::uint8_t {
        /// A whole tray of them.
        Troops,
        /// A gun or vehicle, alone or served by figures.
        Piece,
        /// One for each point of strength.
        Figure
    };

    /// As a type's `art`, `figure` or `piece` gives it.
    std::string_view id;
    const char* name = "";
    Kind kind = Kind::Troops;
};

inline constexpr auto unitModels = std::to_array<UnitModel>({
    {"rifle", toSay("Riflemen"), UnitModel::Kind::Troops},
    {"smg", toSay("Sub-machine gunners"), UnitModel::Kind::Troops},
    {"engineers", toSay("Engineers"), UnitModel::Kind::Troops},
    {"anti-tank-rifle", toSay("Anti-tank team"), UnitModel::Kind::Troops},
    {"mg", toSay("Machine-gun team"), UnitModel::Kind::Troops},
    {"medium-mortar", toSay("Medium mortar team"), UnitModel::Kind::Troops},
    {"heavy-mortar", toSay("Heavy mortar team"), UnitModel::Kind::Troops},
    {"mixed", toSay("MG and medium mortar teams"), UnitModel::Kind::Troops},
    {"mixed-heavy", toSay("MG and heavy mortar teams"), UnitModel::Kind::Troops},
    {"horse", toSay("Horsemen"), UnitModel::Kind::Troops},
    {"mg-piece", toSay("Machine gun"), UnitModel::Kind::Piece},
    {"mortar-piece", toSay("Mortar"), UnitModel::Kind::Piece},
    {"heavy-mortar-piece", toSay("Heavy mortar"), UnitModel::Kind::Piece},
    {"mixed-piece", toSay("MG and mortar"), UnitModel::Kind::Piece},
    {"mixed-heavy-piece", toSay("MG and heavy mortar"), UnitModel::Kind::Piece},
    {"anti-tank-gun", toSay("Anti-tank or light gun"), UnitModel::Kind::Piece},
    {"light-anti-tank-gun", toSay("Light anti-tank gun"), UnitModel::Kind::Piece},
    {"mountain-gun", toSay("Mountain gun"), UnitModel::Kind::Piece},
    {"field-gun", toSay("Field gun"), UnitModel::Kind::Piece},
    {"artillery", toSay("Medium howitzer"), UnitModel::Kind::Piece},
    {"heavy-artillery", toSay("Heavy howitzer"), UnitModel::Kind::Piece},
    {"tank", toSay("Tank"), UnitModel::Kind::Piece},
    {"self-propelled-gun", toSay("Self-propelled gun"), UnitModel::Kind::Piece},
    {"armoured-car-mg", toSay("Armoured car with MG"), UnitModel::Kind::Piece},
    {"armoured-car-gun", toSay("Armoured car with gun"), UnitModel::Kind::Piece},
    {"half-track", toSay("Half-track"), UnitModel::Kind::Piece},
    {"half-track-mg", toSay("Half-track with MG"), UnitModel::Kind::Piece},
    {"truck", toSay("Truck"), UnitModel::Kind::Piece},
    {"truck-mg", toSay("Truck with MG"), UnitModel::Kind::Piece},
    {"wagon", toSay("Wagon"), UnitModel::Kind::Piece},
    {"limber", toSay("Limber"), UnitModel::Kind::Piece},
    {"tent", toSay("Headquarters tent"), UnitModel::Kind::Piece},
    {"rifleman", toSay("Riflemen"), UnitModel::Kind::Figure},
    {"spearman", toSay("Spearmen"), UnitModel::Kind::Figure},
    {"sapper", toSay("Sappers"), UnitModel::Kind::Figure},
    {"smg-gunner", toSay("Sub-machine gunners"), UnitModel::Kind::Figure},
    {"flamethrower", toSay("Flame-throwers"), UnitModel::Kind::Figure},
    {"rocket-gunner", toSay("Rocket gunners"), UnitModel::Kind::Figure},
    {"grenadier", toSay("Grenadiers"), UnitModel::Kind::Figure},
    {"crewman", toSay("Crew"), UnitModel::Kind::Figure},
    {"signaller", toSay("Signallers"), UnitModel::Kind::Figure},
    {"nco", toSay("Sergeants"), UnitModel::Kind::Figure},
    {"officer", toSay("Officers"), UnitModel::Kind::Figure},
});

} // namespace sandtable
