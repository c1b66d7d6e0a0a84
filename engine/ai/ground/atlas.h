#pragma once

/// Its released name.
#include "ai/ground/ground_study.h"
#include "ai/ground/hops.h"

namespace sandtable::ai {

/// Its released name.
using Atlas = GroundStudy;
/// Its released name.
using Chart = DistanceMap;
/// Its released name.
using Menace = ThreatMap;

} // namespace sandtable::ai
