// The floors of woods, towns, rough ground and fieldworks. Each is a base laid on the table, with a true edge.
#include "scenery/ground/dab.h"
#include "scenery/minefields.h"

namespace sandtable::models {

namespace {
/// A bevel with a pale rim and a dark line outside it, which shows in sun and in shade.
void paintBaseEdge(Dab& dab, float edge, Colour rim) {
    const float width = std::max(0.085F, 1.1F / dab.easel.dotsPerInch);
    const float inside = dab.inside(edge);
    dab.coat(rim * (1 + 0.14F * dab.gravel),
             (dab.in(Climate::Winter) ? 0.35F : 0.8F) * inside *
                 ramp(-3.6F * width, -0.2F * width, edge + 0.12F * dab.ragged + 0.07F * dab.broad));
    dab.colour = dab.colour * (1 - (dab.in(Climate::Winter) ? 0.08F : 0.26F) * (1 - inside) * ramp(width, 0, edge));
    dab.bump += 0.016F * ramp(0.01F, -width, edge);
}
} // namespace

void paintWoodFloor(Dab& dab) {
    const Palette& palette = dab.palette;
    const float edge = dab.edgeOf(Land::Woods);
    const Parcel* parcel = dab.easel.sites.parcelAt(dab.at);
    const bool tended = parcel != nullptr && parcel->scene == Scene::Orchard;
    const float green =
        ramp(-0.1F, 0.4F, dab.site[Trait::Meadow] + 0.4F * dab.broad + 0.4F * dab.ragged + (tended ? 0.45F : 0));
    Colour floor = mix(palette.woodFloor, palette.earth * Colour{1.1F, 0.96F, 0.76F}, clamped(0.35F + dab.ragged)) *
                   (1 + 0.26F * dab.gravel);
    const Colour moss = dab.in(Climate::Winter) ? palette.lush * 0.97F
                                                : mix(palette.leaves[0], palette.lush, 0.5F) *
                                                      ((tended ? 1.05F : 0.9F) + 0.2F * dab.blades);
    floor = mix(floor, moss,
                dab.in(Climate::Winter) ? (0.62F + 0.36F * green) * ramp(0.1F, -0.45F, edge + 0.2F * dab.ragged)
                                        : 0.7F * green);
    dab.coat(floor, dab.inside(edge));
    dab.bump += dab.inside(edge) * (0.01F * dab.middling + 0.004F * dab.fine);
    paintBaseEdge(dab, edge,
                  dab.in(Climate::Winter) || dab.in(Climate::Desert) ? palette.earth * 0.95F
                                                                     : mix(palette.earth, palette.road, 0.3F));
}

void paintYards(Dab& dab) {
    const Palette& palette = dab.palette;
    const float edge = dab.site[Land::Town] + 0.02F * dab.ragged;
    Colour yard =
        mix(palette.road, palette.earth, 0.52F + 0.16F * dab.broad + 0.1F * dab.middling) * (1 + 0.13F * dab.gravel);
    // Grass comes back where nobody walks, but never at the edge, which must be plain to see.
    const float unworn =
        ramp(-0.05F, 0.35F,
             0.5F * dab.site[Trait::Meadow] + 0.35F * dab.broad + 0.4F * dab.ragged + 0.1F * dab.blades) *
        ramp(0.25F, 0.8F, dab.site[Land::Road] + 0.2F * dab.ragged) * ramp(-0.2F, -0.5F, edge + 0.1F * dab.ragged);
    if (dab.in(Climate::Winter)) {
        yard = mix(yard * 1.1F, palette.turf,
                   clamped(0.42F + 0.25F * dab.ragged + 0.08F * dab.gravel +
                           (0.2F + 0.4F * unworn + 0.2F * dab.broad) * ramp(0, -0.8F, edge)));
    } else if (dab.in(Climate::Desert)) {
        yard = yard * Colour{0.95F, 0.89F, 0.84F};
    } else {
        yard = mix(yard, mix(palette.turf, palette.lush, 0.3F + 0.3F * dab.broad) * (1 + 0.16F * dab.blades),
                   0.85F * unworn);
    }
    if (dab.in(Climate::Temperate) || dab.in(Climate::Mediterranean)) {
        const Sett flag = settAt(7 * dab.at.x, 9 * dab.at.y);
        const float paved = ramp(0.6F, 0.5F, dab.site[Land::Road] + 0.5F * flag.tone + 0.15F * dab.broad);
        yard = mix(yard,
                   mix(palette.stone, palette.road, 0.55F) *
                       (0.86F + 0.14F * flag.tone - 0.16F * (1 - flag.face) * dab.detail(14)),
                   paved);
    }
    dab.coat(yard, dab.inside(edge));
    dab.bump = mix(dab.bump, 0.005F * dab.middling + 0.002F * dab.fine + 0.008F * unworn, dab.inside(edge));
    paintBaseEdge(dab, edge,
                  mix(palette.road, palette.earth, dab.in(Climate::Winter) || dab.in(Climate::Desert) ? 0.8F : 0.42F));
}

void paintRough(Dab& dab) {
    const Palette& palette = dab.palette;
    const float edge = dab.edgeOf(Land::Rough);
    const float inside = dab.inside(edge);
    const float broken = dab.broad + 0.8F * dab.ragged;
    Colour ground = mix(palette.earth * 1.06F, palette.stone, ramp(-0.3F, 0.6F, broken)) *
                    (1 + 0.3F * dab.gravel + 0.1F * dab.fine);
    const Colour heath = dab.in(Climate::Winter) ? palette.turf
                         : dab.in(Climate::Temperate)
                             ? mix(rgb(0x5c6438), rgb(0x745660), ramp(0, 0.4F, dab.middling)) * (1 + 0.2F * dab.blades)
                             : palette.lush * (0.85F + 0.2F * dab.blades);
    ground = mix(ground, heath,
                 0.85F * ramp(dab.in(Climate::Winter) ? 0.3F : -0.05F, -0.35F, broken) * ramp(-0.05F, -0.25F, edge));
    dab.coat(ground, inside);
    dab.bump += inside * ramp(0, -0.3F, edge) * (0.05F * dab.broad + 0.018F * dab.middling + 0.007F * dab.fine);
    paintBaseEdge(dab, edge, mix(palette.earth, palette.stone, 0.5F) * 0.92F);
}

void paintTrench(Dab& dab) {
    const Palette& palette = dab.palette;
    const float edge = dab.edgeOf(Land::Spoil);
    const float cut = dab.site[Land::Cut] + 0.012F * dab.ragged;
    Colour spoil = mix(palette.earth, palette.road, 0.22F + 0.2F * dab.middling) * (1 + 0.2F * dab.gravel);
    if (dab.in(Climate::Winter)) {
        spoil = mix(spoil, palette.turf, 0.55F * ramp(-0.3F, 0.5F, dab.ragged));
    }
    dab.coat(spoil, dab.inside(edge));
    dab.coat(palette.earth * (0.66F + 0.12F * dab.gravel), dab.inside(cut));
    dab.bump += ramp(0.02F, -0.25F, edge) * (0.07F + 0.012F * dab.middling) - 0.09F * ramp(0.03F, -0.07F, cut);
    if (cut < 0.05F) {
        dab.sun *= 1 - 0.85F * dab.inside(cut) *
                           ramp(-0.04F, 0.02F, dab.easel.sites.distanceTo(Land::Cut, dab.at + toSun * 0.2F));
    }
}

void paintMinefield(Dab& dab, int field) {
    const Sites& sites = dab.easel.sites;
    const float edge = sites.toMines(field, dab.at);
    if (edge > 0.1F || dab.site[Land::Water] < 0) {
        return;
    }
    const bool cleared = sites.works().mines[field].cleared;
    const Colour soil = dab.palette.earth * (0.88F + 0.22F * dab.gravel + 0.1F * dab.fine);
    const float scuffed = cleared ? 0.1F : dab.in(Climate::Winter) ? 0.2F : 0.4F;
    dab.coat(soil, dab.inside(edge) * scuffed * (1 + 0.9F * dab.ragged + 0.4F * dab.broad));
    const Vec mine = mineNear(dab.at);
    const float out = norm(dab.at - mine) + 0.035F * dab.ragged;
    if (out > 0.21F || sites.toMines(field, mine) > -0.25F) {
        return;
    }
    // A heap of fresh earth over each, or the hole that it was lifted from.
    dab.coat(soil * (cleared ? mix(0.6F, 1.1F, ramp(0.04F, 0.1F, out)) : 0.86F),
             (cleared || dab.in(Climate::Winter) ? 0.5F : 0.7F) * ramp(0.2F, 0.11F, out));
    dab.bump += 0.03F * ramp(0.2F, 0.04F, out) - (cleared ? 0.06F * ramp(0.11F, 0.03F, out) : 0);
}

void paintBed(Dab& dab) {
    const float inside = dab.inside(dab.edgeOf(Land::Bed) - 0.03F);
    dab.coat(dab.palette.earth * (0.86F + 0.2F * dab.gravel), inside * (dab.in(Climate::Winter) ? 0.25F : 0.55F));
    dab.bump += 0.02F * ramp(0.1F, -0.1F, dab.site[Land::Bed]);
}

} // namespace sandtable::models
