#include "scenery/ground/grain.h"

#include "modelling/canvas.h"
#include "modelling/noise.h"

namespace sandtable::models {

namespace {
constexpr int grainSide = 512;
constexpr float finestGrain = 150;

float& wrapped(Raster<float>& pattern, Vec at) {
    return pattern.at(floored(at.x) & (grainSide - 1), floored(at.y) & (grainSide - 1));
}

Raster<float> drawnBlades() {
    Raster<float> pattern(grainSide, grainSide, -0.7F);
    Whim whim(2);
    for (int tuft = 0; tuft < 4200; ++tuft) {
        const Vec root{whim(0, grainSide), whim(0, grainSide)};
        const float tone = whim(-0.35F, 0.35F);
        const float tall = whim(7, 15);
        for (int blade = 0; blade < 9; ++blade) {
            Vec at = root + whim.within(3.5F);
            Vec step = polar(whim(-2.75F, -0.4F), 0.8F);
            const Vec curl{whim(-0.04F, 0.04F), 0.015F};
            const float shade = tone + whim(-0.3F, 0.3F);
            const int steps = static_cast<int>(tall * whim(0.7F, 1.4F));
            for (int i = 0; i < steps; ++i, at = at + step, step = step + curl) {
                wrapped(pattern, at + Vec{1, 1}) -= 0.12F;
                wrapped(pattern, at) = shade + mix(-0.5F, 1.1F, static_cast<float>(i) / static_cast<float>(steps));
            }
        }
    }
    return pattern;
}

Raster<float> drawnGravel() {
    Raster<float> pattern(grainSide, grainSide);
    Whim whim(3);
    std::ranges::generate(pattern.cells, [&] { return whim(-0.3F, 0.3F); });
    for (int stone = 0; stone < 5200; ++stone) {
        const Vec middle{whim(0, grainSide), whim(0, grainSide)};
        const float radius = 1.1F + 3.6F * std::pow(whim(), 5.F);
        const Vec squash{whim(0.85F, 1.35F), whim(0.85F, 1.35F)};
        const float tone = whim(-0.4F, 0.9F);
        const int reach = static_cast<int>(1.6F * radius) + 1;
        for (int cell = 0; cell < 4 * reach * reach; ++cell) {
            const int row = cell / (2 * reach);
            const Vec offset{static_cast<float>(cell % (2 * reach) - reach), static_cast<float>(row - reach)};
            const Vec out = offset * squash * (1 / radius);
            float& there = wrapped(pattern, middle + offset);
            there -= 0.9F * ramp(1.2F, 0.8F, norm(out + Vec{toSun.x, toSun.y} * 0.7F));
            there = mix(there, tone + dot(out, toSun), ramp(1.1F, 0.85F, norm(out)));
        }
    }
    return pattern;
}

/// The pattern, and again at each half of the size, all with a mean of zero.
std::vector<Raster<float>> withHalves(Raster<float> pattern) {
    float mean = 0;
    for (const float value : pattern.cells) {
        mean += value / static_cast<float>(pattern.cells.size());
    }
    for (float& value : pattern.cells) {
        value -= mean;
    }
    std::vector<Raster<float>> sizes{std::move(pattern)};
    while (sizes.size() < 3) {
        const Raster<float>& whole = sizes.back();
        Raster<float> half(whole.width / 2, whole.height / 2);
        for (int y = 0; y < whole.height; ++y) {
            for (int x = 0; x < whole.width; ++x) {
                // More than a quarter, to keep some of the contrast that averaging loses.
                half.at(x / 2, y / 2) += 0.3F * whole.at(x, y);
            }
        }
        sizes.push_back(std::move(half));
    }
    return sizes;
}
} // namespace

Grain::Grain(float dotsPerInch) {
    static const std::vector<Raster<float>> blades = withHalves(drawnBlades());
    static const std::vector<Raster<float>> gravel = withHalves(drawnGravel());
    std::size_t size = 0;
    m_cellsPerInch = finestGrain;
    for (; size + 1 < blades.size() && m_cellsPerInch > 1.45F * dotsPerInch; ++size) {
        m_cellsPerInch /= 2;
    }
    m_cellsPerInch = std::min(m_cellsPerInch, 1.45F * dotsPerInch);
    m_blades = &blades[size];
    m_gravel = &gravel[size];
}

Sett settAt(float x, float y) {
    const int course = floored(y);
    x += 3 * chanceAt(course, 0);
    const float across = std::abs(fraction(x) - 0.5F);
    const float down = std::abs(fraction(y) - 0.5F);
    return {chanceAt(floored(x), course), ramp(0.5F, 0.36F, across) * ramp(0.5F, 0.3F, down)};
}

} // namespace sandtable::models
