// A bridge is built a short length at a time, so that it follows its road however that bends.
#include "scenery/ground/grain.h"
#include "scenery/props/masonry.h"
#include "scenery/props/prop.h"

namespace sandtable::models {

namespace {
/// `along` is from the middle of this length.
float deckAt(const Prop& prop, float along) {
    const float fromEnd = clamped(std::min(prop.ends[0] + along, prop.ends[1] - along) / 1.1F);
    return 0.012F + 0.27F * fromEnd * (2 - fromEnd);
}

void buildDeck(const PropKit& kit, Texture texture) {
    const float x = kit.prop.width / 2;
    const float y = 0.56F * kit.prop.depth;
    const float back = deckAt(kit.prop, -y);
    const float front = deckAt(kit.prop, y);
    kit.model.face({{-x, -y, back}, {x, -y, back}, {x, y, front}, {-x, y, front}}, texture);
}

/// How far it is from a pier, as a share of an arch: 0 at one and 1 under a keystone.
float archAt(const Prop& prop, float along) {
    constexpr float abutment = 0.4F;
    const float span = std::max(0.2F, prop.ends[0] + prop.ends[1] - 2 * abutment);
    const float arches = std::max(1.F, std::round(span / 0.95F));
    return std::abs(std::sin(pi * arches * clamped((prop.ends[0] + along - abutment) / span)));
}

bool isAtPier(const Prop& prop) {
    const float here = archAt(prop, 0);
    return std::min(prop.ends[0], prop.ends[1]) > 0.7F && here <= archAt(prop, -prop.depth) &&
           here < archAt(prop, prop.depth);
}

void buildStoneSide(PropKit& kit, const Model& side, float outward, Colour stone) {
    const Prop& prop = kit.prop;
    const float deck = deckAt(prop, 0);
    const Vec ahead = side.direction({0, 1});
    const Colour coping = kit.in(Climate::Winter) ? snow * 0.9F : stone * kit.whim(1, 1.16F);
    side.box(up(deck + 0.11F), {0.15F, 0.97F * prop.depth, 0.04F}, coping);
    side.box({}, {0.11F, 1.06F * prop.depth, deck + 0.11F}, [&](const FacePoint& point) {
        const float along = dot(point.at - prop.at, ahead);
        const float under = point.at.z - 0.33F * std::sqrt(archAt(prop, along)) + 0.08F;
        return under < 0 ? rgb(0x182428)
                         : wallingAt({Walling::Stone, stone * (under < 0.05F ? 1.08F : 0.9F)}, prop.ends[0] + along,
                                     point.at.z, side.canvas());
    });
    if (std::min(prop.ends[0], prop.ends[1]) < prop.depth) {
        side.box({0.02F * outward, 0}, {0.2F, 0.2F, 0.26F}, stone);
        side.box({0.02F * outward, 0, 0.26F}, {0.23F, 0.23F, 0.07F}, coping, 0.3F);
    } else if (isAtPier(prop)) {
        side.prism({{0, -0.14F}, {0.3F * outward, 0}, {0, 0.14F}}, 0, deck + 0.03F, 0.8F, stone * 0.95F);
    }
}

void buildTimberSide(PropKit& kit, const Model& side, float outward) {
    const Prop& prop = kit.prop;
    const float y = prop.depth / 2;
    const Colour wood = rgb(0x84705a);
    side.rod({0, -y, deckAt(prop, -y) + 0.2F}, {0, y, deckAt(prop, y) + 0.2F}, 0.022F,
             kit.in(Climate::Winter) ? snow * 0.9F : wood * 1.15F);
    side.rod({0, -y, deckAt(prop, -y)}, {0, y, deckAt(prop, y)}, 0.04F, timber * 0.8F);
    if (floored(prop.ends[0] / prop.depth) % 2 == 0 || prop.ends[1] < prop.depth) {
        side.rod({}, up(deckAt(prop, 0) + 0.25F), 0.03F, wood * 0.85F);
        side.rod({0.2F * outward, 0}, up(deckAt(prop, 0) + 0.15F), 0.018F, wood * 0.9F);
    }
}

bool isWooden(const PropKit& kit) { return kit.in(Climate::Winter) || kit.in(Climate::Veldt); }

/// The deck ends in jags, each scorched, over a heap of what fell from it.
void buildBrokenEnd(PropKit& kit, Colour colour) {
    const Prop& prop = kit.prop;
    const float way = prop.ends[0] < prop.ends[1] ? 1 : -1;
    const int jags = 2 + static_cast<int>(prop.width / 0.14F);
    const float each = (prop.width + 0.16F) / static_cast<float>(jags);
    for (int jag = 0; jag < jags; ++jag) {
        const float length = kit.whim(0.02F, 0.22F);
        const Vec foot{each * (static_cast<float>(jag) + 0.5F) - prop.width / 2 - 0.08F,
                       way * (length - prop.depth) / 2};
        const float height = deckAt(prop, 0) + (jag == 0 || jag == jags - 1 ? 0.06F : kit.whim(-0.06F, 0));
        kit.model.finished({.glow = 0.2F}).box(foot, {each, length, height}, colour * kit.whim(0.42F, 0.8F));
    }
}
} // namespace

void buildBlownBridge(PropKit& kit) {
    const Prop& prop = kit.prop;
    const bool wooden = isWooden(kit);
    const Colour colour = wooden ? rgb(0x84705a) : mix(kit.palette.stone, kit.palette.road, 0.5F);
    const float out = std::min(prop.ends[0], prop.ends[1]) - bridgeApproach;
    if (out < 1.25F * prop.depth) {
        buildBrokenEnd(kit, colour);
    }
    const bool pier = isAtPier(prop) && prop.ends[0] + prop.ends[1] > 3;
    for (int stump = 0; stump < 5 && pier; ++stump) {
        const Vec foot{prop.width * 0.26F * static_cast<float>(stump - 2), 0};
        const float height = kit.whim(0.02F, 0.24F);
        if (wooden) {
            kit.model.rod(foot, foot + up(height) + kit.whim.within(0.06F), 0.04F, colour * 0.45F);
        } else if (stump % 2 == 0) {
            kit.model.box(foot, {0.24F * prop.width, 0.2F, height}, colour * kit.whim(0.6F, 0.9F), 0.85F);
        }
    }
    // Most lies by the banks, and leaves the middle plainly open.
    const int pieces = static_cast<int>(prop.width * (out < 0.36F ? 9.F : 1.3F) * (wooden ? 0.5F : 1) + kit.whim());
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec at{kit.whim(-0.72F, 0.72F) * prop.width, kit.whim(-0.1F, 0.1F), -0.01F};
        const Model lump = kit.model.part(at, kit.whim(0, 2 * pi));
        const float size = 0.06F + 0.16F * std::pow(kit.whim(), 2.F);
        const Colour tone = colour * kit.whim(0.55F, 1.05F);
        if (!kit.in(Climate::Winter)) {
            lump.finished({.castsShadow = false})
                .ellipsoid({0.02F, 0, 0.011F}, {0.85F * size, 0.65F * size, 0.002F},
                           mix(kit.palette.shallows, snow, 0.5F));
        }
        lump.pitched(wooden ? 0.1F : 0.45F)
            .box({}, wooden ? Vec{0.06F, 0.15F + 1.6F * size, 0.04F} : Vec{1.2F, 0.9F, 0.6F} * size, tone, 0.85F);
    }
}

void buildBridge(PropKit& kit) {
    const Prop& prop = kit.prop;
    const bool wooden = isWooden(kit);
    const Colour stone = mix(kit.palette.stone, kit.palette.road, 0.5F);
    const float seen = kit.model.detail(26);
    buildDeck(kit, [&](const FacePoint& point) {
        const float along = prop.ends[0] + point.across;
        const float fromEnd = std::min(along, prop.ends[1] - point.across + prop.depth);
        const Sett sett = wooden ? settAt(0.3F * point.along, 11 * along) : settAt(11 * point.along, 14 * along);
        const float joint = wooden ? ramp(0.25F, 0, fraction(11 * along)) : 1 - sett.face;
        const Colour deck =
            (wooden ? rgb(0x94806a) : stone * 0.94F) * (0.9F + 0.2F * sett.tone - 0.3F * mix(0.3F, joint, seen));
        const float ruts = ramp(0.1F, 0, std::abs(std::abs(point.along - prop.width / 2) - 0.22F * prop.width));
        return mix(deck, kit.palette.road * (0.97F + 0.05F * noise(point.at, 20)),
                   clamped(ramp(0.45F, 0.1F, fromEnd) + 0.35F * ruts + 0.3F * mottle(point.at, 5, 2)));
    });
    for (const int hand : {0, 1}) {
        const float outward = hand == 0 ? -1 : 1;
        const Model side = kit.model.part({outward * (prop.width / 2 + 0.03F), 0}).finished({.glow = 0.25F});
        if (prop.parapets.at(hand)) {
            wooden ? buildTimberSide(kit, side, outward) : buildStoneSide(kit, side, outward, stone);
        }
    }
}

} // namespace sandtable::models
