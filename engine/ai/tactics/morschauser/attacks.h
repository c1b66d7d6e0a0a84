#pragma once

#include "ai/judgement/combat_estimates.h"

namespace sandtable::ai {

/// An `AttackEstimator`: each weapon that can harm the victim, then close combat, then an overrun.
Attacks morschauserAttacks(const CombatEstimates& combat, const Situation& now, UnitId attacker, UnitId victim);

} // namespace sandtable::ai
