#pragma once

#include "ai/generator/mission_terms.h"
#include "io/json_text.h"

namespace sandtable::ai::generator {

/// The id of the zone that `MissionTerms::goal` is written as.
inline constexpr std::string_view goalZone = "goal";

/// Adds the mission's events, and its twist, to a scenario that has everything else.
void addEvents(Json& scenario, Mission mission, const Landscape& land, const MissionTerms& terms,
               const PerSide<Force>& forces);

} // namespace sandtable::ai::generator
