#pragma once

#include "scenery/diorama.h"
#include "scenery/ground/sites.h"

namespace sandtable::models {

/// How far from its middle a scar marks the ground.
inline constexpr float scarReach = 1.6F;

/// The ground at each dot of the framing, with the craters and scorching of the debris.
Raster<GroundDot> groundIn(const Framing& framing, const Sites& sites, const std::vector<Debris>& debris);

} // namespace sandtable::models
