#include "miniatures/head.h"

namespace sandtable::models {

namespace {
void buildFace(const Model& head, const Outfit& outfit, Whim& whim) {
    constexpr std::array hairs{rgb(0x3c2818), rgb(0x6c4420), rgb(0x24201c), rgb(0x94682c)};
    const Colour hair = hairs[lightnessOf(outfit.skin) < 0.5F ? 2 : whim.below(4)];
    const bool moustached = whim.chance(outfit.colonial() ? 0.8F : 0.2F);
    head.ellipsoid({0, 0.006F, -0.008F}, {0.066F, 0.068F, 0.076F}, outfit.skin);
    if (!shows(head, 0.03F)) {
        return;
    }
    head.ellipsoid({0, -0.016F, 0.002F}, {0.068F, 0.064F, 0.068F}, hair);
    head.ellipsoid({0, 0.03F, -0.055F}, Vec{0.042F, 0.038F, 0.04F} * (outfit.bearded ? 1.3F : 1),
                   outfit.bearded ? hair : outfit.skin);
    head.rod({0, 0.07F, 0.005F}, {0, 0.082F, -0.016F}, 0.01F, 0.015F, outfit.skin * 1.1F);
    if (!shows(head, 0.014F)) {
        return;
    }
    for (const float hand : bothHands) {
        head.rod({hand * 0.022F, 0.069F, 0.008F}, {hand * 0.037F, 0.062F, 0.009F}, 0.0065F,
                 outfit.skin * Colour{0.4F, 0.32F, 0.3F});
        head.ball({hand * 0.068F, 0.005F, -0.01F}, 0.017F, outfit.skin * Colour{1, 0.9F, 0.88F});
        head.rod({0, 0.074F, -0.035F}, {hand * (moustached ? 0.033F : 0.014F), 0.064F, -0.042F},
                 moustached ? 0.011F : 0.005F, moustached ? hair : outfit.skin * Colour{0.7F, 0.45F, 0.45F});
    }
}

void dome(const Model& head, Vec centre, Vec radii, Colour colour) { head.ellipsoid(centre, radii, colour, -0.25F); }

void brim(const Model& head, Vec centre, float across, float along, Colour colour) {
    head.ellipsoid(centre, {across, along, 0.016F}, colour);
}

/// The crown of a cap, lighter on its flat top.
void crown(const Model& head, Vec from, Vec to, float fromRadius, float toRadius, Colour colour) {
    head.cylinder(from, to, fromRadius, toRadius,
                  [&](const FacePoint& point) { return colour * (1 + 0.25F * ramp(0.012F, 0.003F, point.inset)); });
}

/// Scraps of hessian, tied in a helmet's net.
void scrim(const Model& head, Colour colour, Whim& whim) {
    for (int i = 0; i < 9 && shows(head, 0.014F); ++i) {
        const Vec at = whim.within(0.066F);
        head.ball(at + up(0.035F + std::sqrt(0.0052F - dot(at, at))), 0.013F, colour * whim(0.7F, 1.45F));
    }
}

void buildHelmet(const Model& head, Hat hat, Colour colour, Whim& whim) {
    switch (hat) {
    case Hat::Brodie:
        brim(head, up(0.04F), 0.122F, 0.128F, colour * 0.92F);
        dome(head, up(0.045F), {0.079F, 0.084F, 0.062F}, colour * 1.12F);
        break;
    case Hat::Pot:
        brim(head, {0, 0.002F, 0.018F}, 0.09F, 0.102F, colour * 0.8F);
        dome(head, {0, -0.004F, 0.03F}, {0.083F, 0.088F, 0.08F}, colour * 1.1F);
        scrim(head, colour, whim);
        break;
    case Hat::TallPot:
        brim(head, {0, 0, 0.016F}, 0.094F, 0.096F, colour * 0.8F);
        dome(head, {0, -0.004F, 0.03F}, {0.083F, 0.086F, 0.098F}, colour * 1.1F);
        break;
    case Hat::CoalScuttle:
        head.ellipsoid({0, -0.028F, -0.018F}, {0.102F, 0.094F, 0.07F}, colour * 0.9F, 0);
        brim(head, {0, 0.03F, 0.036F}, 0.072F, 0.08F, colour);
        dome(head, {0, -0.004F, 0.038F}, {0.083F, 0.088F, 0.072F}, colour * 1.15F);
        break;
    case Hat::Adrian:
        brim(head, up(0.028F), 0.092F, 0.126F, colour * 0.85F);
        dome(head, up(0.036F), {0.078F, 0.084F, 0.074F}, colour * 1.1F);
        dome(head, {0, -0.008F, 0.06F}, {0.014F, 0.078F, 0.06F}, colour * 1.5F);
        break;
    default:
        break;
    }
}

void buildSunHelmet(const Model& head, const Outfit& outfit) {
    const bool wide = outfit.hat == Hat::Wolseley;
    head.pitched(0.12F).ellipsoid({0, -0.012F, 0.024F}, {wide ? 0.118F : 0.09F, wide ? 0.142F : 0.122F, 0.028F},
                                  outfit.headgear * 0.92F, -0.3F);
    dome(head, up(0.04F), {0.076F, 0.084F, wide ? 0.09F : 0.118F}, outfit.headgear);
    head.ellipsoid(up(0.055F), {0.085F, 0.093F, 0.024F}, wide ? outfit.facings : outfit.headgear * 0.82F);
    head.ball(up(wide ? 0.128F : 0.158F), 0.016F, wide ? outfit.headgear : paints::brass);
    if (!wide) {
        head.ball({0, 0.073F, 0.09F}, 0.018F, paints::brass);
    }
}

void buildHat(const Model& head, const Outfit& outfit, Whim& whim) {
    const Colour colour = outfit.headgear;
    const Model shiny = head.finished(finishes::metal);
    switch (outfit.hat) {
    case Hat::FieldCap:
        brim(head, {0, 0.075F, 0.034F}, 0.058F, 0.075F, colour * 0.92F);
        crown(head, up(0.025F), {0, 0.004F, 0.092F}, 0.076F, 0.066F, colour);
        break;
    case Hat::Hood:
        head.ellipsoid({0, -0.02F, 0.014F}, {0.088F, 0.088F, 0.092F}, colour);
        head.rod({0, -0.04F, 0.05F}, {0, -0.095F, -0.04F}, 0.055F, 0.04F, colour * 0.94F);
        break;
    case Hat::Beret:
        head.rolled(-0.3F).ellipsoid({0.008F, -0.004F, 0.058F}, {0.092F, 0.086F, 0.036F}, colour);
        shiny.ball({-0.03F, 0.07F, 0.06F}, 0.013F, paints::steel);
        break;
    case Hat::PeakedCap:
        brim(shiny, {0, 0.058F, 0.03F}, 0.058F, 0.058F, paints::black);
        crown(head, up(0.022F), up(0.07F), 0.075F, 0.077F, outfit.facings);
        head.pitched(0.12F).ellipsoid({0, 0, 0.08F}, {0.092F, 0.096F, 0.014F}, outfit.facings);
        head.pitched(0.12F).ellipsoid({0, 0, 0.086F}, {0.084F, 0.088F, 0.024F}, colour);
        break;
    case Hat::SunHelmet:
    case Hat::Wolseley:
        buildSunHelmet(head, outfit);
        break;
    case Hat::Kepi:
        brim(shiny, {0, 0.066F, 0.028F}, 0.058F, 0.06F, paints::black);
        crown(head, up(0.02F), up(0.062F), 0.076F, 0.073F, outfit.coat * 0.7F);
        crown(head, up(0.062F), {0, 0.014F, 0.122F}, 0.072F, 0.06F, colour);
        shiny.ball({0, 0.07F, 0.085F}, 0.013F, paints::brass);
        break;
    case Hat::Slouch:
        brim(head.rolled(whim(-0.25F, 0.25F)), up(0.042F), 0.14F, 0.146F, colour);
        head.ellipsoid(up(0.058F), {0.078F, 0.083F, 0.022F}, paints::black);
        for (const float hand : bothHands) {
            dome(head, {hand * 0.016F, 0, 0.06F}, {0.054F, 0.074F, 0.07F}, colour * 1.2F);
        }
        break;
    case Hat::Spiked:
        brim(shiny, up(0.022F), 0.08F, 0.115F, colour);
        dome(shiny, up(0.032F), {0.079F, 0.084F, 0.08F}, colour * 1.5F);
        shiny.rod(up(0.112F), up(0.2F), 0.022F, 0.006F, paints::brass);
        shiny.ellipsoid({0, 0.068F, 0.068F}, {0.04F, 0.018F, 0.034F}, paints::brass);
        break;
    case Hat::Turban:
        head.rolled(0.28F).ellipsoid(up(0.05F), {0.1F, 0.098F, 0.036F}, colour * 0.92F);
        head.rolled(-0.3F).ellipsoid(up(0.066F), {0.094F, 0.094F, 0.036F}, colour);
        head.ball(up(0.085F), 0.046F, outfit.facings);
        head.rod({0.04F, -0.08F, 0.04F}, {0.06F, -0.12F, -0.1F}, 0.022F, colour);
        break;
    default:
        buildHelmet(head.finished(finishes::satin), outfit.hat, colour, whim);
    }
}
} // namespace

void buildHead(const Model& model, const Outfit& outfit, Whim& whim) {
    // Hats are pushed back, as a sculptor does to let the face be seen.
    buildHat(model.part({0, -0.008F, 0.008F}).pitched(0.16F), outfit, whim);
    buildFace(model.finished({.gloss = 0.1F, .wash = 0.8F, .glow = 0.7F}), outfit, whim);
}

} // namespace sandtable::models
