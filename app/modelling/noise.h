#pragma once

#include "modelling/vec.h"

#include <array>

/// Variety that depends on place alone, so that the same table gives the same picture.
namespace sandtable::models {

constexpr std::uint32_t scrambled(std::uint32_t bits) {
    bits = (bits ^ bits >> 16U) * 0x7feb352dU;
    bits = (bits ^ bits >> 15U) * 0x846ca68bU;
    return bits ^ bits >> 16U;
}

constexpr std::uint32_t hashOf(int x, int y, int salt = 0) {
    return scrambled(static_cast<std::uint32_t>(x) * 0x9e3779b1U + static_cast<std::uint32_t>(y) * 0x85ebca77U +
                     static_cast<std::uint32_t>(salt) * 0xc2b2ae3dU + 1944U);
}

constexpr float shareOf(std::uint32_t bits) { return static_cast<float>(bits >> 8U) * (1 / 16777216.F); }
/// From 0 to 1.
constexpr float chanceAt(int x, int y, int salt = 0) { return shareOf(hashOf(x, y, salt)); }

/// A run of random numbers. Compilers take a call's arguments in different orders, so draw at most one in a statement,
/// or draw them between braces.
class Whim {
public:
    explicit Whim(std::uint32_t seed) : m_state(seed) {}
    Whim(Vec at, int salt) : m_state(hashOf(floored(at.x * 97), floored(at.y * 97), salt)) {}

    float operator()(float least = 0, float most = 1) {
        m_state += 0x9e3779b9U;
        return mix(least, most, shareOf(scrambled(m_state)));
    }
    int below(int count) { return static_cast<int>((*this)() * static_cast<float>(count)) % count; }
    bool chance(float share) { return (*this)() < share; }
    /// Anywhere on a level disc.
    Vec within(float radius) {
        const float angle = (*this)(0, 2 * pi);
        return polar(angle, radius * std::sqrt((*this)()));
    }

private:
    std::uint32_t m_state;
};

inline constexpr int latticeSide = 128;
/// The values at a square's four corners.
extern const std::array<std::array<float, 4>, std::size_t{latticeSide} * latticeSide> noiseLattice;

/// From -1 to 1, with about one lump to a unit.
inline float noise(float x, float y) {
    // The lattice is turned, so that it does not line up with the screen.
    const float u = 0.8F * x + 0.6F * y;
    const float v = 0.8F * y - 0.6F * x;
    const int column = floored(u);
    const int row = floored(v);
    const auto eased = [](float t) { return t * t * (3 - 2 * t); };
    const float across = eased(u - static_cast<float>(column));
    const auto& corners = noiseLattice[(row & (latticeSide - 1)) * latticeSide + (column & (latticeSide - 1))];
    return mix(mix(corners[0], corners[1], across), mix(corners[2], corners[3], across),
               eased(v - static_cast<float>(row)));
}

inline float noise(Vec at, float perInch) { return noise((at.x + 7) * perInch, at.y * perInch); }

/// Noise with finer noise on it.
inline float mottle(Vec at, float perInch, int octaves) {
    float sum = 0;
    float weight = 0.62F;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += weight * noise(at, perInch);
        weight *= 0.52F;
        at = {at.x * 1.9F - at.y * 0.7F + 11, at.y * 1.9F + at.x * 0.7F};
    }
    return sum;
}

} // namespace sandtable::models
