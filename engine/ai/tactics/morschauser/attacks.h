#pragma once

#include "ai/judgement/combat_estimates.h"
#include "rules/morschauser/fire.h"
#include "table/path.h"

namespace sandtable::ai {

/// An `AttackEstimator`: each weapon that can harm the victim, then close combat, then an overrun.
Attacks morschauserAttacks(const CombatEstimates& combat, const Situation& now, UnitId attacker, UnitId victim);

/// The share of the victim's worth that the shot destroys, allowing for the ground that it may give.
double tollOfShot(const CombatEstimates& combat, const Situation& now, const morschauser::Shot& shot, UnitId victim);

/// Whether the odds of a close combat depend on how the two stand.
bool standingCountsInMelee(const Mechanisms& mechanisms);
/// The close combat between the two, as they stand now.
Attack meleeAsTheyStand(const CombatEstimates& combat, const Situation& now, UnitId attacker, UnitId victim);
/// The overrun that this run makes, with any fire that it meets.
Attack overrunBy(const CombatEstimates& combat, const Situation& now, UnitId tank, UnitId victim, const Move& run);

} // namespace sandtable::ai
