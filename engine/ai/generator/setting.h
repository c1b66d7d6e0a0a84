#pragma once

/// Its released name.
#include "ai/generator/scenario_style.h"

namespace sandtable::ai::generator {

/// Its released name.
using Level = ArmyScale;
/// Its released name.
using Scale = ScenarioStyle;
/// Its released name.
using Luck = RandomChoices;
/// Its released name.
inline constexpr const auto& scales = scenarioStyles;

} // namespace sandtable::ai::generator
