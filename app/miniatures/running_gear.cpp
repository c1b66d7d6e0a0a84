#include "miniatures/running_gear.h"

namespace sandtable::models {

namespace {
void buildHub(const Model& model, Vec centre, float hand, float radius, Colour colour) {
    if (shows(model, 0.04F)) {
        model.cylinder(centre, centre + Vec{hand * 0.008F}, radius, radius, colour);
        model.ball(centre, radius * 0.36F, colour * 0.7F);
    }
}
} // namespace

void buildTyres(const Model& model, const Scheme& scheme, Vec hub, float width) {
    const Colour rubber =
        scheme.wrecked ? rgb(0x3a2c24) : mix(rgb(0x262628), scheme.soil, 0.16F * (1 - scheme.distance));
    const Slats tread(model, rubber * 1.25F, 0.045F);
    for (const float hand : bothHands) {
        const Vec centre = hub * Vec{hand, 1, 1};
        const Vec half{hand * width / 2};
        model.cylinder(centre - half * 0.6F, centre + half * 0.6F, hub.z, hub.z, tread);
        model.cylinder(centre - half, centre + half, hub.z * 0.9F, hub.z * 0.9F,
                       [&](const FacePoint&) { return rubber; });
        buildHub(model, centre + half, hand, hub.z * 0.55F, Paintwork(model, scheme).plain());
    }
}

void buildSpokedWheels(const Model& model, const Scheme& scheme, Vec hub, Colour colour) {
    const int spokes = shows(model, 0.035F) ? 12 : 6;
    const float rim = boldened(model, 0.022F, 1.6F);
    for (const float hand : bothHands) {
        // They are splayed at the foot, or from in front they would be mere lines.
        const Model wheel = model.part(hub * Vec{hand, 1, 1}).rolled(hand * 0.17F);
        const auto onRim = [&](int step, float radius) {
            const Vec round = polar(static_cast<float>(step) * pi / static_cast<float>(spokes), radius);
            return Vec{0, round.x, round.y};
        };
        for (int step = 0; step < 2 * spokes; ++step) {
            wheel.rod(onRim(step, hub.z - rim), onRim(step + 1, hub.z - rim), rim, scheme.worn(rgb(0x44464a)));
            if (spokes > 6) {
                wheel.rod(onRim(step, hub.z - 0.045F), onRim(step + 1, hub.z - 0.045F), 0.023F, colour);
            }
            if (step % 2 == 0) {
                wheel.rod({hand * 0.02F}, onRim(step, hub.z - 0.04F), 0.012F, colour * 1.1F);
            }
        }
        wheel.rod({-hand * 0.03F}, {hand * 0.06F}, 0.046F, 0.03F, colour * 0.7F);
    }
}

Colour trackColour(const Scheme& scheme) {
    return scheme.worn(mix(mix(rgb(0x544a42), scheme.soil, 0.2F), paints::black, 0.75F * scheme.distance));
}

void buildTracks(const Model& model, const Scheme& scheme, const Tracks& tracks) {
    const auto [back, front, reach, width, height, wheels] = tracks;
    const Slats links(model, trackColour(scheme), 0.052F);
    const Colour paint = Paintwork(model, scheme).plain();
    const float pitch = (front - back - 0.24F) / static_cast<float>(wheels);
    const float radius = std::min(pitch * 0.48F, height * 0.45F);
    for (const float hand : bothHands) {
        extrude(
            model,
            {{0, back + 0.07F, height},
             {0, front - 0.07F, height},
             {0, front, height * 0.68F},
             {0, front - 0.03F, height * 0.35F},
             {0, front - 0.18F, 0.005F},
             {0, back + 0.16F, 0.005F},
             {0, back + 0.02F, height * 0.35F},
             {0, back, height * 0.68F}},
            hand * (reach - width), hand * reach,
            [&](const FacePoint& point) { return point.inset < 0.02F * model.size() ? links.colour : paints::black; },
            links);
        for (int wheel = 0; wheel < wheels; ++wheel) {
            const float y = back + 0.12F + pitch * (static_cast<float>(wheel) + 0.5F);
            buildHub(model, {hand * reach, y, radius + 0.015F}, hand, radius,
                     mix(paint, scheme.worn(scheme.soil), 0.3F));
        }
        for (const float y : {back + 0.075F, front - 0.075F}) {
            buildHub(model, {hand * reach, y, height * 0.64F}, hand, 0.058F, paint * 0.85F);
        }
    }
}

} // namespace sandtable::models
