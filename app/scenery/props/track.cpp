// A railway is built a sleeper at a time: plain track, level crossings and girder bridges.
#include "scenery/props/masonry.h"
#include "scenery/props/prop.h"

namespace sandtable::models {

namespace {
constexpr Colour railRust = rgb(0x54382a);
constexpr Colour railHead = rgb(0xc8ccd0);
constexpr Colour creosote = rgb(0x4c3a2c);

/// Calls `visit(model)` for each track that the width has room for, scaled so that one is 1 wide.
template <class Visit> void forEachTrack(const Model& model, float width, Visit visit) {
    const int tracks = std::max(1, static_cast<int>(width / 0.95F));
    const float each = width / static_cast<float>(tracks);
    for (int track = 0; track < tracks; ++track) {
        visit(model.part({each * (static_cast<float>(track) + 0.5F) - width / 2, 0}, 0, std::min(each, 1.25F)));
    }
}

void buildRails(const Model& track, float length) {
    const float y = 0.62F * length / track.size();
    // From afar the dark of a rail tells more than its shine.
    const Colour head = mix(railRust * 0.8F, railHead, 0.12F + 0.88F * track.detail(36));
    for (const float x : {-0.2F, 0.2F}) {
        track.finished({.gloss = 0.6F, .glow = 0.4F})
            .face(
                {{x - 0.013F, -y, 0.075F}, {x + 0.013F, -y, 0.075F}, {x + 0.013F, y, 0.075F}, {x - 0.013F, y, 0.075F}},
                [&](const FacePoint&) { return head; });
        track.rod({x, -y, 0.04F}, {x, y, 0.04F}, 0.029F, railRust);
    }
}

void buildSleeper(PropKit& kit, const Model& track) {
    const float tone = kit.whim(0.85F, 1.3F);
    const Model sleeper = track.part({kit.whim(-0.012F, 0.012F), 0});
    sleeper.box({}, {0.7F, 0.095F, 0.026F}, [&](const FacePoint& point) {
        const Colour wood = creosote * (tone + 0.2F * noise(8 * point.along + 9 * tone, 70 * point.across));
        return kit.in(Climate::Winter) ? mix(wood, snow * 0.9F, 0.8F * ramp(0.1F, 0.5F, noise(point.at, 3.5F))) : wood;
    });
}

Colour girderPaintOf(const PropKit& kit) {
    return kit.in(Climate::Veldt) || kit.in(Climate::Desert) || kit.in(Climate::Winter) ? rgb(0x704a3c) : rgb(0x7c8684);
}

/// The bow of a girder, `along` the whole bridge. A long one has several.
float bowAt(const Prop& prop, float along) {
    const float whole = prop.ends[0] + prop.ends[1];
    const float bow = whole / std::ceil(whole / 4);
    return 0.1F + std::min(0.62F, 0.24F * bow) * std::pow(std::abs(std::sin(pi * along / bow)), 0.7F);
}

void buildGirders(const PropKit& kit, const Model& model) {
    const Prop& prop = kit.prop;
    const Model steel = model.finished({.gloss = 0.3F, .wash = 0.3F, .glow = 0.3F});
    const Colour paint = mix(girderPaintOf(kit), railRust, 0.4F * clamped(noise(prop.at, 2.5F)));
    const float y = prop.depth / 2;
    const int number = floored(prop.ends[0] / prop.depth);
    for (const float hand : {-1.F, 1.F}) {
        // On a bridge that runs north it leans outward, or it would be seen edge on.
        const auto at = [&](float along, float share) {
            const float height = share * bowAt(prop, prop.ends[0] + along);
            return Vec{hand * (prop.width / 2 + 0.34F * std::abs(std::cos(prop.facing)) * height), along,
                       0.06F + height};
        };
        constexpr std::array zigzag{0.F, 0.5F, 1.F, 0.5F, 0.F};
        const std::size_t bay = number % 4;
        steel.rod(at(-y, 1), at(y, 1), 0.042F, kit.in(Climate::Winter) ? mix(paint, snow, 0.55F) : paint * 1.15F);
        steel.rod(at(-y, 0), at(y, 0), 0.05F, paint * 0.85F);
        steel.rod(at(-y, zigzag.at(bay)), at(y, zigzag.at(bay + 1)), 0.02F, paint);
        steel.rod(at(-y, 1 - zigzag.at(bay)), at(y, 1 - zigzag.at(bay + 1)), 0.02F, paint);
        if (number % 2 == 0) {
            steel.rod(at(-y, 0), at(-y, 1), 0.022F, paint);
        }
        steel.box({hand * 0.42F * prop.width, 0}, {0.16F * prop.width, 1.05F * prop.depth, 0.03F}, paint * 0.7F);
    }
    steel.box({}, {0.6F * prop.width, 1.05F * prop.depth, 0.008F}, rgb(0x1c2426));
}

void buildRailPier(const PropKit& kit, float depth, float height) {
    const Fabric fabric{Walling::Stone, mix(kit.palette.stone, kit.palette.road, 0.4F)};
    for (const float hand : {-1.F, 1.F}) {
        kit.model.finished({.glow = 0.25F})
            .box({hand * (kit.prop.width / 2 + 0.1F), 0}, {0.34F, depth, height}, [&](const FacePoint& point) {
                return kit.in(Climate::Winter) && point.at.z > height - 0.01F
                           ? snow * 0.9F
                           : wallingAt(fabric, point.at.x, point.at.y + point.at.z, kit.model.canvas());
            });
    }
}

/// The girders hang from each bank into the water, and the rails curl up over them.
void buildFallenGirders(PropKit& kit) {
    const Prop& prop = kit.prop;
    const float way = prop.ends[0] < prop.ends[1] ? 1 : -1;
    const float out = std::min(prop.ends[0], prop.ends[1]) - bridgeApproach;
    const float span = prop.ends[0] + prop.ends[1] - 2 * bridgeApproach;
    if (out < std::min(0.9F, 0.2F * span)) {
        const Model bank = kit.model.part({0, -way * out}, way > 0 ? 0.22F : 0.3F);
        buildGirders(kit, bank.pitched(-way * 0.42F).rolled(way * 0.16F).part({0, way * out}));
    }
    if (out < prop.depth) {
        forEachTrack(kit.model, prop.width, [&](const Model& track) {
            for (const float x : {-0.2F, 0.2F}) {
                const Vec kink{x * 1.1F, way * 0.1F, 0.1F};
                track.rod({x, -way * 0.12F, 0.04F}, kink, 0.026F, railRust);
                track.rod(kink, kink + Vec{kit.whim(-0.2F, 0.2F), way * 0.22F, 0.2F}, 0.024F, railRust * 1.3F);
            }
        });
    }
    for (int scrap = 0; scrap < (out < 0.4F ? 2 : 1); ++scrap) {
        const Vec at{kit.whim(-0.85F, 0.85F) * prop.width, kit.whim(-0.1F, 0.1F)};
        const Model piece = kit.model.part(at, kit.whim(0, 2 * pi));
        if (kit.whim.chance(0.35F)) {
            piece.box({}, {kit.whim(0.2F, 0.45F), 0.08F, 0.02F}, creosote * 1.3F);
        } else if (kit.whim.chance(0.6F)) {
            piece.rod({-0.15F, 0, -0.05F}, {0.15F, 0, 0.2F}, 0.026F, girderPaintOf(kit) * 0.8F);
        }
    }
}
} // namespace

void buildTrack(PropKit& kit) {
    const Prop& prop = kit.prop;
    forEachTrack(kit.model, prop.width, [&](const Model& track) {
        buildRails(track, prop.depth);
        if (prop.kind != Prop::Kind::LevelCrossing) {
            buildSleeper(kit, track);
            return;
        }
        track.box({}, {0.78F, 1.08F * prop.depth / track.size(), 0.045F}, [&](const FacePoint& point) {
            const float plank = point.along / (0.0975F * track.size());
            return rgb(0x907858) * (0.85F + 0.25F * chanceAt(floored(plank), 2) -
                                    0.3F * ramp(0.2F, 0, fraction(plank)) * track.detail(24));
        });
    });
}

void buildCrossingSign(PropKit& kit) {
    const Model post = Model(kit.model.canvas(), kit.prop.at).finished({.glow = 0.7F});
    post.rod({}, up(0.5F), 0.02F, rgb(0xe8e4d8));
    for (const float hand : {-1.F, 1.F}) {
        const Vec arm{0.15F * hand, 0.07F, 0.08F};
        post.rod(up(0.53F) - arm, up(0.53F) + arm, 0.024F, rgb(0xe8e4d8));
        for (const float end : {-1.F, 1.F}) {
            post.rod(up(0.53F) + arm * (0.75F * end), up(0.53F) + arm * end, 0.026F, rgb(0x34302c));
        }
    }
}

void buildRailBridge(PropKit& kit, bool blown) {
    const Prop& prop = kit.prop;
    if (std::min(prop.ends[0], prop.ends[1]) < prop.depth) {
        buildRailPier(kit, 0.4F, 0.24F);
    } else if (const float bow = bowAt(prop, prop.ends[0]);
               bow <= bowAt(prop, prop.ends[0] - prop.depth) && bow < bowAt(prop, prop.ends[0] + prop.depth)) {
        buildRailPier(kit, 0.3F, 0.14F);
    }
    if (blown) {
        buildFallenGirders(kit);
        return;
    }
    buildTrack(kit);
    buildGirders(kit, kit.model);
}

} // namespace sandtable::models
