// Grass, sand and snow, on the flat and on hills.
#include "scenery/ground/dab.h"

namespace sandtable::models {

namespace {
Colour turfOf(const Palette& palette, float dryness) {
    return dryness < 0 ? mix(palette.turf, palette.lush, clamped(-1.3F * dryness))
                       : mix(palette.turf, palette.dry, clamped(1.2F * dryness));
}

void paintGrass(Dab& dab, float dryness) {
    constexpr std::array barenessOf{-0.06F, 0.F, 0.F, -0.08F, 0.14F, 0.16F};
    const Site& site = dab.site;
    const float meadow =
        ramp(0.04F, 0.2F, site[Trait::Meadow] + 0.26F * dab.ragged - 0.4F * site[Trait::Dryness] - 0.08F);
    // The wind combs long grass into streaks.
    const float combed =
        noise(1.6F * dab.at.x + 2.2F * dab.at.y + dab.broad, 9 * dab.at.y - 5 * dab.at.x) * dab.detail(10);
    dab.colour = turfOf(dab.palette, dryness - 0.3F * meadow + 0.12F * combed + 0.08F * dab.blades);
    dab.colour = dab.colour * (1 + 0.05F * dab.fine) +
                 dab.colour * Colour{0.16F, 0.135F, 0.1F} * (dab.blades * (0.8F + 0.5F * meadow));
    dab.bump = (0.006F * dab.middling + 0.003F * dab.fine + 0.002F * combed) * (0.7F + 1.3F * meadow) +
               0.005F * meadow + 0.012F * dab.broad;

    const float worn = site[Trait::Bareness] + barenessOf.at(static_cast<std::size_t>(dab.easel.climate)) +
                       0.26F * dab.ragged + 0.1F * dab.broad - 0.06F * dab.blades;
    dab.coat(dab.palette.dry * (0.96F + 0.13F * dab.blades), 0.5F * ramp(0.25F, 0.5F, worn));
    const float bare = ramp(0.48F, 0.68F, worn);
    dab.coat(mix(dab.palette.earth, dab.palette.road, 0.4F) * (1 + 0.14F * dab.gravel + 0.05F * dab.fine),
             0.72F * bare);
    dab.bump -= 0.01F * bare;
}

void paintSand(Dab& dab, float dryness) {
    const Site& site = dab.site;
    const float drifted =
        ramp(0.2F, -0.35F, site[Trait::Bareness] + 0.08F * dab.ragged) * ramp(0.5F, 0.1F, site[Trait::Height]);
    const float stony = ramp(0.2F, 0.55F, site[Trait::Bareness] + 0.25F * dab.ragged + 0.15F * site[Trait::Meadow]);
    dab.colour = turfOf(dab.palette, 0.7F * dryness + 0.35F * drifted) * (1 + dab.gravel * mix(0.07F, 0.015F, drifted));
    dab.coat(dab.palette.earth * (1.1F + 0.22F * dab.gravel + 0.08F * dab.fine), 0.5F * stony);
    // Low dunes with sharp crests, and ripples across them.
    const float downwind = dab.at.x + 0.45F * dab.at.y;
    const float dune = fraction(0.5F * downwind + 0.3F * site[Trait::Meadow] + 0.9F * noise(dab.at, 0.27F));
    const float ripple = std::abs(fraction(5.2F * downwind + 0.4F * dab.broad + 2.5F * site[Trait::Meadow]) - 0.5F);
    dab.bump = mix(0.007F * dab.middling + 0.003F * dab.fine,
                   0.09F * std::min(dune * dune / 0.64F, (1 - dune) / 0.2F) * ramp(-0.6F, 0.5F, site[Trait::Meadow]) +
                       0.022F * ripple * dab.detail(8),
                   drifted);
    // Grass comes up wherever there is water.
    dab.coat(rgb(0x7c884c) * (1 + 0.16F * dab.blades),
             0.7F * ramp(0.75F, 0.15F, site[Land::Water] + 0.35F * dab.ragged - 0.6F * site[Trait::Meadow]));
}

void paintSnow(Dab& dab, float dryness) {
    const Site& site = dab.site;
    dab.colour = turfOf(dab.palette, 0.6F * dryness) * (1 + 0.02F * dab.gravel);
    const float thin = ramp(0.35F, 0.75F, site[Trait::Bareness] + 0.15F * dab.broad + 0.25F * site[Trait::Spur]);
    dab.coat(dab.palette.tuft * (0.9F + 0.2F * dab.fine),
             0.55F * thin * ramp(0, 1, dab.blades + 0.5F * dab.fine + 0.3F * dab.middling));
    const float drift = noise(0.3F * dab.at.x + 0.04F * dab.broad, 0.85F * dab.at.y + site[Trait::Meadow]);
    dab.bump = 0.125F * std::sqrt(drift * drift + 0.003F) +
               0.03F * noise(1.1F * dab.at.x, 3.2F * dab.at.y) * dab.detail(3) + 0.008F * dab.broad +
               0.004F * dab.middling + 0.0014F * dab.fine;
}

/// Bedded rock, with ledges that follow the contours.
Colour rockAt(const Dab& dab, float ledge) {
    return mix(dab.palette.stone, dab.palette.earth, clamped(0.25F + 0.4F * dab.broad)) *
           (0.92F + 0.2F * ledge + 0.1F * dab.fine + 0.08F * dab.gravel);
}
} // namespace

void paintOpenGround(Dab& dab) {
    const Site& site = dab.site;
    const float damp = ramp(
        1.3F, 0, std::min({site[Land::Water], site[Land::Woods] + 0.2F, site[Land::Marsh], site[Land::Bed] + 0.7F}));
    // The higher the drier, so that levels can be told apart by colour alone.
    const float upland = 0.12F * ramp(0, 0.2F, site[Trait::Height]) + 0.15F * std::min(site[Trait::Height], 4.F);
    const float dryness = site[Trait::Dryness] * (0.85F - 0.6F * clamped(upland * 2)) + 0.1F * dab.broad +
                          0.16F * dab.ragged + upland + 0.42F * site[Trait::Spur] - 0.5F * damp;
    if (dab.in(Climate::Desert)) {
        paintSand(dab, dryness);
    } else if (dab.in(Climate::Winter)) {
        paintSnow(dab, dryness);
    } else {
        paintGrass(dab, dryness);
    }
}

void paintHill(Dab& dab) {
    constexpr std::array rockinessOf{0.1F, 0.42F, 0.14F, 0.F, 0.26F, 0.28F};
    const Site& site = dab.site;
    const bool winter = dab.in(Climate::Winter);
    const float raised = ramp(0.02F, 0.25F, site[Trait::Height]);
    const float steepness = norm(site.slope());
    const float steep = ramp(0.15F, 0.55F, steepness) * raised;
    const float bed =
        fraction(3.4F * (site[Trait::Height] + 0.16F * site[Trait::Spur]) + 0.25F * dab.broad + 0.12F * dab.middling);
    const float ledge = (ramp(0, 0.3F, bed) - bed) * dab.detail(3);
    const float exposed = 0.5F * steepness + 0.42F * site[Trait::Spur] + 0.6F * site[Trait::Meadow] +
                          0.12F * dab.broad + 0.14F * dab.ragged +
                          rockinessOf.at(static_cast<std::size_t>(dab.easel.climate));
    const float rock = ramp(0.84F, 0.92F, exposed) * raised;
    if (dab.in(Climate::Desert)) {
        // The top weathers into shelves.
        const float shelves =
            site[Trait::Meadow] + 0.6F * site[Trait::Bareness] + 0.1F * dab.broad + 0.05F * dab.ragged;
        const float shelf = ramp(-0.32F, -0.24F, shelves) + ramp(0, 0.08F, shelves) + ramp(0.3F, 0.38F, shelves);
        dab.coat(mix(dab.palette.earth, dab.palette.stone, 0.5F + 0.5F * dab.broad) *
                     (1.06F + 0.13F * dab.gravel + 0.1F * ledge),
                 raised * (0.34F + 0.14F * shelf) * ramp(-0.9F, -0.1F, site[Trait::Spur]));
        dab.bump += raised * (0.045F * shelf + 0.008F * dab.middling);
    } else if (!winter) {
        // Sheep walk round a hill, and wear it into steps.
        dab.coat(mix(dab.palette.earth, dab.palette.dry, 0.5F),
                 0.4F * steep * ramp(0.35F, 0.7F, ledge) * ramp(-0.4F, 0.2F, site[Trait::Bareness]));
    }
    if (exposed > 0.7F) {
        const float fissure =
            ramp(0.1F, 0, std::abs(noise(dab.at + Vec{dab.fine, dab.middling} * 0.03F, 3.3F))) * dab.detail(9);
        dab.colour = dab.colour *
                     (1 - (winter || dab.in(Climate::Desert) ? 0.05F : 0.2F) * raised * ramp(0.72F, 0.85F, exposed));
        dab.coat(rockAt(dab, ledge) * (1 - 0.3F * fissure),
                 rock * (winter ? ramp(0.6F, 0.4F, bed + 0.2F * dab.fine) : 0.94F));
        dab.bump += rock * (0.04F + 0.05F * ledge + 0.02F * dab.middling + 0.007F * dab.fine - 0.012F * fissure);
    }
    dab.bump += ledge * steep * (winter ? 0.004F : 0.02F);
    // A modeller paints the light on a slope as well as letting it fall there, and washes its hollows.
    const float sunny = std::clamp(0.86F * site[Trait::East] + 0.5F * site[Trait::South], -0.5F, 0.7F);
    dab.colour =
        dab.colour * (winter ? 1 + 0.05F * site[Trait::Spur]
                             : 1 + (dab.in(Climate::Desert) ? 0.24F : 0.15F) * sunny + 0.15F * site[Trait::Spur]);
}

void paintHillFoot(Dab& dab) {
    const Sites& sites = dab.easel.sites;
    const float exact = sites.footAt(dab.at);
    const float foot = exact + 0.03F * dab.ragged;
    const float least = 1.2F / dab.easel.dotsPerInch;
    const float inside = dab.inside(foot);
    dab.colour = dab.colour * (1 - (1 - inside) * (0.2F * ramp(0.6F, 0, foot) + 0.26F * ramp(0.05F + least, 0, foot)));
    if (inside <= 0) {
        return;
    }
    // A worn bank. Its lower edge is the outline, and it reaches raggedly up the slope, so it is no path or wall.
    const Vec outward = normalised({sites.footAt(dab.at + Vec{0.1F}) - sites.footAt(dab.at - Vec{0.1F}),
                                    sites.footAt(dab.at + Vec{0, 0.1F}) - sites.footAt(dab.at - Vec{0, 0.1F})});
    const Vec below = dab.at - outward * (0.8F * exact);
    const float runnels = noise(below, 3.4F) * dab.detail(3.4F) + 0.6F * noise(below, 8.5F) * dab.detail(8.5F);
    const float worn = ramp(-0.5F, 0.7F, noise(below, 0.75F) + 0.5F * dab.site[Trait::Meadow]);
    const float width = std::max(least, 0.1F + worn * (0.42F + 0.16F * runnels) + 0.05F * dab.ragged);
    const float bank = inside * ramp(-width - 0.03F - 0.5F * least, -width + 0.03F, foot);
    const Colour soil = dab.in(Climate::Winter) ? dab.palette.stone * 0.9F
                                                : mix(dab.palette.earth, dab.palette.road, 0.3F + 0.2F * runnels);
    const float showing =
        dab.in(Climate::Winter) ? ramp(-0.9F, 0.1F, runnels + 0.6F * dab.fine + 1.5F * ramp(-0.1F, 0, foot)) : 1;
    dab.coat(soil * (1 + 0.15F * dab.gravel + 0.08F * dab.fine), (0.66F + 0.2F * worn) * bank * showing);
    // The turf overhangs it.
    dab.colour = dab.colour * (1 - 0.22F * bank * worn * ramp(-width + 0.08F, -width, foot));
    dab.bump += bank * worn * 0.022F * runnels;
    dab.slope = dab.slope - outward * (inside * (0.3F * bank + 0.35F * ramp(-0.3F, 0, foot)));
}

} // namespace sandtable::models
