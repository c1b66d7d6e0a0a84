#pragma once

#include "ai/player.h"

/// A whole game with more checked than `playOut` does. Each function throws `std::logic_error` at a fault.
namespace sandtable::stress {

/// A side with no player gives random commands. After every input the invariants hold. After one in eight the state
/// comes back from its JSON, a command can be taken back, and all that the window would show can be worked out, with
/// odds that add up. A game that is `saved` is also reopened from its save at some input and at its end, and its story
/// is told.
void playWatched(Game& game, const PerSide<std::unique_ptr<ai::Player>>& players, bool saved);

} // namespace sandtable::stress
