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
    spot.colour = turfOf(spot.palette, dryness - 0.3F * meadow + 0.1F * combed);
    spot.colour = spot.colour * (1 + 0.035F * spot.fine) +
                  spot.colour * Colour{0.17F, 0.15F, 0.11F} * (spot.blades * (0.8F + 0.5F * meadow));
    spot.bump =
        (0.006F * spot.middling + 0.003F * spot.fine + 0.002F * combed) * (0.7F + 1.3F * meadow) + 0.016F * meadow;

    const float worn = site[Trait::Bareness] + barenessOf.at(static_cast<std::size_t>(spot.easel.climate)) +
                       0.26F * spot.ragged + 0.1F * spot.broad;
    spot.coat(spot.palette.dry * (0.96F + 0.13F * spot.blades), 0.5F * ramp(0.25F, 0.5F, worn));
    const float bare = ramp(0.48F, 0.68F, worn);
    spot.coat(mix(spot.palette.earth, spot.palette.road, 0.4F) * (1 + 0.14F * spot.gravel + 0.05F * spot.fine),
              0.72F * bare);
    spot.bump -= 0.01F * bare;
}

void paintSand(Spot& spot, float dryness) {
    const Site& site = spot.site;
    const float drifted =
        ramp(0.12F, -0.25F, site[Trait::Bareness] + 0.08F * spot.ragged) * ramp(0.5F, 0.1F, site[Trait::Height]);
    const float stony = ramp(0.2F, 0.55F, site[Trait::Bareness] + 0.25F * spot.ragged + 0.15F * site[Trait::Meadow]);
    spot.colour =
        turfOf(spot.palette, 0.7F * dryness + 0.35F * drifted) * (1 + spot.gravel * mix(0.07F, 0.015F, drifted));
    spot.coat(spot.palette.earth * (1.1F + 0.22F * spot.gravel + 0.08F * spot.fine), 0.5F * stony);
    // Low dunes with sharp crests, and ripples across them.
    const float downwind = spot.at.x + 0.45F * spot.at.y;
    const float dune = fraction(0.42F * downwind + 1.1F * site[Trait::Meadow] + 2 * site[Trait::Dryness]);
    const float ripple = std::abs(fraction(5.2F * downwind + 0.5F * spot.broad + 5 * site[Trait::Meadow]) - 0.5F);
    spot.bump = mix(0.007F * spot.middling + 0.003F * spot.fine,
                    0.07F * std::min(dune * dune / 0.64F, (1 - dune) / 0.2F) * ramp(-0.3F, 0.4F, site[Trait::Meadow]) +
                        0.016F * ripple * spot.detail(8),
                    drifted);
    // Grass comes up wherever there is water.
    spot.coat(rgb(0x7c884c) * (1 + 0.16F * spot.blades),
              0.7F * ramp(0.75F, 0.15F, site[Land::Water] + 0.35F * spot.ragged - 0.6F * site[Trait::Meadow]));
}

void paintSnow(Spot& spot, float dryness) {
    const Site& site = spot.site;
    spot.colour = turfOf(spot.palette, 0.6F * dryness) * (1 + 0.012F * spot.gravel);
    const float thin = ramp(0.35F, 0.75F, site[Trait::Bareness] + 0.15F * spot.broad + 0.25F * site[Trait::Spur]);
    spot.coat(spot.palette.tuft * (0.9F + 0.2F * spot.fine),
              0.8F * thin * ramp(0.1F, 0.7F, spot.blades + 0.5F * spot.fine + 0.3F * spot.middling));
    const float drift = noise(0.3F * spot.at.x + 0.04F * spot.broad, 0.85F * spot.at.y + site[Trait::Meadow]);
    spot.bump = 0.1F * std::sqrt(drift * drift + 0.004F) +
                0.02F * noise(1.1F * spot.at.x, 3.2F * spot.at.y) * spot.detail(3) + 0.008F * spot.broad +
                0.002F * spot.middling + 0.0008F * spot.fine;
}

/// Bedded rock, with ledges that follow the contours.
Colour rockAt(const Spot& spot, float ledge) {
    return mix(spot.palette.stone, spot.palette.earth, clamped(0.25F + 0.4F * spot.broad)) *
           (0.86F + 0.2F * ledge + 0.1F * spot.fine + 0.08F * spot.gravel);
}
} // namespace

void paintOpenGround(Spot& spot) {
    const Site& site = spot.site;
    const float damp = ramp(
        1.3F, 0, std::min({site[Land::Water], site[Land::Woods] + 0.2F, site[Land::Marsh], site[Land::Bed] + 0.7F}));
    // The higher the drier, so that levels can be told apart by colour alone.
    const float upland = 0.2F * ramp(0, 0.2F, site[Trait::Height]) + 0.17F * std::min(site[Trait::Height], 3.5F);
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
    constexpr std::array rockinessOf{0.F, 0.5F, 0.1F, -0.06F, 0.24F, 0.26F};
    const Site& site = spot.site;
    const float steepness = norm(site.slope());
    const float steep = ramp(0.15F, 0.55F, steepness) * ramp(0.05F, 0.2F, site[Trait::Height]);
    const float bed =
        fraction(4.6F * (site[Trait::Height] + 0.1F * site[Trait::Spur]) + 0.22F * spot.broad + 0.1F * spot.middling);
    const float ledge = (ramp(0, 0.3F, bed) - bed) * spot.detail(3);
    const float exposed = 0.55F * steepness + 0.42F * site[Trait::Spur] + 0.6F * site[Trait::Meadow] +
                          0.2F * spot.ragged + rockinessOf.at(static_cast<std::size_t>(spot.easel.climate));
    const float rock = ramp(0.76F, 0.86F, exposed) * ramp(0.05F, 0.3F, site[Trait::Height]);
    if (spot.in(Climate::Desert)) {
        spot.coat(mix(spot.palette.earth, spot.palette.turf, 0.45F + 0.4F * ledge) * (1 + 0.13F * spot.gravel),
                  0.6F * ramp(0, 0.2F, site[Trait::Height]) * ramp(-0.6F, 0, site[Trait::Spur]));
    } else if (!spot.in(Climate::Winter)) {
        // Sheep walk round a hill, and wear it into steps.
        spot.coat(mix(spot.palette.earth, spot.palette.dry, 0.5F),
                  0.35F * steep * ramp(0.35F, 0.7F, ledge) * ramp(-0.3F, 0.3F, site[Trait::Bareness]));
    }
    spot.coat(rockAt(spot, ledge), rock * (spot.in(Climate::Winter) ? ramp(0.5F, 0.3F, bed) : 0.9F));
    spot.bump += ledge * (0.014F * steep + 0.05F * rock) + rock * (0.03F + 0.018F * spot.middling + 0.007F * spot.fine);
    // A modeller paints the light on a slope as well as letting it fall there.
    const float sunny = std::clamp(0.86F * site[Trait::East] + 0.5F * site[Trait::South], -0.7F, 0.6F);
    spot.colour = spot.colour * (spot.in(Climate::Winter) ? 1 - 0.1F * std::max(0.F, sunny) : 1 + 0.08F * sunny);
}

void paintHillFoot(Spot& spot) {
    const float foot = spot.easel.sites.footAt(spot.at) + 0.03F * spot.ragged;
    const float least = 1.3F / spot.easel.dotsPerInch;
    const float width =
        std::max(least, 0.19F + 0.08F * spot.broad + 0.1F * spot.site[Trait::Meadow] + 0.05F * spot.ragged);
    const float bank = spot.inside(foot) * (1 - spot.inside(foot + width));
    const Colour soil = spot.in(Climate::Winter) || spot.in(Climate::Desert)
                            ? spot.palette.stone * 0.92F
                            : mix(spot.palette.earth, spot.palette.road, 0.42F);
    spot.coat(mix(soil, spot.palette.stone, ramp(0, 0.5F, spot.middling)) *
                  (1 + 0.16F * spot.gravel + 0.12F * spot.fine),
              0.85F * bank);
    spot.colour = spot.colour * (1 - 0.3F * ramp(0.1F + least, 0, foot) * (1 - spot.inside(foot)));
    spot.bump += 0.075F * ramp(0.02F, -width, foot) * ramp(-0.75F, -width, foot) + bank * 0.012F * spot.middling;
}

} // namespace sandtable::models
