#pragma once

#include "rules/rules.h"

namespace sandtable::ai {

/// The state after a command and any rolls that it leads to, with every die made to show `face`. It is for learning
/// what the rules would allow next, so there is none if the command is refused, or if the next decision is not the same
/// side's in the same turn.
std::optional<State> nextDecisionAfter(const Rules& rules, State state, const Command& command, int face = dieFaces);

} // namespace sandtable::ai
