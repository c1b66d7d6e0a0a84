#include "scenery/ground/grain.h"

#include "modelling/canvas.h"
#include "modelling/noise.h"

#include <mutex>
#include <numeric>

namespace sandtable::models {

namespace {
constexpr int grainSide = Grain::side;

float& wrapped(Raster<float>& pattern, Vec at) {
    return pattern.at(floored(at.x) & (grainSide - 1), floored(at.y) & (grainSide - 1));
}

/// With a mean of zero, so that the ground's colour is the same at every scale.
Raster<float> evened(Raster<float> pattern, float contrast) {
    const float mean =
        std::reduce(pattern.cells.begin(), pattern.cells.end()) / static_cast<float>(pattern.cells.size());
    for (float& value : pattern.cells) {
        value = (value - mean) * contrast;
    }
    return pattern;
}

Raster<float> drawnBlades(float dotsPerInch) {
    Raster<float> pattern(grainSide, grainSide, -0.5F);
    Whim whim(2);
    const float tall = 0.095F * dotsPerInch;
    const int blades = 2 + static_cast<int>(0.6F * tall);
    for (int tufts = static_cast<int>(1.05F * grainSide * grainSide / (tall * static_cast<float>(blades))); tufts > 0;
         --tufts) {
        const Vec root{whim(0, grainSide), whim(0, grainSide)};
        const float tone = whim(-0.3F, 0.3F);
        const float vigour = whim(0.65F, 1.3F);
        for (int blade = 0; blade < blades; ++blade) {
            Vec at = root + whim.within(0.22F * tall);
            Vec step = polar(whim(-2.55F, -0.55F), 0.95F);
            const Vec curl = Vec{whim(-0.45F, 0.45F), 0.15F} * (1 / tall);
            const float shade = tone + whim(-0.3F, 0.3F);
            const int steps = 1 + static_cast<int>(tall * vigour * whim(0.7F, 1.2F));
            for (int i = 0; i < steps; ++i, at = at + step, step = step + curl) {
                float& shadow = wrapped(pattern, at + Vec{1, 0.5F});
                shadow = mix(shadow, -1.F, 0.3F);
                wrapped(pattern, at) =
                    shade + mix(-0.35F, 1.2F, (static_cast<float>(i) + 0.5F) / static_cast<float>(steps));
            }
        }
    }
    return evened(std::move(pattern), std::min(1.F, 0.42F + 0.075F * tall));
}

Raster<float> drawnGravel(float dotsPerInch) {
    Raster<float> pattern(grainSide, grainSide);
    Whim whim(3);
    std::ranges::generate(pattern.cells, [&] { return whim(-0.4F, 0.4F); });
    for (int stones = static_cast<int>(std::min(2600.F, 160'000 / dotsPerInch)); stones > 0; --stones) {
        const Vec middle{whim(0, grainSide), whim(0, grainSide)};
        const float radius = 0.6F + dotsPerInch * (0.003F + 0.024F * std::pow(whim(), 5.F));
        const Vec squash{whim(0.85F, 1.35F), whim(0.85F, 1.35F)};
        const float tone = whim(-0.3F, 1.2F);
        const int reach = static_cast<int>(1.8F * radius) + 1;
        for (int cell = 0; cell < 4 * reach * reach; ++cell) {
            const int row = cell / (2 * reach);
            const Vec offset{static_cast<float>(cell % (2 * reach) - reach), static_cast<float>(row - reach)};
            const Vec out = offset * squash * (1 / radius);
            float& there = wrapped(pattern, middle + offset);
            there = mix(there, -1.8F, ramp(1.3F, 0.8F, norm(out + Vec{toSun.x, toSun.y} * 0.9F)));
            there = mix(there, tone + dot(out, toSun), ramp(1.1F, 0.85F, norm(out)));
        }
    }
    return evened(std::move(pattern), std::min(1.F, 0.45F + dotsPerInch / 120));
}
} // namespace

Grain::Patterns::Patterns(float dotsPerInch) : blades(drawnBlades(dotsPerInch)), gravel(drawnGravel(dotsPerInch)) {}

Grain::Grain(float dotsPerInch) {
    constexpr std::array<float, 5> sizes{20, 42, 70, 115, 200};
    static std::array<std::optional<Patterns>, sizes.size()> patterns;
    static std::array<std::once_flag, sizes.size()> drawn;
    std::size_t size = 0;
    while (size + 1 < sizes.size() && dotsPerInch * dotsPerInch > sizes[size] * sizes[size + 1]) {
        ++size;
    }
    std::call_once(drawn[size], [&] { patterns[size].emplace(sizes[size]); });
    m_patterns = &*patterns[size];
}

Sett settAt(float x, float y) {
    const int course = floored(y);
    x += 3 * chanceAt(course, 0);
    const float across = std::abs(fraction(x) - 0.5F);
    const float down = std::abs(fraction(y) - 0.5F);
    return {chanceAt(floored(x), course), ramp(0.5F, 0.36F, across) * ramp(0.5F, 0.3F, down)};
}

} // namespace sandtable::models
