#pragma once

#include "ai/judgement/aims.h"

namespace sandtable::ai {

/// E5: adds an aim to blow each bridge that would cut most of the enemy off from something that he needs, and us from
/// nothing that we do. `prizes` has the worth of each objective.
void addBridgesToCut(const Situation& now, Side side, const StandingPlaces& places, std::span<const double> prizes,
                     Aims& aims);

} // namespace sandtable::ai
