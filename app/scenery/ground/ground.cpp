#include "scenery/ground/ground.h"

#include "scenery/ground/dab.h"

namespace sandtable::models {

namespace {
void paintLands(Dab& dab) {
    // Each is painted only near its own outline, or inside it.
    constexpr std::array<std::pair<Land, void (*)(Dab&)>, 5> beneathHillFoot{{{Land::Woods, paintWoodFloor},
                                                                              {Land::Town, paintYards},
                                                                              {Land::Crops, paintField},
                                                                              {Land::Rough, paintRough},
                                                                              {Land::Marsh, paintMarsh}}};
    constexpr std::array<std::pair<Land, void (*)(Dab&)>, 6> overHillFoot{{{Land::Bed, paintBed},
                                                                           {Land::Spoil, paintTrench},
                                                                           {Land::Ballast, paintBallast},
                                                                           {Land::Ford, paintFord},
                                                                           {Land::Water, paintWater},
                                                                           {Land::Road, paintRoad}}};
    const auto paintEach = [&](const auto& lands, float reach) {
        for (const auto& [land, paint] : lands) {
            if (dab.site[land] < reach) {
                paint(dab);
            }
        }
    };
    paintOpenGround(dab);
    if (dab.site[Trait::Height] > 0) {
        paintHill(dab);
    }
    paintEach(beneathHillFoot, 0.2F);
    if (dab.site[Trait::Foot] < 1) {
        paintHillFoot(dab);
    }
    paintEach(overHillFoot, 0.42F);
    for (int field = 0; field < std::ssize(dab.easel.sites.works().mines); ++field) {
        paintMinefield(dab, field);
    }
}

void paintCrater(Dab& dab, Vec centre) {
    const float radius = 0.24F + 0.16F * Whim(centre, 5)();
    const Vec offset = dab.at - centre;
    const float out = norm(offset) / radius + 0.09F * dab.middling + 0.04F * dab.fine;
    const float rays = noise(normalised(offset) + centre, 4.5F);
    const Colour soil = mix(dab.palette.earth, dab.palette.road, 0.2F + 0.3F * ramp(0.3F, 0, std::abs(out - 1.05F))) *
                        mix(0.52F, 0.98F, ramp(0.2F, 1, out));
    dab.coat(soil * (1 + 0.25F * dab.gravel), 0.92F * ramp(2.05F, 1.1F, out + 0.4F * rays + 0.35F * dab.ragged));
    dab.bump =
        mix(dab.bump, radius * (0.5F * std::min(out * out, 1.F) - 0.3F + 0.025F * dab.fine), ramp(1.6F, 0.98F, out));
    dab.sun *=
        1 - 0.6F * ramp(1, 0.92F, out) * ramp(0.8F, 1.1F, norm(offset * (1 / radius) + Vec{toSun.x, toSun.y} * 0.8F));
}

void paintScars(Dab& dab, const std::vector<const Scar*>& scars) {
    for (const Scar* scar : scars) {
        const Vec centre = vecOf(scar->at);
        if (std::abs(dab.at.x - centre.x) > scarReach || dab.site[Land::Water] < 0) {
            continue;
        }
        if (scar->kind == Scar::Kind::Crater) {
            paintCrater(dab, centre);
        } else if (scar->kind == Scar::Kind::Wreck) {
            dab.coat(rgb(0x2c2620) * (1 + 0.3F * dab.gravel),
                     0.66F * ramp(1.2F, 0.45F, norm(dab.at - centre) + 0.2F * dab.broad + 0.2F * dab.ragged));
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
            Dab dab(easel, dots.topLeft() + QPoint(x, y), {east, south}, row.at(east));
            paintLands(dab);
            paintScars(dab, scars);
            bumps.at(x + 1, y + 1) = dab.bump;
            if (x >= 0 && y >= 0 && x < ground.width && y < ground.height) {
                // The rim shades the table's north and west edges.
                const float pastRim = 0.45F + 0.55F * ramp(0.1F, 0.24F, east) * ramp(0.04F, 0.16F, south);
                ground.at(x, y) = {dab.colour, dab.slope, dab.gloss,
                                   dab.sun * pastRim * (1 - 0.5F * dab.site[Trait::Shadow])};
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
