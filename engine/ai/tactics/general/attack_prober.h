#pragma once

#include "ai/judgement/combat_estimates.h"
#include "ai/tactics/general/clear_lanes.h"

namespace sandtable::ai {

/// An `AttackEstimator` for any rules. It stands the two units alone on a clear part of the table, at one range after
/// another, and asks for `fireOdds` and `meleeOdds`.
class AttackProber {
public:
    explicit AttackProber(const Rules& rules) : m_rules(rules), m_lanes(findClearLanes(rules)) {}

    Attacks operator()(const CombatEstimates& combat, const Situation& now, UnitId attacker, UnitId victim) const;

private:
    const Rules& m_rules;
    ClearLanes m_lanes;
};

/// What losing a melee costs differs from one rule set to another. It is taken to be this share of a unit's worth.
inline constexpr double tollOfLostMelee = 0.7;

} // namespace sandtable::ai
