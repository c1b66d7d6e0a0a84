#pragma once

#include "modelling/raster.h"

#include <QPoint>

namespace sandtable::models {

/// The finest textures of the ground, which noise cannot mimic. Each is from about -1 to 1. They are drawn dot for dot,
/// at one of a few sizes, since stretching would blur them.
class Grain {
public:
    explicit Grain(float dotsPerInch);

    /// Blades of grass, light over dark.
    float blades(QPoint dot) const { return m_patterns->blades.at(dot.x() & (side - 1), dot.y() & (side - 1)); }
    /// Small stones, lit from the sun's side.
    float gravel(QPoint dot) const { return m_patterns->gravel.at(dot.x() & (side - 1), dot.y() & (side - 1)); }

    static constexpr int side = 256;

private:
    struct Patterns {
        explicit Patterns(float dotsPerInch);

        Raster<float> blades;
        Raster<float> gravel;
    };

    const Patterns* m_patterns;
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
