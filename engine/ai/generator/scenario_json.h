#pragma once

#include "ai/generator/armies.h"
#include "ai/generator/mission_terms.h"
#include "io/json_text.h"

namespace sandtable::ai::generator {

/// The scenario, turned if it is fought lengthwise.
Json scenarioJsonOf(Mission mission, const Landscape& land, const MissionTerms& terms, const TimeAndPlace& locale,
                    const PerSide<Force>& forces);

} // namespace sandtable::ai::generator
