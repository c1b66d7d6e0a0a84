#include "scenery/ground/ground.h"

#include "scenery/ground/spot.h"

namespace sandtable::models {

namespace {
void paintLands(Spot& spot) {
    // Each is painted only near its own outline, or inside it.
    constexpr std::array<std::pair<Land, void (*)(Spot&)>, 5> beneathHillFoot{{{Land::Woods, paintWoodFloor},
                                                                               {Land::Town, paintYards},
                                                                               {Land::Crops, paintField},
                                                                               {Land::Rough, paintRough},
                                                                               {Land::Marsh, paintMarsh}}};
    constexpr std::array<std::pair<Land, void (*)(Spot&)>, 5> overHillFoot{{{Land::Bed, paintBed},
                                                                            {Land::Spoil, paintTrench},
                                                                            {Land::Ford, paintFord},
                                                                            {Land::Water, paintWater},
                                                                            {Land::Road, paintRoad}}};
    const auto paintEach = [&](const auto& lands, float reach) {
        for (const auto& [land, paint] : lands) {
            if (spot.site[land] < reach) {
                paint(spot);
            }
        }
    };
    paintOpenGround(spot);
    if (spot.site[Trait::Height] > 0) {
        paintHill(spot);
    }
    paintEach(beneathHillFoot, 0.2F);
    if (spot.site[Trait::Foot] < 1) {
        paintHillFoot(spot);
    }
    paintEach(overHillFoot, 0.42F);
}

void paintCrater(Spot& spot, Vec centre) {
    const float radius = 0.24F + 0.16F * Whim(centre, 5)();
    const Vec offset = spot.at - centre;
    const float out = norm(offset) / radius + 0.09F * spot.middling + 0.04F * spot.fine;
    const float rays = noise(normalised(offset) + centre, 4.5F);
    const Colour soil = mix(spot.palette.earth, spot.palette.road, 0.2F) * mix(0.5F, 1.F, ramp(0.1F, 1.1F, out));
    spot.coat(soil * (1 + 0.25F * spot.gravel), 0.92F * ramp(2.05F, 1.1F, out + 0.4F * rays + 0.35F * spot.ragged));
    spot.bump =
        mix(spot.bump, radius * (0.4F * ramp(0, 1.05F, out) - 0.27F + 0.02F * spot.fine), ramp(1.75F, 1.05F, out));
    spot.sun *=
        1 - 0.55F * ramp(1, 0.85F, out) * ramp(0.8F, 1.1F, norm(offset * (1 / radius) + Vec{toSun.x, toSun.y} * 0.8F));
}

void paintScars(Spot& spot, const std::vector<const Scar*>& scars) {
    for (const Scar* scar : scars) {
        const Vec centre = vecOf(scar->at);
        if (std::abs(spot.at.x - centre.x) > scarReach || spot.site[Land::Water] < 0) {
            continue;
        }
        if (scar->kind == Scar::Kind::Crater) {
            paintCrater(spot, centre);
        } else if (scar->kind == Scar::Kind::Wreck) {
            spot.coat(rgb(0x2c2620) * (1 + 0.3F * spot.gravel),
                      0.66F * ramp(1.2F, 0.45F, norm(spot.at - centre) + 0.2F * spot.broad + 0.2F * spot.ragged));
        }
    }
}
} // namespace

Raster<GroundDot> groundIn(const Framing& framing, const Sites& sites, const std::vector<Debris>& debris) {
    const Easel easel{sites, sites.lands().palette(), sites.lands().climate(), framing.dotsPerInch};
    const QRect& dots = framing.dots;
    const auto inches = [&](int dot) { return (static_cast<float>(dot) + 0.5F) / framing.dotsPerInch; };
    Raster<GroundDot> ground(dots.width(), dots.height());
    // With a dot more all round, for the slope of the bumps.
    Raster<float> bumps(ground.width + 2, ground.height + 2);
    std::vector<const Scar*> scars;
    for (int y = -1; y <= ground.height; ++y) {
        const float south = inches(dots.top() + y);
        const Sites::Row row(sites, south);
        scars.clear();
        for (const Debris& each : debris) {
            if (std::abs(each.scar.at.y - south) < scarReach) {
                scars.push_back(&each.scar);
            }
        }
        for (int x = -1; x <= ground.width; ++x) {
            const float east = inches(dots.left() + x);
            Spot spot(easel, dots.topLeft() + QPoint(x, y), {east, south}, row.at(east));
            paintLands(spot);
            paintScars(spot, scars);
            bumps.at(x + 1, y + 1) = spot.bump;
            if (x >= 0 && y >= 0 && x < ground.width && y < ground.height) {
                // The rim shades the table's north and west edges.
                const float pastRim = 0.45F + 0.55F * ramp(0.1F, 0.24F, east) * ramp(0.04F, 0.16F, south);
                ground.at(x, y) = {spot.colour, spot.slope, spot.gloss,
                                   spot.sun * pastRim * (1 - 0.5F * spot.site[Trait::Shadow])};
            }
        }
    }
    for (int y = 0; y < ground.height; ++y) {
        for (int x = 0; x < ground.width; ++x) {
            const Vec fine{bumps.at(x + 2, y + 1) - bumps.at(x, y + 1), bumps.at(x + 1, y + 2) - bumps.at(x + 1, y)};
            Vec& normal = ground.at(x, y).normal;
            normal = normalised(up(1) - (normal + fine * (framing.dotsPerInch / 2)) * 1.3F);
        }
    }
    return ground;
}

} // namespace sandtable::models
