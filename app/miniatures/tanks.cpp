#include "miniatures/tanks.h"

#include "miniatures/running_gear.h"
#include "miniatures/stores.h"

namespace sandtable::models {

namespace {
struct TankPattern {
    Tracks tracks;
    /// The hull above the tracks.
    Deck lower;
    Deck upper;
    /// The turret's place along the hull, and the length of its gun.
    float ring;
    float barrel;
};

/// A Cromwell, a Sherman, a T-34, a Panzer IV, a Somua and a landship.
const TankPattern& patternOf(Maker maker) {
    static constexpr std::array<TankPattern, 6> patterns{{
        {{-0.82F, 0.78F, 0.53F, 0.2F, 0.25F, 5},
         {-0.76F, 0.46F, 0.36F, 0.25F},
         {-0.75F, 0.45F, 0.36F, 0.38F},
         0.06F,
         0.7F},
        {{-0.8F, 0.8F, 0.52F, 0.2F, 0.25F, 6},
         {-0.76F, 0.74F, 0.43F, 0.24F},
         {-0.68F, 0.42F, 0.41F, 0.46F},
         0.04F,
         0.66F},
        {{-0.82F, 0.78F, 0.54F, 0.23F, 0.24F, 5},
         {-0.78F, 0.76F, 0.43F, 0.22F},
         {-0.62F, 0.42F, 0.32F, 0.4F},
         0.12F,
         0.76F},
        {{-0.8F, 0.8F, 0.53F, 0.19F, 0.24F, 8},
         {-0.76F, 0.46F, 0.4F, 0.24F},
         {-0.75F, 0.43F, 0.39F, 0.39F},
         0.02F,
         0.82F},
        {{-0.8F, 0.76F, 0.48F, 0.18F, 0.25F, 9},
         {-0.76F, 0.7F, 0.38F, 0.24F},
         {-0.62F, 0.46F, 0.29F, 0.47F},
         0.17F,
         0.56F},
        {{-0.86F, 0.86F, 0.5F, 0.2F, 0.46F, 0}, {-0.66F, 0.66F, 0.3F, 0.2F}, {-0.62F, 0.5F, 0.3F, 0.44F}, 0.12F, 0.55F},
    }};
    return patterns.at(static_cast<std::size_t>(maker));
}

void buildRivets(const Model& model, Vec from, Vec to, Colour colour) {
    const int count = shows(model, 0.014F) ? static_cast<int>(norm(to - from) / 0.06F) : -1;
    const Model rivets = model.finished({.wash = 0.8F, .glow = 0.4F, .castsShadow = false});
    for (int i = 0; i <= count; ++i) {
        rivets.ball(mix(from, to, static_cast<float>(i) / static_cast<float>(std::max(count, 1))), 0.01F,
                    colour * 1.35F);
    }
}

/// A round casting with a soft shoulder.
void buildCasting(const Model& model, Vec foot, float radius, float height, const Paintwork& paint) {
    const auto seamless = [&](FacePoint point) {
        point.inset = std::max(point.inset, 0.06F * model.size());
        return paint(point);
    };
    model.cylinder(foot + up(height * 0.7F), foot + up(height), radius * 0.93F, radius * 0.74F, seamless);
    model.cylinder(foot, foot + up(height * 0.7F), radius, radius * 0.93F, seamless);
}

void buildGuards(const Model& model, const Scheme& scheme, const Paintwork& paint, const Tracks& tracks) {
    const float z = tracks.height + 0.012F;
    for (const float hand : bothHands) {
        const float x = hand * (tracks.reach - tracks.width / 2 - 0.025F);
        // From afar they are left off, so that two black tracks say "tank".
        if (scheme.distance < 0.6F) {
            for (const float y : {-0.42F, -0.02F, 0.38F}) {
                model.box({x, y, z - 0.01F}, {tracks.width - 0.02F, 0.4F, 0.014F}, paint * 0.95F);
            }
        }
        if (shows(model, 0.03F)) {
            model.rod({x, 0.53F, z + 0.04F}, {x, 0.55F, z + 0.04F}, 0.026F, paint.plain() * 0.8F);
            model.finished(finishes::metal).ball({x, 0.567F, z + 0.042F}, 0.019F, scheme.worn(paints::ivory));
            model.rod({hand * 0.16F, -0.74F, z + 0.03F}, {hand * 0.16F, -0.81F, z}, 0.026F, paints::rust * 0.7F);
        }
    }
}

void buildStowage(const Model& model, const Scheme& scheme, const Paintwork& paint, const TankPattern& tank) {
    if (!shows(model, 0.035F)) {
        return;
    }
    const Maker maker = scheme.outfit.maker;
    const float shelf = tank.tracks.height + 0.02F;
    const float x = tank.tracks.reach - 0.09F;
    for (const float hand : bothHands) {
        if (maker == Maker::Soviet) {
            model.cylinder({hand * x, -0.62F, 0.37F}, {hand * x, -0.3F, 0.37F}, 0.068F, 0.068F, paint * 1.05F);
        } else if (maker == Maker::British) {
            model.box({hand * x, -0.1F, shelf}, {0.14F, 0.42F, 0.1F}, paint * 1.08F);
        } else if (maker == Maker::German) {
            model.cylinder({hand * (x - 0.02F), -0.3F, shelf + 0.06F}, {hand * (x + 0.04F), -0.3F, shelf + 0.06F},
                           0.065F, 0.065F, paints::gunmetal);
        }
        buildRivets(model, {hand * (tank.upper.halfWidth - 0.03F), tank.upper.back + 0.04F, tank.upper.z},
                    {hand * (tank.upper.halfWidth - 0.03F), tank.upper.front - 0.04F, tank.upper.z}, paint.plain());
    }
    if (scheme.wrecked) {
        return;
    }
    buildShovel(model.part({-x - 0.02F, 0.3F, shelf}), scheme);
    buildBedroll(model, {x + 0.01F, 0.18F, shelf + 0.04F}, {x + 0.01F, 0.42F, shelf + 0.04F}, 0.042F, rgb(0x9c8c60));
    const Vec tail{0, tank.upper.back + 0.05F, tank.upper.z};
    buildBedroll(model, tail + Vec{-0.22F, 0, 0.04F}, tail + Vec{0.02F, 0, 0.04F}, 0.046F, paints::canvas * 0.8F);
    buildCrate(model.part(tail + Vec{0.17F, 0.01F}, 0.08F, 0.7F), scheme);
    bow(model, {-tank.upper.halfWidth + 0.06F, -0.5F, tank.upper.z + 0.01F},
        {-tank.upper.halfWidth - 0.03F, -0.1F, tank.upper.z + 0.02F},
        {-tank.upper.halfWidth + 0.06F, 0.3F, tank.upper.z + 0.01F}, 0.009F, rgb(0x58504a));
}

void buildChassis(const Model& model, const Scheme& scheme, const Paintwork& paint, const TankPattern& tank) {
    hull(model, tank.lower, tank.upper, paint);
    hull(model, {-0.74F, 0.78F, 0.33F, 0.14F}, {-0.76F, 0.62F, 0.33F, tank.tracks.height + 0.03F}, paint * 0.95F);
    buildTracks(model, scheme, tank.tracks);
    if (!scheme.outfit.colonial()) {
        buildGuards(model, scheme, paint, tank.tracks);
    }
    const Model glacis = aimed(model, {0, tank.upper.front, tank.upper.z}, {0, tank.lower.front, tank.lower.z});
    glacis.ball({0.16F, 0.09F}, 0.045F, paint.plain());
    model.rod(ownPoint(model, glacis.onTable({0.16F, 0.09F})),
              ownPoint(model, glacis.onTable({0.16F, 0.09F})) + Vec{0, 0.13F}, 0.012F, paints::gunmetal);
    glacis.box({-0.14F, 0.085F}, {0.15F, 0.1F, 0.022F}, paint * 1.1F);
    if (shows(model, 0.03F)) {
        model.part({0, 0.67F, tank.tracks.height})
            .pitched(-0.55F)
            .box({}, {0.42F, 0.09F, 0.045F}, Slats(model, trackColour(scheme) * 1.1F, 0.06F));
    }
}

void buildEngineDeck(const Model& deck, const Paintwork& paint) {
    for (const float hand : bothHands) {
        deck.part({hand * 0.18F}, pi / 2).box({}, {0.24F, 0.13F, 0.014F}, Slats(deck, paint.plain() * 0.9F, 0.034F));
    }
    deck.box({}, {0.18F, 0.24F, 0.02F}, paint * 1.04F);
}

/// Returns the height of its roof.
float buildTurretShell(const Model& turret, Maker maker, const Paintwork& paint) {
    switch (maker) {
    case Maker::British:
        turret.prism({{-0.2F, 0.28F},
                      {-0.28F, 0.16F},
                      {-0.28F, -0.2F},
                      {-0.18F, -0.31F},
                      {0.18F, -0.31F},
                      {0.28F, -0.2F},
                      {0.28F, 0.16F},
                      {0.2F, 0.28F}},
                     0, 0.21F, 0.98F, paint);
        for (const float hand : bothHands) {
            for (const Vec bolt : {Vec{0.28F, 0.1F, 0.06F}, Vec{0.28F, 0.1F, 0.15F}, Vec{0.28F, -0.14F, 0.06F},
                                   Vec{0.28F, -0.14F, 0.15F}}) {
                turret.ball(bolt * Vec{hand, 1, 1}, 0.022F, paint.plain() * 1.15F);
            }
        }
        return 0.21F;
    case Maker::American:
        buildCasting(turret, {}, 0.31F, 0.2F, paint);
        buildCasting(turret, {0, -0.17F, 0.03F}, 0.22F, 0.168F, paint);
        return 0.2F;
    case Maker::Soviet:
        turret.prism({{-0.13F, 0.32F},
                      {-0.31F, 0.08F},
                      {-0.3F, -0.14F},
                      {-0.18F, -0.36F},
                      {0.18F, -0.36F},
                      {0.3F, -0.14F},
                      {0.31F, 0.08F},
                      {0.13F, 0.32F}},
                     0, 0.2F, 0.8F, paint);
        return 0.2F;
    case Maker::German:
        turret.prism(
            {{-0.19F, 0.28F}, {-0.31F, -0.02F}, {-0.22F, -0.29F}, {0.22F, -0.29F}, {0.31F, -0.02F}, {0.19F, 0.28F}}, 0,
            0.19F, 0.85F, paint);
        turret.box({0, -0.33F, 0.04F}, {0.34F, 0.13F, 0.13F}, paint * 0.92F, 0.92F);
        return 0.19F;
    default:
        buildCasting(turret, {}, 0.28F, 0.21F, paint);
        return 0.21F;
    }
}

void buildTurret(const Stand& stand, const Model& turret, const Paintwork& paint, float barrel) {
    const Maker maker = stand.scheme.outfit.maker;
    const float roof = buildTurretShell(turret, maker, paint);
    turret.cylinder({-0.11F, 0.26F, 0.1F}, {0.11F, 0.26F, 0.1F}, 0.075F, 0.075F, paint * 0.9F);
    buildBarrel(turret.part({0, 0.27F, 0.11F}).pitched(stand.scheme.wrecked ? -0.22F : 0.04F), paint.plain() * 1.1F,
                barrel, 0.03F + 0.025F * stand.scheme.distance, maker == Maker::German || maker == Maker::British);
    buildHatch(stand, 0, turret.part({0.11F, -0.11F, roof + 0.02F}));
    buildHatch(stand, 1, turret.part({-0.12F, -0.07F, roof - 0.01F}, -0.6F, 0.92F));
    paintMarking(turret.part({0, 0.11F, roof}), stand.scheme, 0.085F);
    if (shows(turret, 0.02F) && !stand.scheme.wrecked) {
        turret.rod({-0.15F, -0.24F, roof}, {-0.17F, -0.3F, roof + 0.45F}, 0.004F, paints::gunmetal);
        patch(turret.finished(finishes::bright),
              {{-0.17F, -0.3F, roof + 0.45F}, {-0.166F, -0.288F, roof + 0.34F}, {-0.27F, -0.41F, roof + 0.38F}},
              stand.scheme.side);
    }
}
} // namespace

void buildBarrel(const Model& model, Colour colour, float length, float radius, bool muzzleBrake) {
    const Model metal = model.finished({.gloss = shows(model, 0.03F) ? 0.4F : 0, .wash = 0.7F, .glow = 0.3F});
    const float bore = boldened(model, radius, 1.9F);
    metal.rod({}, {0, length * 0.3F}, bore * 1.45F, bore * 1.25F, colour);
    metal.cylinder({}, {0, length}, bore * 1.1F, bore * 0.88F, [&](const FacePoint&) { return colour; });
    const float muzzle = bore * (muzzleBrake ? 1.55F : 1.05F);
    metal.cylinder({0, length - 0.08F}, {0, length}, muzzle * 0.9F, muzzle, mix(colour, paints::black, 0.45F));
    metal.cylinder({0, length}, {0, length + 0.004F}, bore * 0.62F, bore * 0.62F, rgb(0x080808));
}

void buildHatch(const Stand& stand, int post, const Model& place) {
    const Paintwork paint = Paintwork(stand.model, stand.scheme) * 1.1F;
    place.cylinder(up(-0.03F), up(0.03F), 0.1F, 0.095F, paint);
    if (post >= stand.men && !stand.scheme.wrecked) {
        place.rod({-0.03F, 0, 0.035F}, {0.03F, 0, 0.035F}, 0.009F, paint.plain() * 0.6F);
        return;
    }
    disc(place, up(0.033F), 0.078F, rgb(0x100e0c));
    place.part({0, -0.1F, 0.03F}).pitched(-0.9F).cylinder({0, -0.07F}, {0, -0.07F, 0.016F}, 0.08F, 0.08F, paint);
    stand.man(post, place.part(up(0.035F), 0, 0.56F), post == 0 ? Pose::HatchWatch : Pose::Hatch,
              post == 0 ? Held::Binoculars : Held::Nothing, Rank::Tanker);
}

void buildTank(const Stand& stand) {
    const Scheme& scheme = stand.scheme;
    const TankPattern& tank = patternOf(scheme.outfit.maker);
    const Model model = stand.model.finished(finishes::armour);
    const Paintwork paint(model, scheme);
    const Model deck = model.part(up(tank.upper.z));
    // A wreck's turret has been blown off its ring.
    const Model turret = scheme.wrecked ? deck.part({0.14F, tank.ring - 0.06F, 0.05F}, 0.9F).rolled(-0.2F)
                                        : deck.part({0, tank.ring}, 0.14F * (1 - scheme.distance));
    buildTurret(stand, turret, paint.pickedOut(), tank.barrel);
    disc(deck, {0, tank.ring, 0.004F}, scheme.wrecked ? 0.25F : 0.3F + 0.12F * scheme.distance, rgb(0x141210));
    buildChassis(model, scheme, paint, tank);
    buildEngineDeck(deck.part({0, -0.46F}), paint);
    buildStowage(model, scheme, paint, tank);
    paintHits(deck.part({0, -0.42F, 0.012F}), scheme, {0.26F, 0.16F});
    if (scheme.outfit.colonial()) {
        for (const float hand : bothHands) {
            model.box({hand * 0.56F, 0.05F, 0.14F}, {0.16F, 0.36F, 0.24F}, paint, 0.8F);
            buildBarrel(model.part({hand * 0.58F, 0.18F, 0.27F}, hand * 0.15F), paints::gunmetal, 0.3F, 0.022F, false);
        }
    }
    stand.man(2, deck.part({-0.24F, -0.44F}, -1.3F, 0.6F), Pose::Sit, Held::Smg);
    stand.man(3, deck.part({0.24F, -0.46F}, 1.3F, 0.6F), Pose::Sit, Held::Smg);
}

void buildSelfPropelledGun(const Stand& stand) {
    const Scheme& scheme = stand.scheme;
    TankPattern tank = patternOf(scheme.outfit.maker);
    tank.upper.z = 0.33F;
    const Model model = stand.model.finished({.gloss = 0.1F, .wash = 0.7F, .glow = 0.08F + 0.6F * scheme.distance});
    const Paintwork paint(model, scheme);
    const Deck floor{-0.8F, 0.1F, 0.47F, 0.335F};
    const Deck rim{-0.78F, -0.04F, 0.41F, 0.6F};
    hull(model, {-0.8F, 0.1F, 0.47F, 0.26F}, floor,
         Planks{scheme.worn(
                    mix(rgb(0x8c8468), isPale(scheme.outfit.paint) ? paints::black : paints::ivory, scheme.distance)),
                0.09F * model.size()});
    walls(model, floor, rim, paint * 1.1F);
    const float lip = boldened(model, 0.013F, 1.5F);
    for (const float hand : bothHands) {
        const Colour edge = paint.plain() * (1.35F - 0.9F * scheme.distance);
        model.rod({hand * rim.halfWidth, rim.back, rim.z}, {hand * rim.halfWidth, rim.front, rim.z}, lip, edge);
        const float y = hand < 0 ? rim.back : rim.front;
        model.rod({-rim.halfWidth, y, rim.z}, {rim.halfWidth, y, rim.z}, lip, edge);
        if (!scheme.wrecked && shows(model, 0.03F)) {
            buildRounds(model.part({hand * 0.3F, -0.16F, 0.4F}, 0, 0.8F).pitched(0.6F), 3);
        }
    }
    const Model cradle = model.part({0, -0.04F, 0.54F}).pitched(scheme.wrecked ? -0.15F : 0.1F);
    cradle.box({0, -0.14F, -0.06F}, {0.13F, 0.34F, 0.12F}, scheme.worn(paints::gunmetal * 1.5F));
    cradle.box({0, 0.14F, -0.1F}, {0.24F, 0.26F, 0.17F}, paint * 1.15F, 0.75F);
    buildBarrel(cradle, mix(paint.plain() * 1.15F, paints::black, 0.6F * scheme.distance), 1.02F, 0.044F, true);
    buildChassis(model, scheme, paint, tank);
    paintMarking(model.part({-0.2F, 0.29F, 0.33F}), scheme, 0.09F);
    model.part({0.21F, 0.28F, 0.33F}, pi / 2).box({}, {0.2F, 0.16F, 0.014F}, Slats(model, paint.plain(), 0.034F));
    paintHits(model.part({0, 0.3F, 0.34F}), scheme, {0.3F, 0.1F});
    const Model bay = model.part(up(floor.z), 0, 0.62F);
    stand.man(0, bay.part({-0.38F, -0.62F}), Pose::Watch, Held::Binoculars, Rank::Tanker);
    stand.man(1, bay.part({0.33F, -0.85F}, -0.6F), Pose::Carry, Held::Shell);
    stand.man(2, bay.part({-0.2F, -1.03F}, 0.5F), Pose::Load);
    stand.man(3, bay.part({0.36F, -0.36F}, -0.8F), Pose::Load);
}

} // namespace sandtable::models
