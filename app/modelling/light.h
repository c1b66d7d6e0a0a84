#pragma once

#include "modelling/canvas.h"

#include <QImage>

namespace sandtable::models {

/// The strengths of the sun and of the sky, by which a colour's square is multiplied.
struct Daylight {
    Colour sun{1.06F, 0.96F, 0.78F};
    Colour sky{0.28F, 0.33F, 0.42F};
};

/// The ground at one dot.
struct GroundDot {
    Colour colour;
    Vec normal = up(1);
    float gloss = 0;
    /// The share of the sun that the hills and banks leave it.
    float sun = 1;
};

/// The solids on their ground, which has a value for each dot of the framing.
QImage lit(const Canvas& canvas, const Daylight& daylight, const Raster<GroundDot>& ground);
/// The solids and their shadows alone, to be laid on any ground.
QImage lit(const Canvas& canvas, const Daylight& daylight);

} // namespace sandtable::models
