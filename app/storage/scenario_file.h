#pragma once

#include "game/game.h"
#include "io/problem.h"

#include <QString>

namespace sandtable {

/// Of one that ships, whose file begins with a colon, or of one of the user's.
Read<std::string> textOfScenario(const QString& file);
/// The game before its first roll. A saved game is refused.
Read<Game> openingOf(const std::string& text);

} // namespace sandtable
