#pragma once

#include "ai/tactics/tactics.h"

namespace sandtable::ai {

/// For a procedure with no tactics of its own. They know only what `Rules` will tell anyone.
const Tactics& generalTactics();

} // namespace sandtable::ai
