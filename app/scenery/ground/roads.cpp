#include "scenery/ground/spot.h"

namespace sandtable::models {

namespace {
/// Setts in fans, between gutters.
void paintStreet(Spot& spot, float edge, float share) {
    const float arc = std::abs(fraction(spot.at.x * 1.6F) - 0.5F);
    const Sett sett =
        settAt(12 * spot.at.x + 0.15F * spot.middling, 15 * (spot.at.y + 0.36F * arc * arc) + 0.15F * spot.fine);
    const float seen = spot.detail(15);
    Colour stone = mix(spot.palette.stone, spot.palette.road, 0.35F + 0.25F * spot.broad + 0.4F * (sett.tone - 0.5F)) *
                   (0.98F + 0.2F * (sett.tone - 0.5F) * spot.detail(8) - 0.26F * mix(0.3F, 1 - sett.face, seen));
    stone = stone * (1 - 0.22F * ramp(0.05F, 0.01F, std::abs(edge + 0.1F)) + 0.14F * spot.inside(-edge - 0.06F));
    spot.coat(stone, share);
    spot.bump = mix(spot.bump, 0.003F * sett.face * seen - 0.02F * ramp(-0.5F, -0.1F, edge), share);
}
} // namespace

void paintRoad(Spot& spot) {
    const Palette& palette = spot.palette;
    const bool winter = spot.in(Climate::Winter);
    const float edge =
        spot.edgeOf(Land::Road) + 0.02F * spot.broad + (winter || spot.in(Climate::Desert) ? 0 : 0.025F * spot.blades);
    // It goes under the water of a ford.
    const float dry = 1 - 0.85F * spot.inside(spot.site[Land::Ford]) * ramp(0.1F, -0.1F, spot.site[Land::Water]);
    const float inside = spot.inside(edge) * dry;
    // Wheels keep their distance from the verge, so the ruts turn each corner.
    const float lane = -spot.site[Land::Road] + 0.025F * spot.broad;
    const float streak = noise(26 * lane, 0.7F * (spot.at.x - spot.at.y) + 0.3F * spot.broad) * spot.detail(20);
    const float rut =
        ramp(0.085F, 0.02F, std::abs(lane - 0.27F)) * (0.7F + 0.4F * spot.site[Trait::Meadow] + 0.2F * spot.broad);
    const float crown = ramp(0.39F, 0.47F, lane + 0.05F * spot.ragged) * ramp(0.62F, 0.52F, lane) *
                        ramp(-0.25F, 0.25F, spot.site[Trait::Bareness] + 0.5F * spot.ragged);

    Colour dirt = palette.road * (1 + 0.08F * spot.site[Trait::Bareness] + 0.04F * spot.broad + 0.055F * streak +
                                  0.03F * spot.middling + spot.gravel * (0.11F - 0.07F * rut));
    dirt = mix(dirt, palette.earth, 0.48F * rut + 0.36F * ramp(-0.11F, 0, edge));
    dirt = mix(dirt, winter ? snow * 0.9F : mix(palette.turf, palette.dry, 0.5F) * (1 + 0.18F * spot.blades),
               0.6F * crown);
    const float verge =
        ramp(0.28F, 0, edge) *
        ramp(-0.05F, 0.1F, std::min({spot.site[Land::Town], spot.site[Land::Water], spot.site[Land::Woods]}));
    spot.coat(palette.dry * (1 + (winter ? 0 : 0.14F) * spot.blades), 0.4F * verge);
    spot.coat(dirt, inside);
    spot.bump = mix(spot.bump, 0.004F * spot.middling + 0.002F * spot.fine + 0.002F * streak - 0.016F * rut,
                    ramp(0.03F, -0.05F, spot.site[Land::Road]) * dry) +
                (winter ? 0.04F : 0.014F) * ramp(0.2F, 0, std::abs(spot.edgeOf(Land::Road) - 0.1F)) * dry *
                    ramp(-0.05F, 0.1F, std::min(spot.site[Land::Town], spot.site[Land::Water]));
    spot.gloss *= 1 - inside;

    if (!spot.in(Climate::Desert) && !winter) {
        const float puddle =
            inside * ramp(0.99F, 1.03F, rut + 0.12F * spot.middling) * static_cast<float>(spot.in(Climate::Temperate));
        spot.coat(rgb(0x767c78), 0.8F * puddle);
    }
    if (spot.site[Land::Town] < 0.05F && (spot.in(Climate::Temperate) || spot.in(Climate::Mediterranean))) {
        paintStreet(spot, spot.site[Land::Road],
                    spot.inside(spot.site[Land::Road]) * spot.inside(spot.site[Land::Town]));
    }
}

} // namespace sandtable::models
