#include "scenery/props/plants.h"

namespace sandtable::models {

Colour tipsOf(Colour leaves, Climate climate) {
    return climate == Climate::Winter ? snow * 0.92F : leaves * Colour{1.34F, 1.26F, 1.18F};
}

void buildBush(Canvas& canvas, Vec at, float radius, Colour leaves, Colour tips, Whim whim) {
    const float leaf = std::min(0.07F, 0.42F * radius);
    canvas.clump(at + up(0.55F * radius), 0.85F * radius, up(0.8F), leaf, leaves * 0.85F, tips);
    for (int lobe = 0; lobe < 4 && canvas.detail(1.2F / radius) > 0; ++lobe) {
        const Vec out = polar(1.57F * static_cast<float>(lobe) + whim(0, 1.2F), 0.85F, 0.4F);
        canvas.clump(at + out * (0.65F * radius), radius * whim(0.42F, 0.6F), out, leaf, leaves * 0.85F, tips);
    }
}

void buildTuft(Canvas& canvas, Vec at, float height, Colour colour, Whim whim) {
    // Fewer blades when each is a sample wide.
    const int blades = std::min(16, 2 + static_cast<int>(canvas.view().cellsPerInch * height * 0.8F));
    for (int blade = 0; blade < blades; ++blade) {
        const Vec out = whim.within(0.8F * height);
        const Vec tip = at + out + up(height * whim(0.8F, 1.5F));
        canvas.rod(at + out * 0.2F, tip, 0.008F, 0.003F, colour * whim(0.8F, 1.25F),
                   {.glow = 0.35F, .castsShadow = blade < 4});
    }
}

void buildFern(Canvas& canvas, Vec at, float radius, Colour colour, Whim whim) {
    for (int frond = 0; frond < 7; ++frond) {
        const Model model =
            Model(canvas, at, 0.9F * static_cast<float>(frond) + whim(0, 0.5F), radius).finished({.glow = 0.25F});
        const Colour green = colour * whim(0.9F, 1.35F);
        model.face({up(0.1F), {0.2F, 0.5F, 0.4F}, {0, 1, 0.7F}, {-0.2F, 0.5F, 0.4F}},
                   [&](const FacePoint& point) { return green * (0.8F + 0.35F * fraction(45 * point.along)); });
    }
}

void buildFlowers(Canvas& canvas, Vec at, Colour colour, Whim whim) {
    for (int flower = 0; flower < 9; ++flower) {
        const Vec head = at + whim.within(0.16F) + up(0.05F);
        const float radius = whim(0.008F, 0.015F);
        if (flower < 1 + static_cast<int>(canvas.view().cellsPerInch / 16)) {
            canvas.rod(head, head, radius, radius, colour, {.glow = 0.6F, .castsShadow = false});
        }
    }
}

void buildBoulder(Canvas& canvas, Vec at, float radius, Climate climate, Whim whim) {
    const Palette& palette = paletteOf(climate);
    const Colour stone = mix(palette.stone, palette.earth, whim(0, 0.3F)) * (climate == Climate::Winter ? 1.1F : 1);
    const Colour colour = stone * whim(0.84F, 1.08F);
    const Model model = Model(canvas, at, whim(0, 2 * pi)).finished({.glow = 0.12F});
    if (canvas.detail(2.2F / radius) <= 0) {
        model.ellipsoid({}, Vec{1.1F, 0.8F, 0.8F} * radius, colour);
        return;
    }
    constexpr int sides = 7;
    std::array<Vec, sides> foot;
    std::array<Vec, sides> shoulder;
    const Vec squash{1, whim(0.62F, 0.92F), 1};
    const float tall = radius * whim(0.55F, 0.9F);
    for (int i = 0; i < sides; ++i) {
        const float angle = (static_cast<float>(i) + whim(-0.3F, 0.3F)) * 2 * pi / sides;
        foot[i] = polar(angle, radius * whim(0.85F, 1.15F)) * squash;
        shoulder[i] = foot[i] * whim(0.6F, 0.85F);
        shoulder[i].z = tall * whim(0.65F, 1.05F);
    }
    const Vec peak = whim.within(0.3F * radius) + up(1.15F * tall);
    const auto weathered = [&](const FacePoint& point) {
        const Vec place{point.at.x, point.at.y + point.at.z};
        const float grit = mottle(place, 13, 3) * canvas.detail(14);
        if (climate == Climate::Winter && point.at.z > tall * (0.8F + 0.3F * grit)) {
            return snow * 0.92F;
        }
        const Colour lichened = mix(colour * (1 + 0.2F * grit), palette.lush, 0.45F * ramp(0.1F, 0.5F, -grit));
        return lichened * (0.84F + 0.2F * point.at.z / tall + 0.1F * ramp(0.012F, 0, point.inset));
    };
    for (int i = 0; i < sides; ++i) {
        const int next = (i + 1) % sides;
        model.face({shoulder[i], shoulder[next], peak}, weathered);
        model.face({foot[i], foot[next], shoulder[next]}, weathered);
        model.face({foot[i], shoulder[next], shoulder[i]}, weathered);
    }
}

} // namespace sandtable::models
