#pragma once

#include "ai/judgement/intent_scorer.h"

namespace sandtable::ai {

/// Whether the way that a tray faces changes what it can do or suffer.
inline bool facingCounts(const Mechanisms& mechanisms) {
    return mechanisms.fireArc < allRound || mechanisms.meleeFlanks;
}

using Facings = boost::container::static_vector<double, 4>;

/// The ways worth facing at a place, each as the tray would settle: first toward the enemy as a whole, and then toward
/// each of the few that matter most. Empty if none is near.
Facings facingsWorthTrying(const Space& space, const IntentScorer& scorer, Point at);

/// Of those that keep any enemy that is to be `shotAt` in its arc, the one that the scorer likes best. None if none
/// does.
std::optional<double> bestFacing(const Situation& now, IntentScorer& scorer, Intent intent, UnitId shotAt);

/// The enemy in sight that is nearest and most squarely to the front of the tray, or none.
UnitId enemyFacedBy(const BattlePlan& plan, const Tray& tray);

} // namespace sandtable::ai
