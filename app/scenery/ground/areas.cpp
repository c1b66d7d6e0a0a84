// The floors of woods, towns, rough ground and fieldworks. Each is a base laid on the table, with a true edge.
#include "scenery/ground/spot.h"

namespace sandtable::models {

namespace {
/// A bevel with a pale rim and a dark line outside it, which shows in sun and in shade.
void paintBaseEdge(Spot& spot, float edge, Colour rim) {
    const float width = std::max(0.085F, 1.1F / spot.easel.dotsPerInch);
    const float inside = spot.inside(edge);
    spot.coat(rim * (1 + 0.14F * spot.gravel),
              (spot.in(Climate::Winter) ? 0.35F : 0.8F) * inside *
                  ramp(-3.6F * width, -0.2F * width, edge + 0.12F * spot.ragged + 0.07F * spot.broad));
    spot.colour = spot.colour * (1 - (spot.in(Climate::Winter) ? 0.08F : 0.26F) * (1 - inside) * ramp(width, 0, edge));
    spot.bump += 0.016F * ramp(0.01F, -width, edge);
}
} // namespace

void paintWoodFloor(Spot& spot) {
    const Palette& palette = spot.palette;
    const float edge = spot.edgeOf(Land::Woods);
    const Parcel* parcel = spot.easel.sites.parcelAt(spot.at);
    const bool tended = parcel != nullptr && parcel->scene == Scene::Orchard;
    const float green =
        ramp(-0.1F, 0.4F, spot.site[Trait::Meadow] + 0.4F * spot.broad + 0.4F * spot.ragged + (tended ? 0.45F : 0));
    Colour floor = mix(palette.woodFloor, palette.earth * Colour{1.1F, 0.96F, 0.76F}, clamped(0.35F + spot.ragged)) *
                   (1 + 0.26F * spot.gravel);
    const Colour moss = spot.in(Climate::Winter) ? palette.lush * 0.97F
                                                 : mix(palette.leaves[0], palette.lush, 0.5F) *
                                                       ((tended ? 1.05F : 0.9F) + 0.2F * spot.blades);
    floor = mix(floor, moss,
                spot.in(Climate::Winter) ? (0.62F + 0.36F * green) * ramp(0.1F, -0.45F, edge + 0.2F * spot.ragged)
                                         : 0.7F * green);
    spot.coat(floor, spot.inside(edge));
    spot.bump += spot.inside(edge) * (0.01F * spot.middling + 0.004F * spot.fine);
    paintBaseEdge(spot, edge,
                  spot.in(Climate::Winter) || spot.in(Climate::Desert) ? palette.earth * 0.95F
                                                                       : mix(palette.earth, palette.road, 0.3F));
}

void paintYards(Spot& spot) {
    const Palette& palette = spot.palette;
    const float edge = spot.site[Land::Town] + 0.02F * spot.ragged;
    Colour yard =
        mix(palette.road, palette.earth, 0.52F + 0.16F * spot.broad + 0.1F * spot.middling) * (1 + 0.13F * spot.gravel);
    // Grass comes back where nobody walks, but never at the edge, which must be plain to see.
    const float unworn =
        ramp(-0.05F, 0.35F,
             0.5F * spot.site[Trait::Meadow] + 0.35F * spot.broad + 0.4F * spot.ragged + 0.1F * spot.blades) *
        ramp(0.25F, 0.8F, spot.site[Land::Road] + 0.2F * spot.ragged) * ramp(-0.2F, -0.5F, edge + 0.1F * spot.ragged);
    if (spot.in(Climate::Winter)) {
        yard = mix(yard * 1.1F, palette.turf,
                   clamped(0.42F + 0.25F * spot.ragged + 0.08F * spot.gravel +
                           (0.2F + 0.4F * unworn + 0.2F * spot.broad) * ramp(0, -0.8F, edge)));
    } else if (spot.in(Climate::Desert)) {
        yard = yard * Colour{0.95F, 0.89F, 0.84F};
    } else {
        yard = mix(yard, mix(palette.turf, palette.lush, 0.3F + 0.3F * spot.broad) * (1 + 0.16F * spot.blades),
                   0.85F * unworn);
    }
    if (spot.in(Climate::Temperate) || spot.in(Climate::Mediterranean)) {
        const Sett flag = settAt(7 * spot.at.x, 9 * spot.at.y);
        const float paved = ramp(0.6F, 0.5F, spot.site[Land::Road] + 0.5F * flag.tone + 0.15F * spot.broad);
        yard = mix(yard,
                   mix(palette.stone, palette.road, 0.55F) *
                       (0.86F + 0.14F * flag.tone - 0.16F * (1 - flag.face) * spot.detail(14)),
                   paved);
    }
    spot.coat(yard, spot.inside(edge));
    spot.bump = mix(spot.bump, 0.005F * spot.middling + 0.002F * spot.fine + 0.008F * unworn, spot.inside(edge));
    paintBaseEdge(
        spot, edge,
        mix(palette.road, palette.earth, spot.in(Climate::Winter) || spot.in(Climate::Desert) ? 0.8F : 0.42F));
}

void paintRough(Spot& spot) {
    const Palette& palette = spot.palette;
    const float edge = spot.edgeOf(Land::Rough);
    const float inside = spot.inside(edge);
    const float broken = spot.broad + 0.8F * spot.ragged;
    Colour ground = mix(palette.earth * 1.06F, palette.stone, ramp(-0.3F, 0.6F, broken)) *
                    (1 + 0.3F * spot.gravel + 0.1F * spot.fine);
    const Colour heath =
        spot.in(Climate::Winter) ? palette.turf
        : spot.in(Climate::Temperate)
            ? mix(rgb(0x5c6438), rgb(0x745660), ramp(0, 0.4F, spot.middling)) * (1 + 0.2F * spot.blades)
            : palette.lush * (0.85F + 0.2F * spot.blades);
    ground = mix(ground, heath,
                 0.85F * ramp(spot.in(Climate::Winter) ? 0.3F : -0.05F, -0.35F, broken) * ramp(-0.05F, -0.25F, edge));
    spot.coat(ground, inside);
    spot.bump += inside * ramp(0, -0.3F, edge) * (0.05F * spot.broad + 0.018F * spot.middling + 0.007F * spot.fine);
    paintBaseEdge(spot, edge, mix(palette.earth, palette.stone, 0.5F) * 0.92F);
}

void paintTrench(Spot& spot) {
    const Palette& palette = spot.palette;
    const float edge = spot.edgeOf(Land::Spoil);
    const float cut = spot.site[Land::Cut] + 0.012F * spot.ragged;
    Colour spoil = mix(palette.earth, palette.road, 0.22F + 0.2F * spot.middling) * (1 + 0.2F * spot.gravel);
    if (spot.in(Climate::Winter)) {
        spoil = mix(spoil, palette.turf, 0.55F * ramp(-0.3F, 0.5F, spot.ragged));
    }
    spot.coat(spoil, spot.inside(edge));
    spot.coat(palette.earth * (0.66F + 0.12F * spot.gravel), spot.inside(cut));
    spot.bump += ramp(0.02F, -0.25F, edge) * (0.07F + 0.012F * spot.middling) - 0.09F * ramp(0.03F, -0.07F, cut);
    if (cut < 0.05F) {
        spot.sun *= 1 - 0.85F * spot.inside(cut) *
                            ramp(-0.04F, 0.02F, spot.easel.sites.distanceTo(Land::Cut, spot.at + toSun * 0.2F));
    }
}

void paintBed(Spot& spot) {
    const float inside = spot.inside(spot.edgeOf(Land::Bed) - 0.03F);
    spot.coat(spot.palette.earth * (0.86F + 0.2F * spot.gravel), inside * (spot.in(Climate::Winter) ? 0.25F : 0.55F));
    spot.bump += 0.02F * ramp(0.1F, -0.1F, spot.site[Land::Bed]);
}

} // namespace sandtable::models
