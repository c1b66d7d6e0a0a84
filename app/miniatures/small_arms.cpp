#include "miniatures/small_arms.h"

#include "miniatures/flag.h"
#include "miniatures/stores.h"

namespace sandtable::models {

namespace {
void buildSpear(const Model& model, float length) {
    model.rod({0, -0.35F}, {0, length}, boldened(model, 0.012F, 0.8F), paints::walnut);
    model.finished(finishes::metal).ellipsoid({0, length + 0.06F}, {0.03F, 0.1F, 0.012F}, paints::steel);
}

void buildSmg(const Model& gun, const Scheme& scheme) {
    const Model metal = gun.finished(finishes::metal);
    gun.rod({0, -0.13F, -0.01F}, {0, 0.04F, 0.02F}, 0.028F, 0.022F, paints::walnut);
    metal.rod({0, 0.02F, 0.025F}, {0, 0.22F, 0.025F}, boldened(gun, 0.025F, 1.4F), paints::gunmetal);
    metal.rod({0, 0.2F, 0.025F}, {0, 0.31F, 0.025F}, 0.014F, paints::gunmetal);
    if (scheme.outfit.maker == Maker::Soviet) {
        metal.cylinder({0, 0.1F, -0.03F}, {0, 0.14F, -0.03F}, 0.06F, 0.06F, paints::gunmetal);
    } else {
        const Vec magazine = scheme.outfit.maker == Maker::British ? Vec{-0.15F, 0, 0.02F} : up(-0.14F);
        metal.rod({0, 0.13F, 0.02F}, magazine + Vec{0, 0.13F}, 0.018F, paints::gunmetal);
    }
}

void buildAntiTankRifle(const Model& gun) {
    const Model metal = gun.finished({.gloss = shows(gun, 0.03F) ? 0.4F : 0, .wash = 0.7F});
    const float radius = boldened(gun, 0.021F, 1.9F);
    gun.rod({0, -0.12F}, {0, 0.05F}, 0.034F, paints::walnut);
    metal.rod({}, {0, 0.3F}, radius * 1.4F, paints::gunmetal);
    metal.rod({0, 0.3F}, {0, 0.92F}, radius, paints::black);
    metal.box({0, 0.93F, -0.025F}, {radius * 4.2F, 0.08F, 0.05F}, paints::gunmetal);
    metal.box({0, 0.17F, 0.02F}, {0.035F, 0.09F, 0.09F}, paints::gunmetal);
    for (const float hand : bothHands) {
        metal.rod({0, 0.42F}, {hand * 0.12F, 0.46F, -0.15F}, 0.012F, paints::gunmetal);
    }
}

void buildRocket(const Model& gun, const Scheme& scheme) {
    const Model tube = gun.part({0.04F, 0, 0.07F}).finished(finishes::satin);
    const float radius = boldened(gun, 0.042F, 2.2F);
    tube.cylinder({0, -0.45F}, {0, 0.45F}, radius, radius, scheme.outfit.paint * 0.6F);
    tube.cylinder({0, -0.53F}, {0, -0.45F}, radius * 1.5F, radius, paints::gunmetal);
    tube.rod({0, 0.5F}, {0, 0.62F}, radius * 1.35F, 0.015F, rgb(0xc8b060));
}

void buildFlamethrower(const Model& gun, const Model& body) {
    for (const float hand : bothHands) {
        body.finished(finishes::metal)
            .rod({hand * 0.056F, -0.14F, 0.1F}, {hand * 0.056F, -0.14F, 0.28F}, 0.056F, rgb(0x767e80));
    }
    gun.finished(finishes::metal).rod({0, -0.1F}, {0, 0.33F}, 0.02F, 0.026F, paints::gunmetal);
    const Model flame = gun.part({0, 0.34F})
                            .pitched(-0.35F)
                            .part({}, 0, 1.15F)
                            .finished({.wash = 0.3F, .glow = 1, .castsShadow = false});
    Whim whim(3);
    for (int i = 0; i < 44; ++i) {
        const float along = static_cast<float>(i) / 43;
        const float width = 0.015F + 0.085F * along;
        const Vec stray{whim(-1, 1), whim(-0.4F, 0.4F), whim(-0.6F, 1)};
        const Vec at = Vec{0, along * 0.56F, along * along * 0.06F} + stray * width;
        const float cool = clamped(along * 0.75F + std::abs(stray.x) * 0.55F - stray.z * 0.3F - 0.1F);
        const Colour colour =
            cool < 0.5F ? mix(rgb(0xfffac0), rgb(0xffac20), cool * 2) : mix(rgb(0xffac20), rgb(0xc8340c), cool * 2 - 1);
        flame.rod(at, at + Vec{stray.x * 0.04F, 0.11F, 0.02F}, 0.012F + width * 0.55F, 0.008F, colour);
    }
}

void buildSword(const Model& hilt) {
    const Model metal = hilt.finished({.gloss = 1, .glow = 0.9F});
    metal.ellipsoid({0, 0.03F}, {0.04F, 0.018F, 0.04F}, paints::brass);
    bow(metal, {0, 0.03F}, {0, 0.26F, -0.02F}, {0, 0.4F, 0.04F}, boldened(hilt, 0.011F, 0.8F), paints::steel);
}

void buildSignalFlags(const Model& figure, const Joints& joints) {
    for (const Vec hand : joints.hands) {
        const Vec tip = hand + normalised(hand - up(0.45F)) * 0.36F;
        const Vec foot = mix(hand, tip, 0.35F);
        // It hangs toward the viewer, so that it is never seen edge on.
        const Vec fly = ownDirection(figure, {0.1F, 0.14F, -0.08F});
        figure.rod(hand, tip, 0.01F, paints::deal);
        const Model flag = figure.finished(finishes::bright);
        patch(flag, {foot, tip, tip + fly}, paints::scarlet);
        patch(flag, {foot, tip + fly, foot + fly}, rgb(0xf8d848));
    }
}

void buildLance(const Model& shaft, const Scheme& scheme) {
    buildSpear(shaft, 0.95F);
    const Model pennon = shaft.finished(finishes::bright);
    const Vec fly = ownDirection(shaft, {0.4F, 0.04F});
    patch(pennon, {{0, 0.95F}, {0, 0.75F}, fly + Vec{0, 0.88F}}, scheme.side);
    patch(pennon, {{0, 0.75F}, {0, 0.55F}, fly + Vec{0, 0.62F}}, paints::ivory);
}

/// Straight, with a cross hilt.
void buildBroadsword(const Model& hilt) {
    const Model metal = hilt.finished({.gloss = 1, .glow = 0.9F});
    metal.ball({0, -0.055F}, 0.024F, paints::brass);
    metal.rod({-0.07F, 0.04F}, {0.07F, 0.04F}, 0.013F, paints::brass);
    metal.ellipsoid({0, 0.24F}, {boldened(hilt, 0.024F, 1), 0.27F, 0.012F}, paints::steel);
}

/// It is tilted up, to be seen from above.
void carryShield(const Model& figure, const Scheme& scheme, const Man& man) {
    const Vec hand = man.pose == Pose::Ride ? Vec{-0.24F, 0.1F, 0.2F} : jointsOf(man.pose).hands[0];
    const float turn = man.pose == Pose::Ride ? -1.2F : -0.25F - 0.4F * chanceAt(man.number, 8);
    buildShieldOfHide(figure.part(hand, turn).pitched(0.5F).part({0, 0.045F}), scheme, man.number);
}

Vec spearsWay(const Man& man) {
    const float whim = chanceAt(man.number, 9) - 0.5F;
    switch (man.pose) {
    case Pose::Brandish:
        return {0.3F + 0.3F * whim, 0.7F, 0.85F + 0.4F * whim};
    case Pose::Thrust:
        return {0.2F * whim - 0.04F, 1, 0.22F + 0.2F * whim};
    default:
        return {0.14F + 0.2F * whim, 0.04F, 1};
    }
}

void buildPickaxe(const Model& haft) {
    haft.rod({0, -0.1F}, {0, 0.36F}, boldened(haft, 0.016F, 1), paints::deal);
    for (const float hand : bothHands) {
        haft.finished(finishes::metal)
            .rod({0, 0.36F}, {0.22F * hand, 0.3F}, boldened(haft, 0.028F, 1.4F), 0.008F, paints::steel * 0.75F);
    }
}

void buildSappersShovel(const Model& haft) {
    haft.rod({0, -0.14F}, {0, 0.44F}, boldened(haft, 0.016F, 1), paints::deal);
    haft.rod({-0.045F, -0.14F}, {0.045F, -0.14F}, 0.015F, paints::deal);
    haft.finished(finishes::metal).box({0, 0.52F, -0.01F}, {0.15F, 0.19F, 0.02F}, paints::steel * 0.75F);
}

/// On his right shoulder.
void buildPlanks(const Model& figure) {
    for (const float plank : {0.F, 1.F}) {
        figure.part({0.18F, 0.05F * plank, 0.8F + 0.035F * plank}, 0.16F * plank - 0.06F)
            .pitched(-0.12F)
            .box({}, {0.12F, 1.15F, 0.03F}, paints::deal * (0.9F + 0.25F * plank));
    }
}

/// Where a long weapon lies.
Model gripOf(const Model& figure, Pose pose) {
    const auto [left, right] = jointsOf(pose).hands;
    if (pose == Pose::March) {
        return aimed(figure, right + Vec{0, -0.03F, 0.1F}, {0.17F, -0.08F, 1});
    }
    if (pose == Pose::Sit || pose == Pose::Ride) {
        return aimed(figure, right, right + Vec{0.12F, 0.05F, 1});
    }
    // A marksman's weapon points at the enemy, whatever his hands do.
    const bool aims = pose == Pose::Fire || pose == Pose::KneelAndFire || pose == Pose::Prone;
    return aimed(figure, right + up(0.015F), aims ? right + Vec{-0.04F, 1, 0.04F} : left + up(0.015F));
}
} // namespace

void buildRifle(const Model& model, const Scheme& scheme) {
    const Model wood = model.finished(finishes::satin);
    const Model metal = model.finished(finishes::metal);
    const Colour stock = mix(scheme.worn(paints::walnut), paints::black, 0.6F * scheme.distance);
    const float radius = boldened(model, 0.018F, scheme.outfit.colonial() ? 0.7F : 1.3F);
    wood.rod({0, -0.15F, -0.02F}, {0, 0.02F}, 0.03F, 0.019F, stock);
    wood.rod({}, {0, 0.38F, 0.005F}, radius * 1.1F, radius, stock);
    metal.rod({0, 0.03F, 0.018F}, {0, 0.48F, 0.016F}, 0.011F, paints::gunmetal);
    if (shows(model, 0.014F)) {
        metal.rod({0, 0.05F, 0.02F}, {0.035F, 0.04F, 0.015F}, 0.009F, paints::steel * 0.7F);
        bow(wood, {0, -0.08F, -0.03F}, {0, 0.12F, -0.13F}, {0, 0.33F, -0.01F}, 0.006F, scheme.outfit.webbing);
    }
    if (scheme.outfit.colonial() && !scheme.outfit.bearded) {
        model.finished({.gloss = 1, .glow = 0.9F})
            .rod({0, 0.47F}, {0, 0.63F}, 0.01F, 0.004F, scheme.worn(paints::steel));
    }
}

void buildWarSpear(const Model& model, const Scheme& scheme) {
    const Model metal = model.finished({.gloss = 1, .glow = 0.9F});
    model.finished(finishes::satin)
        .rod({0, -0.42F}, {0, 0.58F}, boldened(model, 0.012F, 0.8F), scheme.worn(paints::walnut));
    metal.rod({0, 0.5F}, {0, 0.58F}, 0.016F, scheme.worn(paints::brass));
    metal.ellipsoid({0, 0.66F}, {boldened(model, 0.042F, 1.6F), 0.1F, 0.016F}, scheme.worn(paints::steel));
    metal.rod({0, 0.68F}, {0, 0.81F}, 0.022F, 0.003F, scheme.worn(paints::steel));
}

void buildShieldOfHide(const Model& model, const Scheme& scheme, int number) {
    constexpr std::array hides{rgb(0x6e4424), rgb(0x9a6c38), rgb(0x40302a), rgb(0x845028), rgb(0xb08c58)};
    constexpr float radius = 0.185F;
    const Colour hide = scheme.worn(hides.at(static_cast<std::size_t>(number) % hides.size()));
    const Model shield = model.finished(finishes::satin);
    shield.ellipsoid({}, {radius, 0.03F, radius}, hide);
    shield.rod({0, 0.012F}, {0, 0.062F}, 0.056F, 0.026F, hide * 1.35F);
    if (!shows(model, 0.03F)) {
        return;
    }
    constexpr int pieces = 14;
    const auto round = [](int piece, float out, float proud) {
        const Vec at = polar(2 * pi * static_cast<float>(piece) / pieces, out);
        return Vec{at.x, proud, at.y};
    };
    for (int piece = 0; piece < pieces; ++piece) {
        shield.rod(round(piece, radius, 0), round(piece + 1, radius, 0), 0.015F, hide * 1.45F);
        if (piece % 2 == 0 && shows(model, 0.014F)) {
            shield.finished(finishes::metal).ball(round(piece, 0.115F, 0.024F), 0.011F, scheme.worn(paints::brass));
        }
    }
}

void buildHeld(const Model& figure, const Model& body, const Scheme& scheme, const Man& man) {
    const Joints& joints = jointsOf(man.pose);
    const Vec right = joints.hands[1];
    const Model grip = gripOf(figure, man.pose);
    const Model raised = aimed(figure, right, right + Vec{0.3F, 0.25F, 0.8F});
    switch (man.held) {
    case Held::Nothing:
        break;
    case Held::Rifle:
        if (scheme.outfit.kit == Kit::Patches && man.pose != Pose::Fire && man.pose != Pose::KneelAndFire) {
            buildSpear(grip, 0.55F);
        } else {
            buildRifle(grip, scheme);
        }
        break;
    case Held::Smg:
        buildSmg(grip, scheme);
        break;
    case Held::AntiTankRifle:
        buildAntiTankRifle(grip);
        break;
    case Held::Rocket:
        buildRocket(grip, scheme);
        break;
    case Held::Flamethrower:
        buildFlamethrower(grip, body);
        break;
    case Held::Detector:
        figure.rod(right, {-0.05F, 0.46F, 0.06F}, boldened(figure, 0.012F, 1), paints::gunmetal);
        figure.cylinder({-0.05F, 0.48F, 0.03F}, {-0.05F, 0.48F, 0.06F}, 0.1F, 0.1F, paints::gunmetal);
        break;
    case Held::Pickaxe:
        buildPickaxe(aimed(figure, right, right + Vec{0, 0.7F, 0.5F}));
        break;
    case Held::Shovel:
        buildSappersShovel(aimed(figure, right, right + Vec{-0.35F, 0.8F, -0.3F}));
        break;
    case Held::Planks:
        buildPlanks(figure);
        break;
    case Held::PowderKeg:
        buildCask(figure.part({0, 0.31F, 0.44F}, 0, 1.3F), scheme);
        break;
    case Held::Sidearm:
        if (!scheme.outfit.colonial()) {
            figure.rod(right + up(0.025F), right + Vec{0.02F, 0.12F, 0.04F}, 0.018F, 0.012F, paints::gunmetal);
            break;
        }
        [[fallthrough]];
    case Held::Sabre:
        buildSword(raised);
        break;
    case Held::Lance:
        buildLance(grip, scheme);
        break;
    case Held::Spear:
        buildWarSpear(aimed(figure, right, right + spearsWay(man)).part({0, man.pose == Pose::Guard ? 0.16F : 0}),
                      scheme);
        carryShield(figure, scheme, man);
        break;
    case Held::Broadsword:
        buildBroadsword(raised);
        carryShield(figure, scheme, man);
        break;
    case Held::Grenade:
        figure.finished(finishes::metal).ball(right + up(0.05F), 0.052F, paints::gunmetal);
        figure.finished(finishes::bright).ball(right + up(0.115F), 0.02F, rgb(0xffc040));
        break;
    case Held::Shell:
        grip.finished(finishes::metal).rod({0, -0.05F, 0.03F}, {0, 0.16F, 0.03F}, 0.042F, paints::brass);
        grip.finished(finishes::metal).rod({0, 0.16F, 0.03F}, {0, 0.29F, 0.03F}, 0.04F, 0.012F, paints::gunmetal);
        break;
    case Held::Rammer:
        grip.rod({0, -0.3F}, {0, 0.55F}, 0.013F, paints::deal);
        grip.rod({0, 0.5F}, {0, 0.6F}, 0.036F, paints::gunmetal);
        break;
    case Held::Binoculars:
        for (const Vec hand : joints.hands) {
            const Vec eye{hand.x * 0.55F, hand.y - 0.03F, hand.z + 0.03F};
            figure.finished(finishes::metal).rod(eye, eye + Vec{0, 0.09F}, 0.022F, 0.027F, paints::black);
        }
        break;
    case Held::SignalFlags:
        buildSignalFlags(figure, joints);
        break;
    case Held::Colours:
        buildFlag(figure.part(right - up(0.2F)), scheme, 1.5F);
        break;
    }
}

} // namespace sandtable::models
