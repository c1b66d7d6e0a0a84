#include "scenery/ground/spot.h"

namespace sandtable::models {

namespace {
constexpr Colour skyInWater = rgb(0xa4c8d8);

Colour shingleAt(const Spot& spot) {
    return mix(spot.palette.road, spot.palette.stone, 0.5F + 0.4F * spot.middling) * (0.94F + 0.3F * spot.gravel);
}

/// Ice with snow blown over it, and leads of black water away from the bank.
Colour frozen(const Spot& spot, float depth, float shore) {
    const float crack = ramp(0.035F, 0, std::abs(mottle(spot.at, 1.3F, 3))) * spot.detail(12);
    const float blown = ramp(0, 0.9F, noise(0.8F * spot.at.x, 3 * spot.at.y) + 0.4F * spot.ragged);
    Colour ice = mix(spot.palette.shallows, spot.palette.deeps, clamped(0.12F + 0.55F * depth + 0.12F * spot.broad));
    ice = mix(ice, snow * 0.92F,
              clamped(0.4F * crack + 0.3F * blown + 0.6F * ramp(-0.09F, 0, shore + 0.04F * spot.ragged)));
    const float open =
        std::max(shore + 0.45F, 0.2F * (mottle(spot.at, 0.9F, 3) - 0.12F) + 0.08F * ramp(-0.8F, -1.3F, shore) - 0.1F) +
        0.05F * spot.broad + 0.02F * spot.middling;
    ice = mix(ice, snow * 0.9F, 0.45F * ramp(0.04F, 0, open));
    return mix(ice, spot.palette.deeps * (0.7F + 0.06F * spot.middling), spot.inside(open));
}

Colour running(Spot& spot, float depth, float shore, float wet) {
    const float ford = ramp(0.1F, -0.1F, spot.site[Land::Ford]);
    // The current draws its lines along the bank. Out of reach of one, the wind makes them.
    const float sheltered = ramp(-1.25F, -0.8F, shore);
    const float across = shore + 0.05F * spot.broad + 0.012F * spot.middling;
    const float current = noise(13 * across, 0.9F * (spot.at.x + spot.at.y) + 0.5F * spot.broad) * spot.detail(11);
    const float breeze =
        0.6F * noise(3.2F * spot.at.x + spot.broad, 9 * spot.at.y + 1.2F * spot.broad) * spot.detail(8) +
        0.5F * noise(9 * spot.at.x + spot.middling, 24 * spot.at.y + spot.middling) * spot.detail(22);
    const float ripple = 0.6F * current * sheltered + breeze * (1 - 0.35F * sheltered);

    const Colour bed = shingleAt(spot) * Colour{0.74F, 0.82F, 0.72F};
    Colour water = mix(bed, spot.palette.shallows, clamped(0.3F + 1.5F * depth));
    water = mix(water, spot.palette.deeps, ramp(0.02F, 0.85F, depth + 0.14F * spot.broad * depth + 0.14F));
    const float sheen = ramp(-0.5F, 0.6F, spot.site[Trait::Meadow]);
    water = mix(water, skyInWater, ramp(-0.35F, 0.9F, ripple) * (0.12F + 0.22F * sheen + 0.25F * ford));
    const float wavelet = noise(17 * spot.at.x + 2 * ripple, 44 * spot.at.y + 3 * ripple) * spot.detail(38);
    water = water * (1 + 0.06F * wavelet);
    water =
        mix(water, rgb(0xf0f8f4),
            0.65F * ramp(0.95F - 0.15F * sheen - 0.6F * ford, 1.15F - 0.3F * ford, 0.75F * ripple + 0.55F * wavelet));
    water = mix(water, rgb(0xd8e4dc),
                0.4F * ramp(0.03F, 0.008F, std::abs(shore + 0.03F + 0.012F * spot.fine)) *
                    ramp(-0.4F, 0.3F, spot.broad) * spot.detail(25));
    spot.bump = mix(spot.bump, 0.004F * ripple - 0.07F, wet);
    return water;
}
} // namespace

void paintMarsh(Spot& spot) {
    const bool winter = spot.in(Climate::Winter);
    const float edge = spot.edgeOf(Land::Marsh);
    const float inside = spot.inside(edge);
    const float pools = std::max(0.3F * (marshHeightAt(spot.at) + 0.03F * spot.ragged), edge + 0.22F);
    const Colour sedge =
        winter ? mix(snow * 0.86F, spot.palette.tuft,
                     0.1F + 0.55F * ramp(-0.4F, 1, spot.ragged + 0.6F * spot.broad + 0.5F * spot.blades))
               : mix(rgb(0x44582e), rgb(0x848440), clamped(0.42F + 0.5F * spot.ragged + 0.4F * spot.broad)) *
                     (1 + 0.2F * spot.blades);
    spot.coat(sedge, inside);
    const Colour mud = spot.palette.earth * (0.66F + 0.1F * spot.gravel);
    spot.coat(mud, inside * (winter ? 0.35F : 1) *
                       std::max(0.7F * ramp(-0.16F, -0.02F, edge), 0.6F * ramp(0.035F, 0, pools)));
    Colour pool = winter ? frozen(spot, 0.3F, std::max(-0.15F, 2 * pools))
                         : mix(mix(rgb(0x38483a), spot.palette.deeps, 0.6F * ramp(0, -0.1F, pools)), skyInWater,
                               0.14F + 0.12F * spot.broad);
    if (!winter) {
        pool =
            mix(pool, rgb(0x7c9444), 0.8F * ramp(0.45F, 0.6F, spot.middling + 0.4F * spot.gravel + 0.3F * spot.broad));
    }
    const float wet = spot.inside(3 * pools);
    spot.coat(pool, wet);
    spot.bump = mix(spot.bump + inside * 0.012F * spot.middling, -0.02F, ramp(0.03F, -0.01F, pools));
    spot.gloss = 0.3F * wet;
}

void paintFord(Spot& spot) {
    const float inside = spot.inside(spot.edgeOf(Land::Ford));
    spot.coat(shingleAt(spot),
              inside * (0.55F + 0.45F * ramp(0.7F, 0.1F, spot.site[Land::Water] + 0.3F * spot.ragged)));
    spot.bump = mix(spot.bump, 0.003F * spot.fine - 0.02F, inside);
}

void paintWater(Spot& spot) {
    const Site& site = spot.site;
    const bool winter = spot.in(Climate::Winter);
    const float shore = site[Land::Water] + 0.025F * spot.broad + 0.018F * spot.middling;
    const float ford = ramp(0.3F, -0.12F, site[Land::Ford] + 0.1F * spot.middling);
    // In places a beach, and in others a cut bank.
    const float beach = ramp(-0.15F, 0.25F, site[Trait::Meadow]);
    const float width = 0.12F + 0.1F * beach + 0.05F * spot.ragged;
    const Colour bank = mix(spot.palette.earth * (0.9F + 0.2F * spot.gravel), shingleAt(spot), std::max(beach, ford));
    spot.coat(bank, spot.inside(shore - width) * (winter ? 0.6F * ramp(0.1F, 0.02F, shore) : 0.92F));
    spot.colour = spot.colour * (1 - 0.3F * ramp(0.06F, 0, shore));
    spot.bump -= 0.07F * ramp(width + 0.1F, 0, shore);

    const float wet = spot.inside(shore);
    if (wet <= 0) {
        return;
    }
    const float depth = ramp(0.25F, -1.2F, shore) * 1.15F * (1 - 0.7F * ford);
    if (winter && ford < 0.5F) {
        spot.coat(frozen(spot, depth, shore), wet);
        spot.bump = mix(spot.bump, -0.07F, wet);
    } else {
        spot.coat(running(spot, depth, shore, wet), wet);
    }
    spot.gloss = 0.3F * wet;
    spot.slope = spot.slope * (1 - 0.8F * wet);
    if (shore > -0.25F) {
        spot.sun *= 1 - 0.5F * wet * (1 - ford) *
                            ramp(-0.04F, 0.04F, spot.easel.sites.distanceTo(Land::Water, spot.at + toSun * 0.14F));
    }
}

} // namespace sandtable::models
