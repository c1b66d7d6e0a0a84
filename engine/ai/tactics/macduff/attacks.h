#pragma once

#include "ai/judgement/combat_estimates.h"

namespace sandtable::ai {

/// An `AttackEstimator`: shots at half and at full range, then a charge.
Attacks macduffAttacks(const CombatEstimates& combat, const Situation& now, UnitId attacker, UnitId victim);

/// The shares of their worth that the target and the charger lose by a charge, which first meets a volley with these
/// chances of each number of losses. Disorder counts as a loss. `extra` is added to the figures that each expects to
/// lose.
std::pair<double, double> chargeTolls(const CombatEstimates& combat, const Situation& now, UnitId unit, UnitId target,
                                      const Distribution& volley, bool doubled, std::pair<double, double> extra = {});
/// D13: that extra, for a charge that ends, at `home`, in a melee of more than its own two units.
std::pair<double, double> extraOfJoining(const Situation& now, const Situation& home, const Fight& charge);

} // namespace sandtable::ai
