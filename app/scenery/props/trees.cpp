#include "scenery/props/plants.h"
#include "scenery/props/prop.h"

namespace sandtable::models {

namespace {
constexpr Colour bark = rgb(0x54442f);
constexpr Colour birchBark = rgb(0xdcd6ca);

/// A crown of clumps on a ball or a disc.
struct Crown {
    Vec heart;
    Vec radii;
    int clumps = 0;
    /// Each clump's radius, as a share of the crown's.
    float clump = 0;
    float leaf = 0.075F;
    Colour leaves;
};

void buildCrown(PropKit& kit, const Crown& crown) {
    Canvas& canvas = kit.model.canvas();
    const Colour tips = tipsOf(crown.leaves, kit.climate);
    if (canvas.detail(2.4F / crown.radii.x) <= 0) {
        canvas.clump(crown.heart, crown.radii.x, up(0.5F), crown.leaf, crown.leaves * 0.75F, tips * 0.9F);
        return;
    }
    const float turn = kit.whim(0, 2 * pi);
    // From the top down, since the higher hide the lower.
    for (int i = 0; i < crown.clumps; ++i) {
        const float z = 1 - 1.2F * (static_cast<float>(i) + 0.4F) / static_cast<float>(crown.clumps);
        const Vec out =
            polar(turn + goldenAngle * static_cast<float>(i) + kit.whim(-0.35F, 0.35F), std::sqrt(1 - z * z), z);
        const float size = crown.clump * kit.whim(0.75F, 1.25F);
        const Vec centre = crown.heart + out * crown.radii * ((1 - 0.85F * size) * kit.whim(0.86F, 1.1F));
        const float tone = kit.whim(0.9F, 1.1F);
        canvas.clump(centre, size * crown.radii.x, out, crown.leaf, crown.leaves * (0.8F * tone), tips * tone);
    }
    Model(canvas, crown.heart).ellipsoid({}, crown.radii * 0.6F, crown.leaves * 0.42F);
}

void buildBough(PropKit& kit, Vec from, Vec direction, float length, float radius, int forks, Colour colour) {
    const Vec to = from + direction * length;
    Canvas& canvas = kit.model.canvas();
    if (forks > 0 || canvas.detail(70) > 0) {
        canvas.rod(from, to, radius, 0.62F * radius,
                   forks > 2   ? colour
                   : forks > 0 ? rgb(0x4c4038)
                               : rgb(0x7c706c),
                   {.glow = 0.2F, .castsShadow = forks > 0});
    }
    for (int fork = 0; forks > 0 && fork < (forks > 3 ? 5 : forks > 2 ? 3 : 2); ++fork) {
        const Vec start = mix(from, to, kit.whim(0.55F, 1));
        buildBough(kit, start, normalised(direction + kit.whim.within(1.25F)), (forks > 3 ? 0.52F : 0.66F) * length,
                   0.56F * radius, forks - 1, colour);
    }
}

void buildRoundTree(PropKit& kit, float radius, Colour leaves) {
    const Prop::Kind kind = kit.prop.kind;
    const Colour trunk = kind == Prop::Kind::Birch ? birchBark : bark;
    if (kit.in(Climate::Winter)) {
        buildBough(kit, kit.prop.at, normalised(up(1) + kit.whim.within(0.12F)), 1.5F * radius, 0.095F * radius, 4,
                   trunk);
        return;
    }
    const Vec heart = kit.prop.at + up(radius * kit.whim(1.15F, 1.4F));
    const bool airy = kind == Prop::Kind::Birch || kind == Prop::Kind::Olive;
    buildCrown(kit, {heart, Vec{1, 1, 0.8F} * radius, airy ? 30 : 22, airy ? 0.25F : 0.33F,
                     (airy ? 0.028F : 0.036F) + 0.036F * radius, leaves});
    kit.model.canvas().rod(kit.prop.at, heart, 0.11F * radius, 0.07F * radius, trunk, {});
    for (int fruit = 0; kind == Prop::Kind::FruitTree && fruit < 14 && kit.model.detail(34) > 0; ++fruit) {
        const Vec out = normalised(kit.whim.within(1.6F) + up(0.8F));
        Model(kit.model.canvas(), heart)
            .finished({.gloss = 0.4F, .castsShadow = false})
            .ball(out * Vec{1, 1, 0.8F} * (0.95F * radius), 0.02F,
                  kit.in(Climate::Temperate) ? rgb(0xc8482c) : rgb(0xe09428));
    }
}

void buildUmbrella(PropKit& kit, float radius, Colour leaves) {
    const Vec top = kit.prop.at + up(1.55F * radius);
    const float turn = kit.whim(0, 2 * pi);
    for (int limb = 0; limb < 4; ++limb) {
        const float size = limb == 0 ? 0.62F : kit.whim(0.42F, 0.55F);
        const Vec heart = top + polar(turn + 2.1F * static_cast<float>(limb), limb == 0 ? 0.1F : 1 - size,
                                      limb == 0 ? 0.12F : -0.1F) *
                                    radius;
        buildCrown(kit, {heart, Vec{1, 1, 0.25F} * (size * radius), 15, 0.3F, 0.045F, leaves});
        kit.model.canvas().rod(kit.prop.at + up(0.4F * radius), heart - up(0.1F), 0.05F * radius, 0.025F * radius, bark,
                               {});
    }
    kit.model.rod({}, up(0.4F * radius), 0.07F * radius, bark);
}

void buildSpire(PropKit& kit, float radius, Colour leaves) {
    constexpr int clumps = 20;
    for (int i = clumps - 1; i >= 0; --i) {
        const float share = static_cast<float>(i) / clumps;
        const float girth = radius * std::sqrt(1.02F - share) * std::min(1.F, 0.7F + 2 * share);
        const Vec out = polar(goldenAngle * static_cast<float>(i), 0.85F, 0.5F);
        kit.model.canvas().clump(kit.prop.at + out * (0.4F * girth) + up(radius * (0.6F + 5.6F * share)), 0.72F * girth,
                                 out, 0.045F, leaves * 0.8F, tipsOf(leaves, kit.climate));
    }
}

/// A drooping bough like a ridged roof, dark at the trunk and fresh at its tip.
void buildPineBough(const Model& bough, float spread, Colour needles, float snowLoad) {
    const Vec tip{0, 1, -0.72F};
    const float size = bough.size();
    const float seen = bough.canvas().detail(34);
    const bool shoots = bough.detail(22) > 0;
    const auto paint = [&](const FacePoint& point) {
        const float out = 1 - point.along / (1.23F * size);
        const float aside = point.across / size;
        const float sprays = noise(46 * (point.along + 1.3F * point.across) + 9 * size, 7 * point.across) * seen;
        const Colour green =
            mix(needles * 0.6F, needles * Colour{1.32F, 1.22F, 1.1F}, clamped(out * out + 0.8F * aside)) *
            (1 + 0.3F * sprays);
        return mix(green, snow * 0.95F,
                   ramp(0, 0.12F, snowLoad - 0.6F * out - 1.9F * aside + 0.16F * sprays + 0.2F * noise(point.at, 11)));
    };
    for (const float side : {-1.F, 1.F}) {
        bough.face({tip, {}, {side * spread, 0.62F, -0.6F}}, paint);
        // Side shoots, which break up the outline.
        for (int shoot = 0; shoot < 3 && shoots; ++shoot) {
            const float along = 0.6F + 0.12F * static_cast<float>(shoot);
            const Vec end{side * spread * (2.15F - 1.85F * along), along + 0.1F, -0.52F - 0.24F * along};
            bough.rod(tip * (along - 0.1F) - up(0.08F), end, 0.05F, 0.012F, needles * Colour{1.2F, 1.14F, 1.02F});
        }
    }
}

void buildPine(PropKit& kit, float radius, Colour needles) {
    const float tall = radius * kit.whim(2.8F, 3.4F);
    const bool snowy = kit.in(Climate::Winter);
    const Model tree = kit.model.finished({.glow = 0.12F});
    if (tree.detail(2.4F / radius) <= 0) {
        tree.cylinder({}, up(tall), radius, 0, snowy ? mix(needles, snow, 0.25F) : needles);
        return;
    }
    const int tiers = std::clamp(static_cast<int>(2.5F + 5.5F * radius), 3, 7);
    for (int tier = tiers - 1; tier >= 0; --tier) {
        const float share = static_cast<float>(tier) / static_cast<float>(tiers);
        const int boughs = 5 + tiers - tier;
        for (int i = 0; i < boughs; ++i) {
            const float turn =
                (static_cast<float>(i) + kit.whim(-0.25F, 0.25F)) * 2 * pi / static_cast<float>(boughs) + 9 * share;
            const Model bough =
                tree.part(up(tall * (0.32F + 0.74F * share)), turn, radius * (1.03F - share) * kit.whim(0.84F, 1.1F));
            const Colour green = needles * kit.whim(0.9F, 1.2F);
            buildPineBough(bough, 2.9F / static_cast<float>(boughs), green, snowy ? kit.whim(0.15F, 0.92F) : -1);
        }
    }
    tree.rod({}, up(0.9F * tall), 0.07F * radius, 0.02F * radius, bark);
}

void buildFrond(const Model& frond, float arch, Colour green) {
    constexpr int joints = 9;
    const bool leafy = frond.canvas().detail(36) > 0;
    Vec last;
    for (int joint = 1; joint <= joints; ++joint) {
        const float share = static_cast<float>(joint) / joints;
        const Vec next{0, share, share * (2 * arch - 0.7F * share)};
        const float breadth = 0.17F * std::sin(2.5F * share + 0.35F);
        for (const float side : {-1.F, 1.F}) {
            const Vec out{side * breadth, 0.11F, -0.06F};
            if (leafy) {
                frond.rod(next, next + out, 0.017F, 0.005F, green);
                frond.rod(mix(last, next, 0.5F), mix(last, next, 0.5F) + out, 0.017F, 0.005F, green * 1.12F);
            } else {
                frond.face({last, next, mix(last, next, 0.5F) + out * 1.1F}, [&](const FacePoint&) { return green; });
            }
        }
        frond.rod(last, next, 0.012F, green * 1.3F);
        last = next;
    }
}

void buildPalm(PropKit& kit, float radius) {
    const Vec sway = kit.whim.within(0.3F * radius);
    const float tall = radius * kit.whim(1.7F, 2.5F);
    constexpr int rings = 8;
    const auto trunkAt = [&](int ring) {
        const float share = static_cast<float>(ring) / rings;
        return sway * (share * share) + up(tall * share);
    };
    for (int ring = 0; ring < rings; ++ring) {
        kit.model.rod(trunkAt(ring), trunkAt(ring + 1), 0.065F * radius, 0.085F * radius,
                      rgb(0x846644) * (ring % 2 == 0 ? 1 : 0.85F));
    }
    constexpr int fronds = 17;
    for (int i = 0; i < fronds; ++i) {
        const float youth = static_cast<float>(i) / fronds;
        const float turn = goldenAngle * static_cast<float>(i) + kit.whim(-0.2F, 0.2F);
        const Colour green = i < 2 ? rgb(0x9c8448) : mix(rgb(0x3a5632), rgb(0x6c884c), youth + kit.whim(-0.15F, 0.15F));
        buildFrond(kit.model.finished({.gloss = 0.2F, .glow = 0.25F})
                       .part(trunkAt(rings), turn, radius * (1.02F - 0.4F * youth)),
                   0.08F + 0.5F * youth, green);
    }
}
} // namespace

void buildTree(PropKit& kit) {
    const float radius = kit.prop.width / 2;
    Colour leaves = kit.oneOf(kit.palette.leaves);
    leaves = leaves * kit.whim(0.9F, 1.1F);
    switch (kit.prop.kind) {
    case Prop::Kind::Pine:
        return buildPine(kit, radius, mix(leaves, rgb(0x365444), 0.7F));
    case Prop::Kind::Palm:
        return buildPalm(kit, radius);
    case Prop::Kind::Umbrella:
        return buildUmbrella(kit, radius, leaves);
    case Prop::Kind::Spire:
        return buildSpire(kit, radius, kit.in(Climate::Mediterranean) ? rgb(0x30502f) : leaves);
    case Prop::Kind::Olive:
        return buildRoundTree(kit, radius, mix(leaves, rgb(0x687c5c), 0.75F));
    case Prop::Kind::FruitTree:
        return buildRoundTree(kit, radius, mix(leaves, kit.palette.leaves[0], 0.65F));
    case Prop::Kind::Birch:
        return buildRoundTree(kit, radius, mix(leaves, rgb(0x80904a), 0.55F));
    case Prop::Kind::Shrub:
        return buildBush(kit.model.canvas(), kit.prop.at, radius, leaves, tipsOf(leaves, kit.climate), kit.whim);
    default:
        // Now and then a tree that has begun to turn.
        return buildRoundTree(kit, radius, kit.whim.chance(0.06F) ? mix(leaves, rgb(0x8c8040), 0.6F) : leaves);
    }
}

} // namespace sandtable::models
