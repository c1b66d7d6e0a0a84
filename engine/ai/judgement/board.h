#pragma once

/// Its released name.
#include "ai/judgement/arms.h"
#include "ai/judgement/battle_plan.h"
#include "ai/judgement/contest.h"

namespace sandtable::ai {

/// Its released name.
using Blow = PlannedAttack;
/// Its released name.
using Board = BattlePlan;

} // namespace sandtable::ai
