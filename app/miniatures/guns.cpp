#include "miniatures/guns.h"

#include "miniatures/heavy_weapons.h"
#include "miniatures/horse.h"
#include "miniatures/running_gear.h"
#include "miniatures/stores.h"
#include "miniatures/tanks.h"

namespace sandtable::models {

namespace {
/// Lengths are from the axle.
struct GunPattern {
    /// The right wheel's.
    Vec hub;
    /// Where the right leg of the trail ends. A box trail's legs end side by side.
    Vec spade;
    float legWidth;
    float barrel;
    float bore;
    float elevation;
    /// Half its width, or zero.
    float shield = 0;
    /// How far the shield's wings are swept back.
    float sweep = 0;
    bool spoked = false;
    bool muzzleBrake = false;
    bool tracked = false;
    /// There was nothing like it in 1900.
    bool modern = false;

    bool isOldFashioned(const Scheme& scheme) const { return scheme.outfit.colonial() && !modern; }
};

constexpr GunPattern antiTankGun{
    {0.36F, 0, 0.15F}, {0.52F, -0.82F}, 0.05F, 1.12F, 0.024F, 0.02F, 0.4F, 0.2F, false, true};
constexpr GunPattern lightAntiTankGun{.hub = {0.36F, 0, 0.14F},
                                      .spade = {0.58F, -0.8F},
                                      .legWidth = 0.045F,
                                      .barrel = 0.9F,
                                      .bore = 0.019F,
                                      .elevation = 0,
                                      .shield = 0.36F,
                                      .sweep = 0.24F,
                                      .modern = true};
constexpr GunPattern mountainGun{{0.25F, 0, 0.19F}, {0.03F, -0.52F}, 0.05F, 0.36F, 0.05F, 0.3F, 0, 0, true};
constexpr GunPattern fieldGun{
    {0.45F, 0, 0.21F}, {0.05F, -0.95F}, 0.075F, 0.72F, 0.038F, 0.12F, 0.37F, 0.02F, false, true};
constexpr GunPattern mediumGun{{0.44F, 0, 0.21F}, {0.36F, -0.98F}, 0.085F, 0.85F, 0.062F, 0.4F};
constexpr GunPattern heavyGun{{0.54F, 0, 0.24F}, {0.12F, -0.8F}, 0.13F, 1.22F, 0.085F, 0.42F, 0, 0, false, false, true};

/// About 1900 there were no rubber tyres, split trails or shields.
GunPattern inPeriod(GunPattern gun, const Scheme& scheme) {
    if (gun.isOldFashioned(scheme)) {
        const bool light = gun.sweep > 0.1F;
        gun.spoked = true;
        gun.hub = {gun.hub.x * 0.88F, 0, gun.hub.z * 1.5F};
        gun.spade.x = std::min(gun.spade.x, gun.legWidth * 0.55F);
        gun.barrel *= light ? 0.68F : 0.85F;
        gun.bore *= light ? 1.15F : 1.3F;
        gun.shield = light ? 0.24F : 0;
        gun.sweep = light ? 0.03F : 0;
        gun.tracked = false;
    }
    return gun;
}

void buildTrail(const Model& model, const Paintwork& paint, const GunPattern& gun) {
    const float width = 2 * boldened(model, gun.legWidth / 2, 1.7F);
    for (const float hand : bothHands) {
        const Vec root{hand * 0.09F, 0.08F, gun.hub.z};
        const Vec end{hand * gun.spade.x, gun.spade.y, 0.06F};
        const Model leg = aimed(model, root, end);
        const float length = norm(end - root);
        leg.box({0, length / 2, -0.035F}, {width, length, 0.07F}, paint);
        leg.box({0, length, -0.07F}, {width + 0.1F, 0.04F, 0.15F}, paint * 0.8F, 0.8F);
        if (shows(model, 0.025F)) {
            leg.box({0, length * 0.55F, -0.04F}, {width + 0.016F, 0.03F, 0.085F}, paint * 0.7F);
            bow(leg, {0, length * 0.78F, 0.03F}, {0, length * 0.85F, 0.14F}, {0, length * 0.92F, 0.03F}, 0.008F,
                paints::gunmetal);
        }
    }
}

void buildShield(const Model& model, const Scheme& scheme, const Paintwork& paint, const GunPattern& gun) {
    const float top = gun.hub.z + 0.36F;
    for (const float hand : bothHands) {
        // From afar it is laid back and thickened, to show from above.
        const Model wing = model.part({0, 0.19F, 0.1F}, hand * std::atan2(gun.sweep, gun.shield))
                               .pitched(scheme.distance < 0.5F ? 0.16F : 0.8F);
        wing.box({hand * (gun.shield / 2 + 0.02F)}, {gun.shield, boldened(model, 0.024F, 3), top - 0.1F},
                 paint * 1.12F);
        for (int rivet = 0; rivet < 5 && shows(model, 0.014F); ++rivet) {
            const float x = hand * gun.shield * (0.15F + 0.19F * static_cast<float>(rivet));
            wing.rod({x, -0.008F, top - 0.15F}, {x, 0.008F, top - 0.15F}, 0.01F, paint.plain() * 1.4F);
        }
    }
}

void buildCannon(const Model& cradle, const Scheme& scheme, const GunPattern& gun) {
    const Colour colour = scheme.worn(gun.shield > 0 || gun.bore > 0.07F ? rgb(0x4c525a) : rgb(0x9c7434));
    const Model metal = cradle.finished({.gloss = 1.5F, .wash = 0.9F, .glow = 0.4F});
    const float bore = boldened(cradle, gun.bore, 1.8F);
    metal.rod({0, -0.17F}, {0, 0.12F}, bore * 1.5F, bore * 1.35F, colour);
    metal.cylinder({0, 0.1F}, {0, gun.barrel}, bore * 1.2F, bore * 0.85F, colour);
    metal.ball({0, -0.19F - bore * 1.5F}, bore * 0.6F, colour);
    for (const float share : {0.25F, 0.55F, 0.95F}) {
        const float radius = bore * (1.45F - 0.4F * share);
        metal.cylinder({0, gun.barrel * share}, {0, gun.barrel * share + 0.03F}, radius, radius, colour * 1.1F);
    }
    metal.cylinder({0, gun.barrel}, {0, gun.barrel + 0.004F}, bore * 0.6F, bore * 0.6F, paints::black);
    metal.rod({-0.14F}, {0.14F}, 0.028F, paints::gunmetal);
}

void buildBreechLoader(const Model& cradle, const Paintwork& paint, const GunPattern& gun) {
    const float bore = gun.bore;
    cradle.box({0, 0.04F, -bore - 0.06F}, {bore * 2 + 0.06F, 0.56F, 0.07F}, paint * 0.9F);
    cradle.finished(finishes::metal)
        .box({0, -0.22F, -bore * 1.3F}, {bore * 2.6F + 0.03F, 0.14F, bore * 2.6F + 0.02F}, paint.plain() * 1.25F);
    buildBarrel(cradle.part({0, -0.15F}), paint.plain() * 1.1F, gun.barrel + 0.15F, bore, gun.muzzleBrake);
    if (gun.shield == 0) {
        for (const float hand : bothHands) {
            const Vec start{hand * (bore + 0.035F), -0.1F, bore};
            cradle.cylinder(start, start + Vec{0, gun.barrel * 0.45F}, bore * 0.6F, bore * 0.6F, paint * 1.15F);
        }
    }
}

void buildGun(const Model& given, const Scheme& scheme, const GunPattern& gun) {
    const Model model = given.finished(finishes::armour);
    const Paintwork paint(model, scheme);
    if (gun.tracked) {
        buildTracks(model, scheme, {-0.4F, 0.42F, gun.hub.x + 0.05F, 0.22F, 0.27F, 4});
    } else if (gun.spoked) {
        buildSpokedWheels(model, scheme, gun.hub, scheme.outfit.colonial() ? scheme.worn(paints::deal) : paint.plain());
    } else {
        buildTyres(model, scheme, gun.hub, 0.09F + gun.bore);
    }
    model.rod(gun.hub * Vec{-1, 1, 1}, gun.hub, boldened(model, 0.035F, 1.5F), paint.plain() * 0.75F);
    buildTrail(model, paint, gun);
    const float trunnions = gun.hub.z + 0.13F + gun.bore;
    for (const float hand : bothHands) {
        const float x = hand * (gun.bore * 1.5F + 0.04F);
        extrude(model,
                {{0, -0.24F, gun.hub.z - 0.05F}, {0, 0.14F, gun.hub.z}, {0, 0.06F, trunnions}, {0, -0.06F, trunnions}},
                x - 0.018F, x + 0.018F, paint, paint);
        if (shows(model, 0.025F)) {
            const Vec wheel{x + hand * 0.05F, -0.13F, gun.hub.z + 0.08F};
            model.cylinder(wheel, wheel + Vec{hand * 0.012F}, 0.05F, 0.05F, paints::gunmetal * 1.5F);
        }
    }
    if (gun.shield > 0) {
        buildShield(model, scheme, paint, gun);
    }
    const Model cradle =
        model.part(up(trunnions), scheme.wrecked ? 0.3F : 0).pitched(scheme.wrecked ? -0.2F : gun.elevation);
    if (gun.isOldFashioned(scheme)) {
        buildCannon(cradle, scheme, gun);
    } else {
        buildBreechLoader(cradle, paint, gun);
    }
}

struct GunPost {
    float x;
    float y;
    float turn;
    Pose pose;
    Held held = Held::Nothing;
};

/// `axle` is how far ahead of the tray's middle the gun stands.
void buildInAction(const Stand& stand, const GunPattern& gun, float axle, const std::array<GunPost, 4>& posts) {
    buildGun(stand.at(0, axle), stand.scheme, inPeriod(gun, stand.scheme));
    for (int post = 0; post < Stand::posts; ++post) {
        const auto& [x, y, turn, pose, held] = posts.at(post);
        const bool rams = held == Held::Binoculars && gun.isOldFashioned(stand.scheme) && post > 0;
        stand.man(post, stand.at(x, y, turn, 0.74F), rams ? Pose::Stand : pose, rams ? Held::Rammer : held);
    }
}

void buildAmmunition(const Stand& stand, float x, float y, float size) {
    if (!stand.scheme.wrecked) {
        const Model dump = stand.at(x, y, 0.3F, size);
        buildCrate(dump, stand.scheme);
        buildRounds(dump.part(up(0.1F), pi / 2, 0.8F), 3);
    }
}
} // namespace

void buildAntiTankGun(const Stand& stand) {
    const bool split = !stand.scheme.outfit.colonial();
    buildInAction(stand, antiTankGun, 0.02F,
                  {{{split ? -0.15F : -0.36F, -0.42F, 0.2F, Pose::Serve},
                    {split ? 0.2F : 0.36F, -0.7F, -0.4F, Pose::Load, Held::Shell},
                    {-0.52F, 0.4F, 0, Pose::Watch, Held::Binoculars},
                    {0.52F, 0.42F, -0.8F, Pose::Serve}}});
}

void buildLightAntiTankGun(const Stand& stand) {
    buildInAction(stand, lightAntiTankGun, 0.06F,
                  {{{-0.17F, -0.36F, 0.2F, Pose::Serve},
                    {0.2F, -0.62F, -0.4F, Pose::Load, Held::Shell},
                    {-0.52F, 0.5F, 0, Pose::Watch, Held::Binoculars},
                    {0.52F, 0.5F, -0.8F, Pose::Serve}}});
    buildAmmunition(stand, -0.14F, -0.84F, 0.8F);
}

void buildMountainGun(const Stand& stand) {
    Stand aside = stand;
    aside.model = stand.at(-0.26F, 0);
    buildInAction(aside, mountainGun, 0.36F,
                  {{{-0.2F, -0.36F, 0.4F, Pose::Serve},
                    {0.24F, -0.5F, -0.4F, Pose::Load, Held::Shell},
                    {-0.16F, -0.76F, 0, Pose::Watch, Held::Binoculars},
                    {0.66F, 0.62F, -1.2F, Pose::Serve}}});
    if (!stand.scheme.wrecked) {
        const Model mule = stand.at(0.38F, -0.14F, pi - 0.12F, 0.76F);
        buildHorse(mule, stand.scheme, {.number = 1});
        for (const float hand : bothHands) {
            buildCrate(mule.part({hand * 0.2F, -0.04F, 0.58F}, pi / 2, 1.25F), stand.scheme);
        }
    }
}

void buildFieldGun(const Stand& stand) {
    buildInAction(stand, fieldGun, 0.2F,
                  {{{-0.34F, -0.3F, 0.6F, Pose::Serve},
                    {0.38F, -0.36F, -0.7F, Pose::Carry, Held::Shell},
                    {-0.58F, 0.42F, 0.9F, Pose::Watch, Held::Binoculars},
                    {-0.42F, -0.74F, 0.3F, Pose::Lead}}});
    buildAmmunition(stand, 0.42F, -0.74F, 1);
}

void buildMediumGun(const Stand& stand) {
    buildInAction(stand, mediumGun, 0.18F,
                  {{{-0.46F, -0.28F, 0.9F, Pose::Serve},
                    {0.48F, -0.3F, -1, Pose::Carry, Held::Shell},
                    {-0.46F, 0.56F, 0, Pose::Watch, Held::Binoculars},
                    {0.48F, 0.56F, -0.8F, Pose::Serve}}});
    buildAmmunition(stand, 0, -0.76F, 1);
}

void buildHeavyGun(const Stand& stand) {
    buildInAction(stand, heavyGun, -0.04F,
                  {{{-0.42F, -0.7F, 0.6F, Pose::Advance, Held::Rammer},
                    {0.44F, -0.7F, -0.7F, Pose::Carry, Held::Shell},
                    {-0.46F, 0.58F, 0, Pose::Watch, Held::Binoculars},
                    {0.46F, 0.6F, -1.2F, Pose::Serve}}});
}

void buildTowedGun(const Model& model, const Scheme& scheme, std::string_view art) {
    constexpr std::array<std::pair<std::string_view, GunPattern>, 6> guns{{{"anti-tank-gun", antiTankGun},
                                                                           {"light-anti-tank-gun", lightAntiTankGun},
                                                                           {"mountain-gun", mountainGun},
                                                                           {"field-gun", fieldGun},
                                                                           {"artillery", mediumGun},
                                                                           {"heavy-artillery", heavyGun}}};
    for (const auto& [name, pattern] : guns) {
        if (name == art) {
            GunPattern gun = inPeriod(pattern, scheme);
            gun.spade = {gun.legWidth / 2, gun.spade.y * 0.75F};
            gun.elevation = 0.05F;
            gun.barrel = std::min(gun.barrel, 0.75F);
            buildGun(model.part({0, gun.spade.y}, pi), scheme, gun);
            return;
        }
    }
    const Model cart = model.part({0, -0.55F}, pi, 1.2F);
    buildSpokedWheels(cart, scheme, {0.25F, 0, 0.22F}, paints::deal);
    cart.rod({-0.25F, 0, 0.22F}, {0.25F, 0, 0.22F}, 0.03F, scheme.outfit.paint);
    cart.rod(up(0.24F), {0, -0.46F, 0.2F}, 0.03F, scheme.outfit.paint);
    buildMachineGun(cart.part(up(0.33F), 0, 1.15F), scheme);
}

} // namespace sandtable::models
