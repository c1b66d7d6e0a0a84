#pragma once

#include "scenery/diorama.h"
#include "scenery/ground/sites.h"

namespace sandtable::models {

/// How far outside a picture something that `scatterUndergrowth` makes can stand and still show in it.
inline constexpr float undergrowthReach = 0.9F;

/// Stones, tufts, reeds and crops. They are too many to list, so each picture makes those in its own box.
void scatterUndergrowth(Canvas& canvas, const Sites& sites, const Box& box, const std::vector<Debris>& debris);

} // namespace sandtable::models
