#pragma once

#include "model/situation.h"

/// D11 and D12: the other player's say, when a move pauses.
namespace sandtable::macduff {

/// The commands, other than passing, open to the task's unit.
std::vector<Command> reactions(const Situation& now, const Task& task);
Verdict react(Play& play, const Command& command);

} // namespace sandtable::macduff
