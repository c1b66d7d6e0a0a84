#pragma once

#include "model/situation.h"
#include "rules/advice.h"

/// V4: changes made outside the rules.
namespace sandtable {

Verdict checkMayUmpire(const Situation& now);
Verdict umpire(Play& play, const Command& command);
/// A point of strength less, and one more.
std::vector<Action> umpireActions(const Situation& now, UnitId unit);

} // namespace sandtable
