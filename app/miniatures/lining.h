#pragma once

#include "modelling/light.h"

namespace sandtable::models {

/// Lights the figures, and lines them in ink wherever one part stands before another. As `distance` nears 1 their
/// shadows fade, since from afar they would blur the shapes that tell one unit from the next.
QImage litAndLined(const Canvas& canvas, const Daylight& daylight, float distance);

} // namespace sandtable::models
