#pragma once

#include "ai/judgement/battle_plan.h"

namespace sandtable::ai {

/// D4: what it is worth to have units within reach of their commanders, with this unit, of either kind, at this place.
double meritOfCommandReach(const BattlePlan& plan, const BattlePlan::Friend& unit, Point at);

} // namespace sandtable::ai
