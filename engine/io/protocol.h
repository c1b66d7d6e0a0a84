#pragma once

#include "game/game.h"

#include <functional>

namespace sandtable {

/// The line protocol of `sandtable play`: one line out for each line in.
class Protocol {
public:
    /// `playOn` takes the game through all that needs no line: seeded dice and computer players.
    Protocol(Game& game, std::function<void(Game&)> playOn);

    std::string opening();
    std::string answer(std::string_view line);

private:
    /// Plays on, and gives the events that the side to decide has yet to be told.
    Events playOn();

    Game* m_game;
    std::function<void(Game&)> m_playOn;
    /// How many of the game's events have been printed. Under fog each side is told when it is next to decide.
    PerSide<std::size_t> m_told;
};

} // namespace sandtable
