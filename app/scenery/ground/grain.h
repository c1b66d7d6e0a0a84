#pragma once

#include "modelling/raster.h"

namespace sandtable::models {

/// The finest textures of the ground, which noise cannot mimic. Each is from about -1 to 1, and gives way to plain
/// speckle as it gets too small to see.
class Grain {
public:
    explicit Grain(float dotsPerInch);

    /// Blades of grass, light over dark.
    float blades(Vec at) const { return sample(*m_blades, at); }
    /// Small stones, lit from the sun's side.
    float gravel(Vec at) const { return sample(*m_gravel, at); }

private:
    float sample(const Raster<float>& pattern, Vec at) const {
        const float x = at.x * m_cellsPerInch;
        const float y = at.y * m_cellsPerInch;
        const int column = floored(x);
        const int row = floored(y);
        const int last = pattern.width - 1;
        const auto across = [&](int line) {
            return mix(pattern.at(column & last, line & last), pattern.at((column + 1) & last, line & last),
                       x - static_cast<float>(column));
        };
        return mix(across(row), across(row + 1), y - static_cast<float>(row));
    }

    const Raster<float>* m_blades;
    const Raster<float>* m_gravel;
    float m_cellsPerInch;
};

/// One of a pavement's stones, laid in courses along x with about one to a unit.
struct Sett {
    /// From 0 to 1.
    float tone = 0;
    /// 0 in a joint, and 1 well away from any.
    float face = 0;
};
Sett settAt(float x, float y);

} // namespace sandtable::models
