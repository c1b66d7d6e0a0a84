// E4: a pillbox of concrete, or a dugout of logs and sandbags. The sides slope, so that every slit shows from above.
#include "scenery/props/houses.h"

namespace sandtable::models {

namespace {
/// The sides' rise in an inch.
constexpr float bunkerBatter = 1.15F;
constexpr Colour bunkerDark = rgb(0x121210);

float roofOf(const GroundPlan& plan) { return 0.32F * plan.size * bunkerBatter; }

Colour concreteAt(const PropKit& kit, Vec at) {
    const Colour fresh = mix(rgb(0xa4a298), kit.palette.road, kit.in(Climate::Desert) ? 0.45F : 0.15F);
    const float stain = mottle(at, 2.2F, 4);
    const Colour concrete = fresh * (0.96F + 0.14F * stain + 0.05F * noise(at, 34) * kit.model.detail(34));
    return mix(concrete, kit.palette.lush * 0.9F, 0.5F * ramp(0.12F, 0.3F, mottle(at + Vec{9, 4}, 1.3F, 3)));
}

Colour bankAt(const PropKit& kit, Vec at) {
    const float lumps = mottle(at, 6, 3);
    return mix(kit.palette.earth * (0.95F + 0.25F * lumps), kit.palette.turf * (1 + 0.12F * noise(at, 30)),
               0.85F * ramp(-0.1F, 0.25F, mottle(at, 2.4F, 3)));
}

/// How far a place on a side is outside the nearest firing slit, in the bunker's own inches.
float fromSlit(const GroundPlan& plan, const Facet& side, const FacePoint& point) {
    const float span = norm(side[1] - side[0]) / plan.size;
    if (span < 0.75F) {
        return 1;
    }
    const float bay = span / std::max(1.F, std::floor(span / 1.1F));
    const float aside = std::abs(fraction(point.along / plan.size / bay) - 0.5F) * bay;
    return std::max(aside - std::min(0.3F, 0.26F * bay), std::abs(point.across / plan.size - 0.25F) - 0.06F);
}

void buildBunkerSides(PropKit& kit, bool concrete) {
    const GroundPlan& plan = *kit.prop.plan;
    for (const Facet& side : plan.slopes) {
        Facet corners = side;
        std::ranges::for_each(corners, [](Vec& corner) { corner.z *= bunkerBatter; });
        const auto paint = [&](const FacePoint& point) {
            const float slit = fromSlit(plan, side, point);
            const float up = point.across / plan.size;
            if (slit < 0) {
                return bunkerDark;
            }
            if (!concrete) {
                const Colour log = timber * (0.7F + 0.65F * std::sin(pi * fraction(up / 0.095F)));
                return up + 0.06F * noise(point.at, 6) > 0.13F ? log * (1 + 0.15F * noise(point.at, 9))
                                                               : bankAt(kit, point.at);
            }
            // The slit is stepped, and the shuttering has left its lines.
            const float tone = slit < 0.025F ? 0.55F : slit < 0.055F ? 0.78F : 0.97F;
            return concreteAt(kit, point.at) * (tone - 0.1F * ramp(0.2F, 0, fraction(up / 0.1F)) +
                                                0.16F * ramp(0.02F, 0, point.inset) - 0.2F * ramp(0.12F, 0, up));
        };
        kit.model.canvas().face(corners, paint, {.glow = 0.3F});
    }
}

/// Along a line, with the bunker on its right.
void buildBagsAlong(PropKit& kit, Vec from, Vec to, float size) {
    const int bags = std::max(1, static_cast<int>(std::round(norm(to - from) / (0.2F * size))));
    for (int bag = 0; bag < bags; ++bag) {
        const Vec at = mix(from, to, (static_cast<float>(bag) + 0.5F) / static_cast<float>(bags));
        build(
            kit.model.canvas(),
            {Prop::Kind::Sandbags, at, bearingOf(to - from), 0.15F * size, norm(to - from) / static_cast<float>(bags)},
            kit.climate, false);
    }
}

void buildPillboxRoof(PropKit& kit) {
    const GroundPlan& plan = *kit.prop.plan;
    Canvas& canvas = kit.model.canvas();
    buildFlats(canvas, plan.tops, roofOf(plan), [&](const FacePoint& point) {
        const float crack = ramp(0.02F, 0, std::abs(mottle(point.at, 1.1F, 3))) * canvas.detail(30);
        return concreteAt(kit, point.at) * (1.04F - 0.25F * crack);
    });
    const Model roof =
        Model(canvas, plan.heart + up(roofOf(plan)), 0, plan.size).finished({.gloss = 0.3F, .glow = 0.2F});
    const Colour steel = rgb(0x565a54);
    roof.cylinder({0.12F, 0}, {0.12F, 0, 0.05F}, 0.3F, 0.28F, concreteAt(kit, plan.heart));
    roof.cylinder({0.12F, 0}, {0.12F, 0, 0.13F}, 0.21F, 0.2F, [&](const FacePoint& point) {
        return point.across > 0.075F * plan.size && fraction(point.along / (0.22F * plan.size)) < 0.6F ? bunkerDark
                                                                                                       : steel;
    });
    roof.ellipsoid({0.12F, 0, 0.13F}, {0.205F, 0.205F, 0.12F}, steel, 0);
    roof.box({-0.36F, 0.12F}, {0.2F, 0.24F, 0.03F}, rgb(0x6c5040));
    roof.cylinder({-0.33F, -0.26F}, {-0.33F, -0.26F, 0.14F}, 0.03F, 0.03F, steel);
    roof.cylinder({-0.33F, -0.26F, 0.14F}, {-0.33F, -0.26F, 0.19F}, 0.065F, 0, steel);
}

void buildDugoutRoof(PropKit& kit) {
    const GroundPlan& plan = *kit.prop.plan;
    Canvas& canvas = kit.model.canvas();
    const float gap = 0.13F * plan.size;
    buildFlats(canvas, plan.tops, roofOf(plan), [&](const FacePoint& point) {
        const float round = mix(0.6F, std::sin(pi * fraction(point.at.x / gap)), canvas.detail(2 / gap));
        const Colour log = timber * (0.45F + 0.75F * round + 0.3F * chanceAt(floored(point.at.x / gap), 3) +
                                     0.1F * noise(50 * point.at.x, 5 * point.at.y));
        return mix(log, bankAt(kit, point.at), ramp(0.05F, 0.2F, mottle(point.at, 1.5F, 3) + 0.2F * (0.6F - round)));
    });
    for (const Facet& side : plan.slopes) {
        // The top edge of a side, unless another wing has run into it.
        const auto top = std::ranges::adjacent_find(
            side, [&](Vec a, Vec b) { return std::min(a.z, b.z) * bunkerBatter > 0.98F * roofOf(plan); });
        const Point foot = pointOf(mix(side[0], side[1], 0.5F));
        if (top != side.end() && std::ranges::any_of(plan.edges, [&](Segment edge) {
                return distance(nearestOn(edge, foot), foot) < 0.03;
            })) {
            const Vec lift{1, 1, bunkerBatter};
            buildBagsAlong(kit, *top * lift, *std::next(top) * lift, plan.size);
        }
    }
    const Model roof(canvas, plan.heart + up(roofOf(plan)), 0, plan.size);
    roof.cylinder({0.2F, 0.1F}, {0.2F, 0.1F, 0.24F}, 0.035F, 0.035F, rgb(0x383634));
    roof.cylinder({0.2F, 0.1F, 0.24F}, {0.2F, 0.1F, 0.3F}, 0.07F, 0, rgb(0x484440));
}
} // namespace

void buildBunker(PropKit& kit, bool opened) {
    const GroundPlan& plan = *kit.prop.plan;
    Canvas& canvas = kit.model.canvas();
    const bool concrete = kit.prop.kind == Prop::Kind::Pillbox;
    if (!opened) {
        concrete ? buildPillboxRoof(kit) : buildDugoutRoof(kit);
        buildBunkerSides(kit, concrete);
    }
    buildFlats(canvas, plan.floor, 0.015F, [&](const FacePoint& point) {
        return concrete ? rgb(0x706e68) * (1 + 0.15F * mottle(point.at, 4, 3))
                        : timber * (0.8F + 0.3F * chanceAt(floored(8 * point.at.y), 1));
    });
    if (!opened) {
        return;
    }
    const float height = 0.22F * plan.size;
    buildLining(canvas, plan, 0.17F * plan.size, height, concrete ? rgb(0xa4a298) : timber);
    for (const Segment edge : plan.edges) {
        const Vec inward = vecOf(rightOf(normalised(edge.to - edge.from))) * (0.085F * plan.size) + up(height);
        if (!concrete) {
            buildBagsAlong(kit, vecOf(edge.from) + inward, vecOf(edge.to) + inward, plan.size);
        } else if (length(edge) > 0.75 * plan.size) {
            Model(canvas, vecOf(edge.at(0.5)) + inward, bearingOf(vecOf(edge.to - edge.from)), plan.size)
                .box(up(-0.08F), {0.19F, 0.45F, 0.085F}, bunkerDark * 2);
        }
    }
}

} // namespace sandtable::models
