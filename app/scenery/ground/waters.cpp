#include "scenery/ground/dab.h"

namespace sandtable::models {

namespace {
constexpr Colour skyInWater = rgb(0xa4c8d8);

Colour shingleAt(const Dab& dab) {
    return mix(dab.palette.road, dab.palette.stone, 0.5F + 0.4F * dab.middling) * (0.94F + 0.3F * dab.gravel);
}

/// Ice with snow blown over it, and leads of black water away from the bank.
Colour frozen(const Dab& dab, float depth, float shore) {
    const float crack = ramp(0.035F, 0, std::abs(mottle(dab.at, 1.3F, 3))) * dab.detail(12);
    const float blown = ramp(0, 0.9F, noise(0.8F * dab.at.x, 3 * dab.at.y) + 0.4F * dab.ragged);
    Colour ice = mix(dab.palette.shallows, dab.palette.deeps, clamped(0.24F + 0.55F * depth + 0.12F * dab.broad));
    ice = mix(ice, snow * 0.92F,
              clamped(0.4F * crack + 0.3F * blown + 0.6F * ramp(-0.09F, 0, shore + 0.04F * dab.ragged)));
    const float open =
        std::max(shore + 0.45F, 0.2F * (mottle(dab.at, 0.9F, 3) - 0.12F) + 0.04F * ramp(-0.8F, -1.3F, shore) - 0.09F) +
        0.05F * dab.broad + 0.02F * dab.middling;
    ice = mix(ice, snow * 0.9F, 0.45F * ramp(0.04F, 0, open));
    return mix(ice, dab.palette.deeps * (0.7F + 0.06F * dab.middling), dab.inside(open));
}

Colour running(Dab& dab, float depth, float shore, float wet) {
    const float ford = ramp(0.1F, -0.1F, dab.site[Land::Ford]);
    // The current draws its lines along the bank. Out of reach of one, the wind makes them.
    const float sheltered = ramp(-1.25F, -0.8F, shore);
    const float across = shore + 0.05F * dab.broad + 0.012F * dab.middling;
    const float current = noise(13 * across, 0.9F * (dab.at.x + dab.at.y) + 0.5F * dab.broad) * dab.detail(11);
    const float breeze = 0.6F * noise(3.2F * dab.at.x + dab.broad, 9 * dab.at.y + 1.2F * dab.broad) * dab.detail(8) +
                         0.5F * noise(9 * dab.at.x + dab.middling, 24 * dab.at.y + dab.middling) * dab.detail(22);
    const float ripple = 0.6F * current * sheltered + breeze * (1 - 0.35F * sheltered);

    const Colour bed = shingleAt(dab) * Colour{0.74F, 0.82F, 0.72F};
    Colour water = mix(bed, dab.palette.shallows, clamped(0.3F + 1.5F * depth));
    water = mix(water, dab.palette.deeps, ramp(0.02F, 0.85F, depth + 0.14F * dab.broad * depth + 0.14F));
    const float sheen = ramp(-0.5F, 0.6F, dab.site[Trait::Meadow]);
    water = mix(water, skyInWater, ramp(-0.35F, 0.9F, ripple) * (0.12F + 0.22F * sheen + 0.25F * ford));
    const float wavelet = noise(17 * dab.at.x + 2 * ripple, 44 * dab.at.y + 3 * ripple) * dab.detail(38);
    water = water * (1 + 0.06F * wavelet);
    water =
        mix(water, rgb(0xf0f8f4),
            0.65F * ramp(0.95F - 0.15F * sheen - 0.6F * ford, 1.15F - 0.3F * ford, 0.75F * ripple + 0.55F * wavelet));
    water = mix(water, rgb(0xd8e4dc),
                0.4F * ramp(0.03F, 0.008F, std::abs(shore + 0.03F + 0.012F * dab.fine)) * ramp(-0.4F, 0.3F, dab.broad) *
                    dab.detail(25));
    dab.bump = mix(dab.bump, 0.004F * ripple - 0.07F, wet);
    return water;
}
} // namespace

void paintMarsh(Dab& dab) {
    const bool winter = dab.in(Climate::Winter);
    const float edge = dab.edgeOf(Land::Marsh);
    const float inside = dab.inside(edge);
    const float pools = std::max(0.3F * (marshHeightAt(dab.at) + 0.03F * dab.ragged), edge + 0.22F);
    const Colour sedge =
        winter ? mix(snow * 0.86F, dab.palette.tuft,
                     0.1F + 0.55F * ramp(-0.4F, 1, dab.ragged + 0.6F * dab.broad + 0.5F * dab.blades))
               : mix(rgb(0x44582e), rgb(0x848440), clamped(0.42F + 0.5F * dab.ragged + 0.4F * dab.broad)) *
                     (1 + 0.2F * dab.blades);
    dab.coat(sedge, inside);
    const Colour mud = dab.palette.earth * (0.66F + 0.1F * dab.gravel);
    dab.coat(mud, inside * (winter ? 0.35F : 1) *
                      std::max(0.7F * ramp(-0.16F, -0.02F, edge), 0.6F * ramp(0.035F, 0, pools)));
    Colour pool = winter ? frozen(dab, 0.3F, std::max(-0.15F, 2 * pools))
                         : mix(mix(rgb(0x38483a), dab.palette.deeps, 0.6F * ramp(0, -0.1F, pools)), skyInWater,
                               0.14F + 0.12F * dab.broad);
    if (!winter) {
        pool = mix(pool, rgb(0x7c9444), 0.8F * ramp(0.45F, 0.6F, dab.middling + 0.4F * dab.gravel + 0.3F * dab.broad));
    }
    const float wet = dab.inside(3 * pools);
    dab.coat(pool, wet);
    dab.bump = mix(dab.bump + inside * 0.012F * dab.middling, -0.02F, ramp(0.03F, -0.01F, pools));
    dab.gloss = 0.3F * wet;
}

void paintFord(Dab& dab) {
    const float inside = dab.inside(dab.edgeOf(Land::Ford));
    dab.coat(shingleAt(dab), inside * (0.55F + 0.45F * ramp(0.7F, 0.1F, dab.site[Land::Water] + 0.3F * dab.ragged)));
    dab.bump = mix(dab.bump, 0.003F * dab.fine - 0.02F, inside);
}

void paintWater(Dab& dab) {
    const Site& site = dab.site;
    const bool winter = dab.in(Climate::Winter);
    const float shore = site[Land::Water] + 0.025F * dab.broad + 0.018F * dab.middling;
    const float ford = ramp(0.3F, -0.12F, site[Land::Ford] + 0.1F * dab.middling);
    // In places a beach, and in others a cut bank.
    const float beach = ramp(-0.15F, 0.25F, site[Trait::Meadow]);
    const float width = 0.12F + 0.1F * beach + 0.05F * dab.ragged;
    const Colour bank = mix(dab.palette.earth * (0.9F + 0.2F * dab.gravel), shingleAt(dab), std::max(beach, ford));
    dab.coat(bank, dab.inside(shore - width) * (winter ? 0.6F * ramp(0.1F, 0.02F, shore) : 0.92F));
    dab.colour = dab.colour * (1 - 0.3F * ramp(0.06F, 0, shore));
    dab.bump -= 0.07F * ramp(width + 0.1F, 0, shore);

    const float wet = dab.inside(shore);
    if (wet <= 0) {
        return;
    }
    const float depth = ramp(0.25F, -1.2F, shore) * 1.15F * (1 - 0.7F * ford);
    if (winter && ford < 0.5F) {
        dab.coat(frozen(dab, depth, shore), wet);
        dab.bump = mix(dab.bump, -0.07F, wet);
    } else {
        dab.coat(running(dab, depth, shore, wet), wet);
    }
    dab.gloss = 0.3F * wet;
    dab.slope = dab.slope * (1 - 0.8F * wet);
    if (shore > -0.25F) {
        dab.sun *= 1 - 0.5F * wet * (1 - ford) *
                           ramp(-0.04F, 0.04F, dab.easel.sites.distanceTo(Land::Water, dab.at + toSun * 0.14F));
    }
}

} // namespace sandtable::models
