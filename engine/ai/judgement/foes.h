#pragma once

/// Its released name.
#include "ai/ground/atlas.h"
#include "ai/judgement/enemy_tracker.h"

namespace sandtable::ai {

/// Its released name.
using Foe = EnemyEstimate;
/// Its released name.
using Intelligence = EnemyTracker;

} // namespace sandtable::ai
