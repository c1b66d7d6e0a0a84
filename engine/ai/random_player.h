#pragma once

#include "game/game.h"

namespace sandtable {

/// Any legal command but resigning, for the side that is to decide. The choice depends only on the game's seed and
/// how many inputs it has had, so a game that is saved and resumed goes on as it would have.
Command randomCommand(const Game& game);

} // namespace sandtable
