#pragma once

#include "game/replay.h"

/// A game told turn by turn: what mattered, and not every roll.
namespace sandtable {

struct Chapter {
    int turn = 0;
    /// What mattered most in it: "The Crossroads changes hands".
    std::string headline;
    std::vector<std::string> paragraphs;
    /// The whole of what happened, and how things stood afterward.
    Events events;
    State after;
};

/// With a side, an unfinished game under fog is told as that side knows it.
std::vector<Chapter> accountOf(const Replay& replay, std::optional<Side> viewer = std::nullopt);

/// "Destroyed in turn 4", or empty for a unit that is still on the table.
std::string fateOf(const std::vector<Chapter>& account, const Situation& end, UnitId unit);

} // namespace sandtable
