// Grass, sand and snow, on the flat and on hills.
#include "scenery/ground/spot.h"

namespace sandtable::models {

namespace {
Colour turfOf(const Palette& palette, float dryness) {
    return dryness < 0 ? mix(palette.turf, palette.lush, clamped(-1.3F * dryness))
                       : mix(palette.turf, palette.dry, clamped(1.2F * dryness));
}

void paintGrass(Spot& spot, float dryness) {
    constexpr std::array barenessOf{-0.06F, 0.F, 0.F, -0.08F, 0.14F, 0.16F};
    const Site& site = spot.site;
    const float meadow =
        ramp(0.04F, 0.2F, site[Trait::Meadow] + 0.26F * spot.ragged - 0.4F * site[Trait::Dryness] - 0.08F);
    // The wind combs long grass into streaks.
    const float combed =
        noise(1.6F * spot.at.x + 2.2F * spot.at.y + spot.broad, 9 * spot.at.y - 5 * spot.at.x) * spot.detail(10);
    spot.colour = turfOf(spot.palette, dryness - 0.3F * meadow + 0.12F * combed + 0.08F * spot.blades);
    spot.colour = spot.colour * (1 + 0.05F * spot.fine) +
                  spot.colour * Colour{0.16F, 0.135F, 0.1F} * (spot.blades * (0.8F + 0.5F * meadow));
    spot.bump = (0.006F * spot.middling + 0.003F * spot.fine + 0.002F * combed) * (0.7F + 1.3F * meadow) +
                0.005F * meadow + 0.012F * spot.broad;

    const float worn = site[Trait::Bareness] + barenessOf.at(static_cast<std::size_t>(spot.easel.climate)) +
                       0.26F * spot.ragged + 0.1F * spot.broad - 0.06F * spot.blades;
    spot.coat(spot.palette.dry * (0.96F + 0.13F * spot.blades), 0.5F * ramp(0.25F, 0.5F, worn));
    const float bare = ramp(0.48F, 0.68F, worn);
    spot.coat(mix(spot.palette.earth, spot.palette.road, 0.4F) * (1 + 0.14F * spot.gravel + 0.05F * spot.fine),
              0.72F * bare);
    spot.bump -= 0.01F * bare;
}

void paintSand(Spot& spot, float dryness) {
    const Site& site = spot.site;
    const float drifted =
        ramp(0.2F, -0.35F, site[Trait::Bareness] + 0.08F * spot.ragged) * ramp(0.5F, 0.1F, site[Trait::Height]);
    const float stony = ramp(0.2F, 0.55F, site[Trait::Bareness] + 0.25F * spot.ragged + 0.15F * site[Trait::Meadow]);
    spot.colour =
        turfOf(spot.palette, 0.7F * dryness + 0.35F * drifted) * (1 + spot.gravel * mix(0.07F, 0.015F, drifted));
    spot.coat(spot.palette.earth * (1.1F + 0.22F * spot.gravel + 0.08F * spot.fine), 0.5F * stony);
    // Low dunes with sharp crests, and ripples across them.
    const float downwind = spot.at.x + 0.45F * spot.at.y;
    const float dune = fraction(0.5F * downwind + 0.3F * site[Trait::Meadow] + 0.9F * noise(spot.at, 0.27F));
    const float ripple = std::abs(fraction(5.2F * downwind + 0.4F * spot.broad + 2.5F * site[Trait::Meadow]) - 0.5F);
    spot.bump = mix(0.007F * spot.middling + 0.003F * spot.fine,
                    0.09F * std::min(dune * dune / 0.64F, (1 - dune) / 0.2F) * ramp(-0.6F, 0.5F, site[Trait::Meadow]) +
                        0.022F * ripple * spot.detail(8),
                    drifted);
    // Grass comes up wherever there is water.
    spot.coat(rgb(0x7c884c) * (1 + 0.16F * spot.blades),
              0.7F * ramp(0.75F, 0.15F, site[Land::Water] + 0.35F * spot.ragged - 0.6F * site[Trait::Meadow]));
}

void paintSnow(Spot& spot, float dryness) {
    const Site& site = spot.site;
    spot.colour = turfOf(spot.palette, 0.6F * dryness) * (1 + 0.02F * spot.gravel);
    const float thin = ramp(0.35F, 0.75F, site[Trait::Bareness] + 0.15F * spot.broad + 0.25F * site[Trait::Spur]);
    spot.coat(spot.palette.tuft * (0.9F + 0.2F * spot.fine),
              0.55F * thin * ramp(0, 1, spot.blades + 0.5F * spot.fine + 0.3F * spot.middling));
    const float drift = noise(0.3F * spot.at.x + 0.04F * spot.broad, 0.85F * spot.at.y + site[Trait::Meadow]);
    spot.bump = 0.125F * std::sqrt(drift * drift + 0.003F) +
                0.03F * noise(1.1F * spot.at.x, 3.2F * spot.at.y) * spot.detail(3) + 0.008F * spot.broad +
                0.004F * spot.middling + 0.0014F * spot.fine;
}

/// Bedded rock, with ledges that follow the contours.
Colour rockAt(const Spot& spot, float ledge) {
    return mix(spot.palette.stone, spot.palette.earth, clamped(0.25F + 0.4F * spot.broad)) *
           (0.92F + 0.2F * ledge + 0.1F * spot.fine + 0.08F * spot.gravel);
}
} // namespace

void paintOpenGround(Spot& spot) {
    const Site& site = spot.site;
    const float damp = ramp(
        1.3F, 0, std::min({site[Land::Water], site[Land::Woods] + 0.2F, site[Land::Marsh], site[Land::Bed] + 0.7F}));
    // The higher the drier, so that levels can be told apart by colour alone.
    const float upland = 0.12F * ramp(0, 0.2F, site[Trait::Height]) + 0.15F * std::min(site[Trait::Height], 4.F);
    const float dryness = site[Trait::Dryness] * (0.85F - 0.6F * clamped(upland * 2)) + 0.1F * spot.broad +
                          0.16F * spot.ragged + upland + 0.42F * site[Trait::Spur] - 0.5F * damp;
    if (spot.in(Climate::Desert)) {
        paintSand(spot, dryness);
    } else if (spot.in(Climate::Winter)) {
        paintSnow(spot, dryness);
    } else {
        paintGrass(spot, dryness);
    }
}

void paintHill(Spot& spot) {
    constexpr std::array rockinessOf{0.1F, 0.42F, 0.14F, 0.F, 0.26F, 0.28F};
    const Site& site = spot.site;
    const bool winter = spot.in(Climate::Winter);
    const float raised = ramp(0.02F, 0.25F, site[Trait::Height]);
    const float steepness = norm(site.slope());
    const float steep = ramp(0.15F, 0.55F, steepness) * raised;
    const float bed =
        fraction(3.4F * (site[Trait::Height] + 0.16F * site[Trait::Spur]) + 0.25F * spot.broad + 0.12F * spot.middling);
    const float ledge = (ramp(0, 0.3F, bed) - bed) * spot.detail(3);
    const float exposed = 0.5F * steepness + 0.42F * site[Trait::Spur] + 0.6F * site[Trait::Meadow] +
                          0.12F * spot.broad + 0.14F * spot.ragged +
                          rockinessOf.at(static_cast<std::size_t>(spot.easel.climate));
    const float rock = ramp(0.84F, 0.92F, exposed) * raised;
    if (spot.in(Climate::Desert)) {
        // The top weathers into shelves.
        const float shelves =
            site[Trait::Meadow] + 0.6F * site[Trait::Bareness] + 0.1F * spot.broad + 0.05F * spot.ragged;
        const float shelf = ramp(-0.32F, -0.24F, shelves) + ramp(0, 0.08F, shelves) + ramp(0.3F, 0.38F, shelves);
        spot.coat(mix(spot.palette.earth, spot.palette.stone, 0.5F + 0.5F * spot.broad) *
                      (1.06F + 0.13F * spot.gravel + 0.1F * ledge),
                  raised * (0.34F + 0.14F * shelf) * ramp(-0.9F, -0.1F, site[Trait::Spur]));
        spot.bump += raised * (0.045F * shelf + 0.008F * spot.middling);
    } else if (!winter) {
        // Sheep walk round a hill, and wear it into steps.
        spot.coat(mix(spot.palette.earth, spot.palette.dry, 0.5F),
                  0.4F * steep * ramp(0.35F, 0.7F, ledge) * ramp(-0.4F, 0.2F, site[Trait::Bareness]));
    }
    if (exposed > 0.7F) {
        const float fissure =
            ramp(0.1F, 0, std::abs(noise(spot.at + Vec{spot.fine, spot.middling} * 0.03F, 3.3F))) * spot.detail(9);
        spot.colour = spot.colour *
                      (1 - (winter || spot.in(Climate::Desert) ? 0.05F : 0.2F) * raised * ramp(0.72F, 0.85F, exposed));
        spot.coat(rockAt(spot, ledge) * (1 - 0.3F * fissure),
                  rock * (winter ? ramp(0.6F, 0.4F, bed + 0.2F * spot.fine) : 0.94F));
        spot.bump += rock * (0.04F + 0.05F * ledge + 0.02F * spot.middling + 0.007F * spot.fine - 0.012F * fissure);
    }
    spot.bump += ledge * steep * (winter ? 0.004F : 0.02F);
    // A modeller paints the light on a slope as well as letting it fall there, and washes its hollows.
    const float sunny = std::clamp(0.86F * site[Trait::East] + 0.5F * site[Trait::South], -0.5F, 0.7F);
    spot.colour =
        spot.colour * (winter ? 1 + 0.05F * site[Trait::Spur]
                              : 1 + (spot.in(Climate::Desert) ? 0.24F : 0.15F) * sunny + 0.15F * site[Trait::Spur]);
}

void paintHillFoot(Spot& spot) {
    const Sites& sites = spot.easel.sites;
    const float exact = sites.footAt(spot.at);
    const float foot = exact + 0.03F * spot.ragged;
    const float least = 1.2F / spot.easel.dotsPerInch;
    const float inside = spot.inside(foot);
    spot.colour =
        spot.colour * (1 - (1 - inside) * (0.2F * ramp(0.6F, 0, foot) + 0.26F * ramp(0.05F + least, 0, foot)));
    if (inside <= 0) {
        return;
    }
    // A worn bank. Its lower edge is the outline, and it reaches raggedly up the slope, so it is no path or wall.
    const Vec outward = normalised({sites.footAt(spot.at + Vec{0.1F}) - sites.footAt(spot.at - Vec{0.1F}),
                                    sites.footAt(spot.at + Vec{0, 0.1F}) - sites.footAt(spot.at - Vec{0, 0.1F})});
    const Vec below = spot.at - outward * (0.8F * exact);
    const float runnels = noise(below, 3.4F) * spot.detail(3.4F) + 0.6F * noise(below, 8.5F) * spot.detail(8.5F);
    const float worn = ramp(-0.5F, 0.7F, noise(below, 0.75F) + 0.5F * spot.site[Trait::Meadow]);
    const float width = std::max(least, 0.1F + worn * (0.42F + 0.16F * runnels) + 0.05F * spot.ragged);
    const float bank = inside * ramp(-width - 0.03F - 0.5F * least, -width + 0.03F, foot);
    const Colour soil = spot.in(Climate::Winter) ? spot.palette.stone * 0.9F
                                                 : mix(spot.palette.earth, spot.palette.road, 0.3F + 0.2F * runnels);
    const float showing =
        spot.in(Climate::Winter) ? ramp(-0.9F, 0.1F, runnels + 0.6F * spot.fine + 1.5F * ramp(-0.1F, 0, foot)) : 1;
    spot.coat(soil * (1 + 0.15F * spot.gravel + 0.08F * spot.fine), (0.66F + 0.2F * worn) * bank * showing);
    // The turf overhangs it.
    spot.colour = spot.colour * (1 - 0.22F * bank * worn * ramp(-width + 0.08F, -width, foot));
    spot.bump += bank * worn * 0.022F * runnels;
    spot.slope = spot.slope - outward * (inside * (0.3F * bank + 0.35F * ramp(-0.3F, 0, foot)));
}

} // namespace sandtable::models
