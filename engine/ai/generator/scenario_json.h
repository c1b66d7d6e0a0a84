#pragma once

#include "ai/generator/armies.h"
#include "ai/generator/mission_terms.h"
#include "io/json_text.h"

namespace sandtable::ai::generator {

/// Where a point of the landscape is on the scenario's table.
Point asWritten(const Landscape& land, Point p);
/// The scenario, turned if it is fought lengthwise.
Json scenarioJsonOf(Mission mission, const Landscape& land, const MissionTerms& terms, const TimeAndPlace& locale,
                    const PerSide<Force>& forces);

} // namespace sandtable::ai::generator
