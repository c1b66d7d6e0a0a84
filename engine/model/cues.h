#pragma once

#include "model/situation.h"

namespace sandtable {

/// Notes whatever follows for part E from something that has just happened, under any rules: a condition is met, a
/// unit has walked into mines, smoke lifts.
void heed(Play& play, const Event& event);

/// Whether the unit is one of those that the quota is of.
bool isAmong(const Scenario& scenario, const Quota& quota, UnitId unit);
/// E4: the first minefield that the path enters, of those that are still there as far as `viewer` knows.
std::optional<int> minefieldEntered(const Situation& now, const Path& path, std::optional<Side> viewer);

} // namespace sandtable
