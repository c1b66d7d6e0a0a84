#pragma once

/// Its released name.
#include "ai/judgement/foes.h"
#include "ai/judgement/objective_contest.h"

namespace sandtable::ai {

/// Its released name.
using Presence = ObjectivePresence;
/// Its released name.
using Contest = ObjectiveContest;
/// Its released name.
using Ambitions = NearbyObjectives;

} // namespace sandtable::ai
