#include "scenery/ground/dab.h"

namespace sandtable::models {

namespace {
/// Setts in fans, between gutters.
void paintStreet(Dab& dab, float edge, float share) {
    const float arc = std::abs(fraction(dab.at.x * 1.6F) - 0.5F);
    const Sett sett =
        settAt(12 * dab.at.x + 0.15F * dab.middling, 15 * (dab.at.y + 0.36F * arc * arc) + 0.15F * dab.fine);
    const float seen = dab.detail(15);
    Colour stone = mix(dab.palette.stone, dab.palette.road, 0.35F + 0.25F * dab.broad + 0.4F * (sett.tone - 0.5F)) *
                   (0.98F + 0.2F * (sett.tone - 0.5F) * dab.detail(8) - 0.26F * mix(0.3F, 1 - sett.face, seen));
    stone = stone * (1 - 0.22F * ramp(0.05F, 0.01F, std::abs(edge + 0.1F)) + 0.14F * dab.inside(-edge - 0.06F));
    dab.coat(stone, share);
    dab.bump = mix(dab.bump, 0.003F * sett.face * seen - 0.02F * ramp(-0.5F, -0.1F, edge), share);
}

/// Where a road runs on to water and no bridge is built, as along a bank or when it is drawn as an outline.
void paintCauseway(Dab& dab) {
    const float edge = dab.site[Land::Road];
    const float over = dab.inside(dab.site[Land::Water] - 0.2F) * (1 - dab.inside(dab.site[Land::Ford]));
    const Sett sett = settAt(8 * dab.at.x, 10 * dab.at.y);
    const float kerb = over * dab.inside(edge) * dab.inside(-edge - 0.14F);
    dab.coat(dab.palette.stone * (1 + 0.2F * sett.tone - 0.2F * (1 - sett.face) * dab.detail(12)), kerb);
    dab.bump += 0.04F * over * ramp(0.1F, 0.02F, std::abs(edge + 0.07F));
    const float shaded = dab.inside(dab.easel.sites.distanceTo(Land::Road, dab.at + toSun * 0.28F));
    dab.sun = mix(dab.sun * (1 - 0.7F * over * shaded), 1.F, dab.inside(edge));
}
} // namespace

void paintBallast(Dab& dab) {
    const float edge = dab.edgeOf(Land::Ballast) + 0.012F * dab.gravel;
    const float inside = dab.inside(edge);
    Colour stones = mix(dab.palette.stone, rgb(0x8c8884), 0.6F) * (1.02F + 0.34F * dab.gravel + 0.1F * dab.fine);
    // Rust and oil stain the middle.
    stones =
        mix(stones, rgb(0x6c5c4c) * (1 + 0.3F * dab.gravel), ramp(-0.15F, -0.45F, edge) * (0.35F + 0.2F * dab.broad));
    if (dab.in(Climate::Winter)) {
        stones = mix(stones, dab.palette.turf, 0.75F * ramp(-0.5F, 0.5F, dab.ragged + 0.6F * dab.broad));
    }
    dab.coat(dab.palette.earth * (0.8F + 0.2F * dab.gravel),
             (dab.in(Climate::Winter) ? 0.2F : 0.6F) * ramp(0.1F, 0, edge));
    dab.coat(stones, inside);
    dab.bump = mix(dab.bump, 0.004F * dab.fine, inside) + 0.06F * ramp(0.03F, -0.16F, edge);
    dab.gloss *= 1 - inside;
}

void paintRoad(Dab& dab) {
    const Palette& palette = dab.palette;
    const bool winter = dab.in(Climate::Winter);
    const float edge =
        dab.edgeOf(Land::Road) + 0.02F * dab.broad + (winter || dab.in(Climate::Desert) ? 0 : 0.025F * dab.blades);
    // It goes under the water of a ford.
    const float dry = 1 - 0.85F * dab.inside(dab.site[Land::Ford]) * ramp(0.1F, -0.1F, dab.site[Land::Water]);
    const float inside = dab.inside(edge) * dry;
    // Wheels keep their distance from the verge, so the ruts turn each corner.
    const float lane = -dab.site[Land::Road] + 0.025F * dab.broad;
    const float streak = noise(26 * lane, 0.7F * (dab.at.x - dab.at.y) + 0.3F * dab.broad) * dab.detail(20);
    const float rut =
        ramp(0.085F, 0.02F, std::abs(lane - 0.27F)) * (0.7F + 0.4F * dab.site[Trait::Meadow] + 0.2F * dab.broad);
    const float crown = ramp(0.39F, 0.47F, lane + 0.05F * dab.ragged) * ramp(0.62F, 0.52F, lane) *
                        ramp(-0.25F, 0.25F, dab.site[Trait::Bareness] + 0.5F * dab.ragged);

    Colour dirt = palette.road * (1 + 0.08F * dab.site[Trait::Bareness] + 0.04F * dab.broad + 0.055F * streak +
                                  0.03F * dab.middling + dab.gravel * (0.11F - 0.07F * rut));
    dirt = mix(dirt, palette.earth, 0.48F * rut + 0.36F * ramp(-0.11F, 0, edge));
    dirt =
        mix(dirt, winter ? snow * 0.9F : mix(palette.turf, palette.dry, 0.5F) * (1 + 0.18F * dab.blades), 0.6F * crown);
    const float verge =
        ramp(0.28F, 0, edge) *
        ramp(-0.05F, 0.1F, std::min({dab.site[Land::Town], dab.site[Land::Water], dab.site[Land::Woods]}));
    dab.coat(palette.dry * (1 + (winter ? 0 : 0.14F) * dab.blades), 0.4F * verge);
    dab.coat(dirt, inside);
    dab.bump = mix(dab.bump, 0.004F * dab.middling + 0.002F * dab.fine + 0.002F * streak - 0.016F * rut,
                   ramp(0.03F, -0.05F, dab.site[Land::Road]) * dry) +
               (winter ? 0.04F : 0.014F) * ramp(0.2F, 0, std::abs(dab.edgeOf(Land::Road) - 0.1F)) * dry *
                   ramp(-0.05F, 0.1F, std::min(dab.site[Land::Town], dab.site[Land::Water]));
    dab.gloss *= 1 - inside;

    if (!dab.in(Climate::Desert) && !winter) {
        const float puddle =
            inside * ramp(0.99F, 1.03F, rut + 0.12F * dab.middling) * static_cast<float>(dab.in(Climate::Temperate));
        dab.coat(rgb(0x767c78), 0.8F * puddle);
    }
    if (dab.site[Land::Water] < 0.25F) {
        paintCauseway(dab);
    }
    if (dab.site[Land::Town] < 0.05F && (dab.in(Climate::Temperate) || dab.in(Climate::Mediterranean))) {
        paintStreet(dab, dab.site[Land::Road], dab.inside(dab.site[Land::Road]) * dab.inside(dab.site[Land::Town]));
    }
}

} // namespace sandtable::models
