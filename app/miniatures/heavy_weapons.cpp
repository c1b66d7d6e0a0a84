#include "miniatures/heavy_weapons.h"

#include "miniatures/running_gear.h"
#include "miniatures/stores.h"

namespace sandtable::models {

namespace {
constexpr float crewSize = 0.8F;

/// The floor of a pit, dark so that its sandbags stand out.
auto dugEarth(const Scheme& scheme) {
    return
        [colour = mix(mix(rgb(0x5c4630), scheme.soil, 0.2F), rgb(0x241c14), scheme.distance)](const FacePoint& point) {
            return colour * (1 + 0.16F * noise(point.at, 38) + 0.12F * noise(point.at, 11));
        };
}

void buildMountedMg(const Model& model, const Scheme& scheme) {
    const Model metal = model.finished(finishes::satin);
    if (scheme.outfit.maker == Maker::Soviet) {
        buildSpokedWheels(model, scheme, {0.15F, 0, 0.11F}, scheme.outfit.paint);
        metal.part({0, 0.05F, 0.14F}).pitched(0.25F).box({}, {0.3F, 0.02F, 0.25F}, Paintwork(model, scheme));
    }
    for (const Vec foot : {Vec{-0.17F, 0.16F}, Vec{0.17F, 0.16F}, Vec{0, -0.26F}}) {
        metal.rod(up(0.22F), foot, 0.017F, scheme.outfit.paint * 0.6F);
    }
    buildMachineGun(model.part(up(0.27F), 0, 1.15F), scheme);
}

void buildChevron(const Model& model, const Scheme& scheme, float reach) {
    for (const float hand : bothHands) {
        const Vec end{hand * reach, -reach * 0.55F};
        const Vec behind{0, -0.2F};
        model.face({up(0.004F), end + up(0.004F), end + behind + up(0.004F), behind + up(0.004F)}, dugEarth(scheme));
        buildSandbags(model, scheme, {hand * 0.04F}, end);
    }
}

void buildMortar(const Model& model, const Scheme& scheme, float length, float bore) {
    const Model metal = model.finished(finishes::metal);
    const Colour colour = mix(scheme.outfit.paint * 0.85F, paints::steel * 0.8F, 0.2F + 0.6F * scheme.distance);
    const Vec breech{0, -length * 0.3F, 0.04F};
    const Vec muzzle = breech + Vec{0, 0.7F, 0.7F} * length;
    const float radius = boldened(model, bore, bore * 46);
    metal.box(breech - up(0.04F), {bore * 5, bore * 5, 0.035F}, colour * 0.6F, 0.85F);
    metal.rod(breech, mix(breech, muzzle, 0.5F), radius, colour);
    metal.cylinder(breech, muzzle, radius, radius, colour);
    metal.cylinder(mix(breech, muzzle, 0.93F), muzzle, radius * 1.2F, radius * 1.2F, colour * 1.15F);
    metal.cylinder(muzzle, mix(breech, muzzle, 1.006F), radius * 0.8F, radius * 0.8F, rgb(0x080808));
    const Vec collar = mix(breech, muzzle, 0.66F);
    metal.rod(collar - Vec{bore * 2}, collar + Vec{bore * 2}, 0.016F, paints::gunmetal);
    for (const float hand : bothHands) {
        metal.rod(collar, {hand * length * 0.3F, length * 0.34F}, 0.015F, colour * 0.7F);
    }
}

void buildRoundPit(const Model& model, const Scheme& scheme) {
    model.cylinder({}, up(0.005F), 0.4F, 0.4F, dugEarth(scheme));
    buildSandbags(model, scheme, 0.35F, -pi / 2, 1.5F * pi);
    buildMortar(model, scheme, 0.55F, 0.042F);
}

void buildSquarePit(const Model& model, const Scheme& scheme, float halfWidth) {
    constexpr float halfDepth = 0.35F;
    model.box({}, {2 * halfWidth, 2 * halfDepth, 0.005F}, dugEarth(scheme));
    const Planks timbers{mix(paints::deal * 0.7F, rgb(0x30241a), scheme.distance), 0.045F * model.size()};
    for (const float hand : bothHands) {
        model.part({hand * halfWidth}, pi / 2).box({}, {2 * halfDepth, 0.06F, 0.1F}, timbers);
        model.box({0, hand * halfDepth}, {2 * halfWidth + 0.06F, 0.06F, 0.09F}, timbers);
    }
    buildMortar(model.part({0, -0.02F}), scheme, 0.7F, 0.07F);
}

/// A machine gun to one side and a mortar to the other.
void buildPair(const Stand& stand, float mgHand, bool heavy) {
    const Model nest = stand.at(mgHand * 0.5F, 0.12F);
    const Model pit = stand.at(-mgHand * 0.47F, -0.02F);
    buildChevron(nest.part({0, 0.16F}), stand.scheme, 0.38F);
    buildMountedMg(nest.part({0, 0.06F}, 0, 0.9F), stand.scheme);
    if (heavy) {
        buildSquarePit(pit, stand.scheme, 0.36F);
    } else {
        buildRoundPit(pit, stand.scheme);
    }
    stand.man(0, nest.part({0, -0.28F}, 0, crewSize), Pose::Serve);
    stand.man(1, pit.part({mgHand * 0.34F, -0.16F}, -mgHand * 1.1F, crewSize), Pose::Load, Held::Shell);
    stand.man(2, stand.at(mgHand * 0.78F, -0.27F, -mgHand * 0.6F, crewSize), Pose::Serve);
    stand.man(3, stand.at(-mgHand * 0.78F, -0.27F, 0, crewSize), Pose::Watch, Held::Binoculars);
}
} // namespace

void buildMachineGun(const Model& model, const Scheme& scheme) {
    const Model metal = model.finished(finishes::metal);
    const Maker maker = scheme.outfit.maker;
    const bool waterCooled = maker == Maker::British || maker == Maker::Soviet || maker == Maker::Victorian;
    const Colour jacket = mix(maker == Maker::Victorian ? paints::brass : paints::gunmetal * 1.3F, paints::black,
                              scheme.wrecked ? 1 : scheme.distance);
    const float radius = boldened(model, waterCooled ? 0.044F : 0.03F, 2.3F);
    metal.box({0, -0.07F, -0.035F}, {radius * 1.8F, 0.2F, 0.075F}, paints::gunmetal);
    metal.cylinder({0, 0.03F}, {0, 0.34F}, radius, radius, Slats(model, jacket * 1.2F, 0.03F));
    metal.rod({0, 0.3F}, {0, 0.45F}, radius * 0.45F, radius * 0.6F, paints::black);
    if (shows(model, 0.03F) && !scheme.wrecked) {
        metal.rod({-0.04F, -0.19F}, {0.04F, -0.19F}, 0.014F, paints::walnut);
        metal.face({{0.03F, -0.06F, 0.03F}, {0.17F, -0.06F, -0.03F}, {0.17F, 0, -0.03F}, {0.03F, 0, 0.03F}},
                   Slats(model, paints::brass, 0.02F));
        model.box({0.19F, -0.03F, -0.11F}, {0.07F, 0.13F, 0.09F}, scheme.outfit.paint * 0.8F);
    }
}

void buildMgNest(const Stand& stand) {
    const Model nest = stand.at(0, 0.08F);
    buildChevron(nest.part({0, 0.22F}), stand.scheme, 0.82F);
    buildMountedMg(nest.part({0, 0.05F}, 0, 0.92F), stand.scheme);
    stand.man(0, nest.part({0, -0.31F}, 0, crewSize), Pose::Serve);
    stand.man(1, nest.part({0.36F, -0.3F}, -0.9F, crewSize), Pose::Serve);
    stand.man(2, stand.at(-0.38F, -0.26F, 0, crewSize), Pose::Watch, Held::Binoculars);
    stand.man(3, stand.at(0.72F, -0.3F, -0.4F, crewSize), Pose::Carry);
}

void buildLoneMg(const Stand& stand) {
    // With no crew on its base, it has the room to be larger.
    const Model gun = stand.at(0, stand.men > 0 ? 0.12F : -0.08F, 0, stand.men > 0 ? 1.15F : 1.4F);
    if (stand.scheme.outfit.colonial()) {
        buildSpokedWheels(gun, stand.scheme, {0.22F, 0.04F, 0.19F}, paints::deal);
        gun.rod({-0.22F, 0.04F, 0.19F}, {0.22F, 0.04F, 0.19F}, 0.022F, paints::gunmetal);
    } else {
        buildChevron(gun.part({0, 0.3F}), stand.scheme, 0.42F);
    }
    buildMountedMg(gun, stand.scheme);
    buildCrate(stand.at(0.48F, 0.48F, 0.5F, 0.8F), stand.scheme);
    stand.man(0, gun.part({0, -0.42F}, 0, 0.75F), Pose::Serve);
    stand.man(1, stand.at(0.46F, -0.1F, -1.2F, 0.86F), Pose::Serve);
    stand.man(2, stand.at(-0.47F, -0.22F, 0, 0.86F), Pose::Watch, Held::Binoculars);
    stand.man(3, stand.at(0.4F, -0.5F, -0.4F, 0.86F), Pose::Carry);
}

void buildMortarPit(const Stand& stand) {
    const Model pit = stand.at(0, 0.02F);
    buildRoundPit(pit, stand.scheme);
    buildRounds(stand.at(0.7F, 0.22F, 0.4F), 3);
    stand.man(0, pit.part({-0.46F, -0.18F}, 1.1F, crewSize), Pose::Load, Held::Shell);
    stand.man(1, pit.part({0.52F, -0.14F}, -1.2F, crewSize), Pose::Serve);
    stand.man(2, stand.at(-0.76F, 0.14F, 0, crewSize), Pose::Watch, Held::Binoculars);
    stand.man(3, stand.at(0.78F, -0.26F, -0.5F, crewSize), Pose::Carry, Held::Shell);
}

void buildHeavyMortarPit(const Stand& stand) {
    const Model pit = stand.at(-0.24F, 0);
    buildSquarePit(pit, stand.scheme, 0.56F);
    buildRounds(pit.part({-0.36F, 0.16F}, 0, 1.15F), 3);
    buildCrate(stand.at(0.68F, 0.24F, 0.15F, 1.1F), stand.scheme);
    stand.man(0, pit.part({0.34F, -0.1F}, -1.1F, crewSize), Pose::Load, Held::Shell);
    stand.man(1, pit.part({-0.33F, -0.16F}, 1, crewSize), Pose::Serve);
    stand.man(2, stand.at(0.68F, -0.22F, -1, crewSize), Pose::Carry, Held::Shell);
    stand.man(3, stand.at(0.46F, 0.14F, 0, crewSize), Pose::Watch, Held::Binoculars);
}

void buildMixedWeapons(const Stand& stand) { buildPair(stand, -1, false); }

void buildMixedHeavyWeapons(const Stand& stand) { buildPair(stand, 1, true); }

} // namespace sandtable::models
