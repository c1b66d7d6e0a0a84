#include "miniatures/lorries.h"

#include "miniatures/guns.h"
#include "miniatures/heavy_weapons.h"
#include "miniatures/running_gear.h"
#include "miniatures/stores.h"

namespace sandtable::models {

namespace {
constexpr float riderSize = 0.6F;
constexpr float bedHeight = 0.3F;

bool tows(const Stand& stand) {
    const Piece* load = pieceOf(stand.load);
    return load != nullptr && load->kind == Piece::Kind::Gun;
}

/// Builds the gun that is towed, if any, and gives the carrier's place: it moves up to make room.
Model hitched(const Stand& stand) {
    const Model model = stand.model.finished(finishes::armour);
    if (!tows(stand)) {
        return model;
    }
    buildTowedGun(model.part({0, -0.24F}, 0, 0.62F), stand.scheme, stand.load);
    return model.part({0, 0.36F}, 0, 0.72F);
}

bool hasPassengers(const Stand& stand) { return !stand.load.empty() && !tows(stand); }

/// Benches down both sides, with the passengers on them.
void buildBenches(const Stand& stand, const Model& model, float front, int rows) {
    const float length = 0.22F * static_cast<float>(rows);
    for (const float hand : bothHands) {
        model.part({hand * 0.27F, front - length / 2 + 0.11F, bedHeight}, pi / 2)
            .box({}, {length, 0.13F, 0.08F}, stand.scheme.worn(paints::leather * 1.5F));
        for (int row = 0; row < rows && hasPassengers(stand); ++row) {
            const Vec seat{hand * 0.25F, front - 0.22F * static_cast<float>(row), bedHeight + 0.08F};
            buildSoldier(model.part(seat, -hand * 1.2F, riderSize), stand.scheme,
                         {Pose::Sit, Held::Rifle, Rank::Private, row * 2 + (hand > 0 ? 5 : 4)});
        }
    }
}

void buildBonnet(const Model& model, const Scheme& scheme, const Paintwork& paint) {
    hull(model, {0.42F, 0.85F, 0.21F, 0.18F}, {0.42F, 0.82F, 0.17F, 0.41F}, paint * 1.08F);
    model.box({0, 0.85F, 0.2F}, {0.3F, 0.02F, 0.18F}, Slats(model, paint.plain() * 0.8F, 0.035F));
    model.box({0, 0.88F, 0.15F}, {0.72F, 0.04F, 0.05F}, paint * 0.8F);
    paintMarking(model.part({0, 0.63F, 0.41F}), scheme, 0.12F);
    paintHits(model.part({0, 0.62F, 0.412F}), scheme, {0.12F, 0.14F});
    if (scheme.outfit.colonial()) {
        buildSpokedWheels(model, scheme, {0.36F, 0.62F, 0.17F}, paint.plain());
        return;
    }
    buildTyres(model, scheme, {0.35F, 0.62F, 0.155F}, 0.14F);
    for (const float hand : bothHands) {
        if (scheme.distance < 0.6F) {
            extrude(model, {{0, 0.36F, 0.22F}, {0, 0.81F, 0.27F}, {0, 0.72F, 0.34F}, {0, 0.52F, 0.34F}}, hand * 0.2F,
                    hand * 0.39F, paint, paint);
        }
        model.finished(finishes::metal).ball({hand * 0.26F, 0.78F, 0.36F}, 0.032F, scheme.worn(paints::ivory * 0.9F));
    }
}

/// It is open, so that its two men are seen.
void buildCab(const Stand& stand, const Model& model, const Paintwork& paint, int firstPost) {
    const Deck floor{0.1F, 0.44F, 0.35F, 0.24F};
    hull(model, {0.1F, 0.44F, 0.35F, 0.16F}, floor, paint * 0.45F);
    walls(model, floor, {0.1F, 0.43F, 0.35F, 0.42F}, paint);
    model.box({0, 0.16F, 0.24F}, {0.62F, 0.1F, 0.2F}, stand.scheme.worn(paints::leather * 1.4F));
    const Model screen = model.part({0, 0.44F, 0.41F}).pitched(0.45F);
    screen.finished(finishes::metal).box({}, {0.68F, 0.022F, 0.17F}, [&](const FacePoint& point) {
        const bool frame = point.inset < 0.018F * model.size() || stand.scheme.wrecked;
        return frame
                   ? paint.plain()
                   : mix(rgb(0x38505c), rgb(0xa8c4d0), ramp(0.2F, 0.8F, fraction(point.along * 3 + point.across * 4)));
    });
    model.part({-0.16F, 0.36F, 0.43F}).pitched(0.7F).cylinder({}, up(0.012F), 0.06F, 0.06F, paints::black);
    stand.man(firstPost, model.part({-0.16F, 0.23F, 0.32F}, 0, riderSize), Pose::Sit);
    stand.man(firstPost + 1, model.part({0.17F, 0.23F, 0.32F}, 0.3F, riderSize), Pose::Sit);
}

void buildLorryBed(const Model& model, const Scheme& scheme, const Paintwork& paint) {
    const Deck bed{-0.86F, 0.06F, 0.42F, bedHeight};
    hull(model, {-0.86F, 0.06F, 0.42F, 0.24F}, bed, Planks{scheme.worn(paints::deal * 0.9F), 0.1F * model.size()});
    const Planks boards{paint.plain(), 0.06F * model.size()};
    for (const float hand : bothHands) {
        model.part({hand * 0.41F, -0.4F, bedHeight}, pi / 2).box({}, {0.92F, 0.035F, 0.15F}, boards);
        model.box({0, hand * 0.45F - 0.4F, bedHeight}, {0.84F, 0.035F, 0.15F}, boards);
    }
    for (const float y : {-0.62F, -0.28F}) {
        buildTyres(model, scheme, {0.38F, y, 0.145F}, 0.17F);
    }
}

/// The canvas from `back` to the cab, sagging between its hoops. A wreck has only the hoops.
void buildTilt(const Model& model, const Scheme& scheme, float back) {
    constexpr std::array<Vec, 8> arch{{{-0.43F, 0, 0.43F},
                                       {-0.42F, 0, 0.64F},
                                       {-0.33F, 0, 0.73F},
                                       {-0.12F, 0, 0.77F},
                                       {0.12F, 0, 0.77F},
                                       {0.33F, 0, 0.73F},
                                       {0.42F, 0, 0.64F},
                                       {0.43F, 0, 0.43F}}};
    constexpr float front = 0.04F;
    const Colour colour = mix(mix(paints::canvas, scheme.outfit.paint, 0.4F), paints::ivory, 0.7F * scheme.distance);
    const auto cloth = [&](const FacePoint& point) {
        const Vec at = ownPoint(model, point.at);
        const float bay = fraction((front - at.y) / 0.3F + 0.02F);
        const float sag = std::sin(bay * pi);
        return colour *
               (1.1F - 0.2F * sag + 0.08F * (bay - 0.5F) + 0.05F * sag * noise(at.x * 26, at.y * 6 + at.z * 9)) *
               (1 - 0.7F * ramp(0.6F, 1.1F, noise(at, 3.4F) + scheme.damage));
    };
    for (std::size_t i = 1; i < arch.size(); ++i) {
        const Vec a = arch[i - 1];
        const Vec b = arch[i];
        if (scheme.wrecked) {
            for (const float y : {-0.84F, -0.4F, 0.02F}) {
                model.rod(a + Vec{0, y}, b + Vec{0, y}, 0.014F, paints::rust * 0.6F);
            }
            continue;
        }
        model.face({a + Vec{0, back}, b + Vec{0, back}, b + Vec{0, front}, a + Vec{0, front}}, cloth, 0.3F);
    }
    if (!scheme.wrecked) {
        model.part({0, front}).face(arch, [&](const FacePoint& point) {
            const Vec at = ownPoint(model, point.at);
            const bool window = std::abs(at.x) < 0.1F && std::abs(at.z - 0.62F) < 0.04F;
            return colour * (window ? 0.3F : 0.95F + 0.1F * noise(at.x * 24, at.z * 4));
        });
        patch(model.part({0, back + 0.03F}), arch, colour * 0.25F);
        buildBedroll(model, {-0.32F, back, 0.72F}, {0.32F, back, 0.72F}, 0.04F, colour);
    }
}

void buildHalfTrackBody(const Stand& stand, const Model& model, const Paintwork& paint) {
    const Scheme& scheme = stand.scheme;
    const bool angular = scheme.outfit.maker == Maker::German;
    buildTracks(model, scheme, {-0.84F, 0.16F, 0.5F, 0.19F, 0.24F, 4});
    const Deck floor{-0.86F, 0.46F, angular ? 0.44F : 0.39F, bedHeight};
    const Deck rim{angular ? -0.76F : -0.86F, 0.38F, angular ? 0.33F : 0.39F, 0.54F};
    hull(model, {-0.78F, 0.46F, 0.3F, 0.14F}, floor, paint * (0.62F - 0.3F * scheme.distance));
    walls(model, floor, rim, paint * 1.05F);
    model.box({0, 0.35F, 0.53F}, {rim.halfWidth * 2, 0.12F, 0.02F}, paint * 1.15F);
    for (const float hand : bothHands) {
        const float lip = boldened(model, 0.014F, 1.4F);
        const Colour edge = paint.plain() * (1.35F + 0.4F * scheme.distance);
        const Vec corner{hand * rim.halfWidth, rim.back, rim.z};
        model.rod(corner, {corner.x, rim.front, rim.z}, lip, edge);
        model.rod(corner, {0, rim.back, rim.z}, lip, edge);
        if (shows(model, 0.03F) && !scheme.wrecked) {
            buildJerrycan(model.part({hand * 0.43F, 0.3F, 0.27F}), scheme);
            buildBedroll(model, {hand * 0.43F, -0.6F, 0.46F}, {hand * 0.43F, -0.3F - hand * 0.1F, 0.46F}, 0.042F,
                         rgb(0x9c8c60));
        }
    }
}
} // namespace

void buildLorry(const Stand& stand) {
    const Model model = hitched(stand);
    const Paintwork paint(model, stand.scheme);
    buildTilt(model, stand.scheme, hasPassengers(stand) ? -0.18F : -0.85F);
    buildBonnet(model, stand.scheme, paint);
    buildCab(stand, model, paint, 0);
    buildLorryBed(model, stand.scheme, paint);
    if (hasPassengers(stand)) {
        buildBenches(stand, model, -0.3F, 3);
    }
    stand.man(2, stand.at(0.56F, 0.3F, 0, 0.66F), Pose::Stand, Held::Rifle);
    stand.man(3, stand.at(-0.56F, 0.3F, 0, 0.66F), Pose::March, Held::Rifle);
}

void buildArmedLorry(const Stand& stand) {
    const Model model = hitched(stand);
    const Paintwork paint(model, stand.scheme);
    buildBonnet(model, stand.scheme, paint);
    buildCab(stand, model, paint, 1);
    buildLorryBed(model, stand.scheme, paint);
    const Model mount = model.part({0, -0.22F, bedHeight}, 0.75F);
    mount.rod({}, up(0.36F), 0.028F, paints::gunmetal);
    buildMachineGun(mount.part(up(0.4F), 0, 1.35F).pitched(stand.scheme.wrecked ? -0.5F : 0.1F), stand.scheme);
    stand.man(0, mount.part({0, -0.36F}, 0, 0.66F), Pose::Carry);
    if (hasPassengers(stand)) {
        buildBenches(stand, model, -0.5F, 2);
    } else {
        buildCrate(model.part({0.22F, -0.7F, bedHeight}, 0.1F), stand.scheme);
        buildJerrycan(model.part({0.3F, -0.48F, bedHeight}), stand.scheme);
    }
    stand.man(3, stand.at(-0.56F, 0.3F, 0, 0.66F), Pose::March, Held::Rifle);
}

void buildHalfTrack(const Stand& stand) {
    const Model model = hitched(stand);
    const Paintwork paint(model, stand.scheme);
    buildBonnet(model, stand.scheme, paint.pickedOut() * 0.9F);
    buildHalfTrackBody(stand, model, paint);
    buildBenches(stand, model, -0.18F, 3);
    stand.man(0, model.part({-0.16F, 0.13F, 0.38F}, 0, riderSize), Pose::Sit);
    stand.man(1, model.part({0.16F, 0.13F, 0.26F}, 0, riderSize), Pose::Watch, Held::Binoculars);
    stand.man(2, model.part({0, -0.2F, 0.28F}, 0, riderSize), Pose::Stand, Held::Rifle);
    stand.man(3, model.part({0, -0.6F, 0.28F}, pi, riderSize), Pose::Stand, Held::Rifle);
}

void buildArmedHalfTrack(const Stand& stand) {
    const Scheme& scheme = stand.scheme;
    const Model model = hitched(stand);
    const Paintwork paint(model, scheme);
    buildBonnet(model, scheme, paint);
    buildHalfTrackBody(stand, model, paint);
    const Model mount = model.part({0, -0.16F, 0.56F}, -0.7F, 1.08F);
    const Paintwork light = paint.pickedOut() * 1.08F;
    mount.cylinder(up(-0.1F), up(0.02F), 0.33F, 0.33F, light);
    if (scheme.distance > 0.5F) {
        disc(mount.finished(finishes::bright), up(0.022F), 0.34F, mix(light.plain(), paints::ivory, 0.75F));
    }
    disc(mount, {0, -0.06F, 0.026F}, 0.15F, rgb(0x141210));
    for (const float hand : bothHands) {
        buildMachineGun(mount.part({hand * 0.17F, 0.14F, 0.14F}, 0, 1.25F).pitched(scheme.wrecked ? -0.2F : 0.15F),
                        scheme);
        mount.part({0, 0.22F, 0.02F}, hand * 0.35F).pitched(0.4F).box({hand * 0.13F}, {0.26F, 0.02F, 0.17F}, light);
    }
    stand.man(0, mount.part({0, -0.08F, 0.08F}, 0, 0.64F), Pose::Hatch);
    buildBenches(stand, model, -0.52F, 2);
    stand.man(1, model.part({0, -0.68F, 0.28F}, 0.4F, riderSize), Pose::Watch, Held::Binoculars);
    stand.man(2, stand.at(0.56F, 0.4F, 0, 0.66F), Pose::Stand, Held::Rifle);
    stand.man(3, stand.at(-0.56F, 0.4F, 0, 0.66F), Pose::March, Held::Rifle);
}

} // namespace sandtable::models
