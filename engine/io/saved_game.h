#pragma once

#include "game/game.h"
#include "io/problem.h"

#include <filesystem>

namespace sandtable {

/// A game from a scenario, at its start, or from a save, where it was left.
struct OpenedGame {
    Game game;
    bool wasSaved = false;
    Problems warnings;
};

/// Reads a scenario or a saved game, whichever the text is. A scenario is given a fresh seed.
Read<OpenedGame> readGame(std::string_view text);
Read<OpenedGame> openGame(const std::filesystem::path& path);

std::string savedText(const Game& game);
/// Refuses a text that would be too large to read back, and so keeps the earlier save.
Read<void> writeSave(const std::filesystem::path& path, std::string_view text);
Read<void> saveGame(const Game& game, const std::filesystem::path& path);

} // namespace sandtable
