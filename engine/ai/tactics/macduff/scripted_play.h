#pragma once

#include "ai/players/scripted_player.h"

namespace sandtable::ai {

/// How `rush` and `hold` play their cards, limber their guns and follow up. Other decisions are left to their script.
std::optional<Command> scriptedMacDuffCommand(ScriptedPlayer& player, const View& view);

} // namespace sandtable::ai
