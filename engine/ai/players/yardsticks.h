#pragma once

/// Its released name.
#include "ai/players/scripted_player.h"

namespace sandtable::ai {

/// Its released name.
using Yardstick = ScriptedPlayer;

} // namespace sandtable::ai
