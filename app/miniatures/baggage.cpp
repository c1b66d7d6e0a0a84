#include "miniatures/baggage.h"

#include "miniatures/flag.h"
#include "miniatures/guns.h"
#include "miniatures/horse.h"
#include "miniatures/running_gear.h"
#include "miniatures/stores.h"

namespace sandtable::models {

namespace {
constexpr float teamSize = 0.86F;

/// A pair on a pole. Returns the near horse.
Model buildTeam(const Model& model, const Scheme& scheme) {
    model.rod({0, -0.85F, 0.36F}, {0, 0.36F, 0.42F}, 0.022F, scheme.worn(paints::deal));
    model.rod({-0.42F, -0.64F, 0.36F}, {0.42F, -0.64F, 0.36F}, 0.02F, scheme.worn(paints::deal));
    for (int horse = 0; horse < 2 && !scheme.wrecked; ++horse) {
        buildHorse(model.part({bothHands.at(horse) * 0.26F}, 0, teamSize), scheme,
                   {.gait = Gait::Walk, .number = horse * 2, .draught = true});
    }
    return model.part({-0.26F}, 0, teamSize);
}

auto sailcloth(const Model& model, Colour colour, float panel) {
    return [&model, colour, panel](const FacePoint& point) {
        const Vec at = ownPoint(model, point.at);
        const float bay = fraction(at.y / panel);
        const float fold = noise(at.y * 16, (at.x + at.z) * 2.5F);
        return colour * (1.04F - 0.13F * std::sin(bay * pi) + 0.045F * fold - (bay < 0.05F ? 0.16F : 0));
    };
}

void buildHood(const Model& wagon, const Scheme& scheme) {
    constexpr int staves = 8;
    const auto onHoop = [](int stave, float y) {
        const Vec round = polar(static_cast<float>(stave) * pi / staves, 1);
        return Vec{round.x * 0.42F, y, 0.62F + round.y * 0.44F};
    };
    const auto cloth = sailcloth(wagon, paints::ivory * 0.92F, 0.3F);
    for (int stave = 0; stave < staves; ++stave) {
        if (scheme.wrecked) {
            for (const float y : {-0.7F, -0.2F, 0.3F}) {
                wagon.rod(onHoop(stave, y), onHoop(stave + 1, y), 0.014F, paints::black * 1.6F);
            }
            continue;
        }
        wagon.face({onHoop(stave, -0.78F), onHoop(stave + 1, -0.78F), onHoop(stave + 1, 0.4F), onHoop(stave, 0.4F)},
                   cloth, pi / staves);
    }
}

void buildTent(const Model& tent) {
    constexpr float half = 0.56F;
    const Vec ridge = up(0.92F);
    const auto cloth = sailcloth(tent, paints::ivory * 0.95F, 0.28F);
    for (const float hand : bothHands) {
        const Vec eave{hand * 0.52F, 0, 0.22F};
        const Vec along{0, half};
        tent.face({eave - along, eave + along, ridge + along, ridge - along}, cloth);
        tent.face({eave - along, eave + along, {eave.x, half}, {eave.x, -half}}, cloth);
        for (const float y : {-half, half}) {
            // The flaps are tied back at both ends, so that a door shows whichever way it faces.
            tent.face({{eave.x, y}, eave + Vec{0, y}, ridge + Vec{0, y}, {hand * 0.22F, y}}, cloth);
        }
        tent.rod({0, hand * half}, {0, hand * half, 1}, 0.018F, paints::deal);
        for (const float y : {-0.5F, 0.F, 0.5F}) {
            tent.rod(eave + Vec{0, y}, {hand * 0.7F, y * 1.1F}, 0.006F, paints::canvas);
            tent.rod({hand * 0.7F, y * 1.1F}, {hand * 0.71F, y * 1.1F, 0.05F}, 0.012F, paints::walnut);
        }
    }
    tent.box({}, {1, 2 * half, 0.01F}, rgb(0x40342a));
}

void buildMapTable(const Model& table, const Scheme& scheme) {
    table.box(up(0.36F), {0.62F, 0.42F, 0.03F}, Planks{paints::deal * 0.85F, 0.1F * table.size()});
    for (const float hand : bothHands) {
        table.rod({hand * 0.26F, -0.17F}, {hand * 0.26F, 0.17F, 0.36F}, 0.015F, paints::walnut);
        table.rod({hand * 0.26F, 0.17F}, {hand * 0.26F, -0.17F, 0.36F}, 0.015F, paints::walnut);
    }
    table.part(up(0.39F), 0.12F).box({}, {0.44F, 0.3F, 0.006F}, [&](const FacePoint& point) {
        const float land = noise(point.along * 9, point.across * 9);
        if (point.inset < 0.02F) {
            return paints::ivory;
        }
        return std::abs(land) < 0.07F ? rgb(0x5888b8) : mix(rgb(0xece0b8), rgb(0x9cb070), ramp(0.3F, 0.4F, land));
    });
    table.ball({0.08F, 0.03F, 0.41F}, 0.018F, scheme.side);
}
} // namespace

void buildLimber(const Stand& stand) {
    const Scheme& scheme = stand.scheme;
    const Model model = stand.model.finished(finishes::armour);
    const Paintwork paint(model, scheme);
    const Model nearHorse = buildTeam(model.part({0, 0.92F}), scheme);
    const Model limber = model.part({0, -0.05F});
    buildSpokedWheels(limber, scheme, {0.42F, 0, 0.28F}, scheme.worn(paints::deal));
    limber.box({0, 0.04F, 0.27F}, {0.7F, 0.44F, 0.04F}, Planks{scheme.worn(paints::deal), 0.08F * model.size()});
    limber.box({0, -0.04F, 0.3F}, {0.62F, 0.28F, 0.2F}, paint);
    if (!stand.load.empty()) {
        buildTowedGun(limber.part({0, -0.2F}, 0, 0.95F), scheme, stand.load);
    }
    stand.man(0, saddleOf(nearHorse), Pose::Ride);
    stand.man(1, limber.part({0.16F, 0, 0.5F}, 0, 0.78F), Pose::Sit);
    stand.man(2, limber.part({-0.16F, 0, 0.5F}, 0, 0.78F), Pose::Sit);
    stand.man(3, stand.at(0.72F, -0.5F, 0, 0.82F), Pose::March, Held::Rammer);
}

void buildWagon(const Stand& stand) {
    const Scheme& scheme = stand.scheme;
    const Model model = stand.model.finished(finishes::armour);
    buildTeam(model.part({0, 0.92F}), scheme);
    const Model wagon = model.part({0, -0.66F});
    const Colour wood = scheme.worn(paints::deal);
    buildSpokedWheels(wagon, scheme, {0.5F, -0.46F, 0.32F}, wood);
    buildSpokedWheels(wagon, scheme, {0.49F, 0.46F, 0.25F}, wood);
    const Deck floor{-0.8F, 0.76F, 0.34F, 0.34F};
    hull(wagon, {-0.8F, 0.76F, 0.34F, 0.3F}, floor, Planks{wood * 0.8F, 0.1F * model.size()});
    walls(wagon, floor, {-0.84F, 0.8F, 0.41F, 0.62F}, Planks{Paintwork(model, scheme).plain(), 0.075F * model.size()});
    wagon.box({0, 0.6F, 0.58F}, {0.76F, 0.2F, 0.04F}, wood);
    if (stand.load.empty()) {
        buildHood(wagon, scheme);
    } else {
        for (const float x : {-0.22F, 0.F, 0.22F}) {
            buildBedroll(wagon, {x, -0.36F, 0.58F}, {x, 0.3F, 0.58F}, 0.12F, paints::ivory * (0.9F + x * 0.3F));
        }
        wagon.rod({0.1F, -0.95F, 0.7F}, {0.12F, 0.42F, 0.72F}, 0.02F, paints::deal);
    }
    buildCask(wagon.part({-0.17F, -0.66F, 0.42F}, 0, 1.2F), scheme);
    buildCrate(wagon.part({0.15F, -0.66F, 0.5F}, 0.1F, 1.2F), scheme);
    stand.man(0, wagon.part({0.16F, 0.6F, 0.62F}, 0, 0.8F), Pose::Sit);
    stand.man(1, wagon.part({-0.18F, 0.6F, 0.62F}, 0, 0.8F), Pose::Sit, Held::Rifle);
    stand.man(2, stand.at(0.66F, 0.3F, 0, 0.82F), Pose::March, Held::Rifle);
    stand.man(3, stand.at(-0.66F, 0.3F, 0, 0.82F), Pose::March, Held::Rifle);
}

void buildHeadquarters(const Stand& stand) {
    buildTent(stand.at(-0.38F, -0.45F).finished({.glow = 0.3F}));
    const Model table = stand.at(0.42F, 0.56F, -0.2F).finished(finishes::armour);
    buildMapTable(table, stand.scheme);
    buildFlag(stand.at(0.72F, -0.62F), stand.scheme, 1.7F);
    buildCrate(stand.at(0.62F, -0.92F, 0.3F, 1.2F), stand.scheme);
    buildCask(stand.at(0.92F, -0.86F), stand.scheme);
    stand.man(0, table.part({-0.56F, 0}, 1.3F, 0.95F), Pose::Lead, Held::Nothing, Rank::Officer);
    stand.man(1, table.part({0.2F, -0.48F}, -0.2F, 0.95F), Pose::Carry, Held::Nothing, Rank::Officer);
    stand.man(2, stand.at(-0.78F, 0.66F, -0.2F, 0.95F), Pose::Watch, Held::Binoculars);
    stand.man(3, stand.at(0.95F, -0.25F, 0, 0.95F), Pose::Stand, Held::Rifle);
}

} // namespace sandtable::models
