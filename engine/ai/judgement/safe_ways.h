#pragma once

#include "ai/judgement/duties.h"

namespace sandtable::ai {

/// As `GroundStudy::wayTo`, but a move that ends where the enemy could strike counts for more, so that it leads round
/// him. It is worked out once a turn for each type of unit.
std::shared_ptr<const DistanceMap> safeWayTo(const DutyBrief& brief, UnitId unit, Goal goal);
/// The share of the unit that the enemy could destroy at the post, in one go.
double dangerAt(const DutyBrief& brief, UnitId unit, const EnemyEstimate& enemy, int post);

} // namespace sandtable::ai
