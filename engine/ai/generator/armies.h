#pragma once

#include "ai/generator/scenario_style.h"

// For the released names that came with this header.
#include "ai/generator/theatre.h"

namespace sandtable::ai::generator {

/// Two named armies, at the odds that the mission needs; or, with `units`, of just so many each.
PerSide<Force> raiseArmies(const ScenarioStyle& style, Mission mission, const TimeAndPlace& locale,
                           RandomChoices& random, std::optional<int> units = std::nullopt);

/// Its released name.
using Entry = Reinforcement;
/// Its released name.
using Recruit = PlannedUnit;

} // namespace sandtable::ai::generator
