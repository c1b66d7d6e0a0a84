#pragma once

/// Its released name.
#include "ai/ground/atlas.h"
#include "ai/judgement/combat_estimates.h"
#include "ai/tactics/macduff/attacks.h"
#include "ai/tactics/morschauser/attacks.h"

namespace sandtable::ai {

/// Its released name.
using Arms = CombatEstimates;

} // namespace sandtable::ai
