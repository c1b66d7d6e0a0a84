#pragma once

#include "game/game.h"

namespace sandtable::bench {

inline constexpr Point tableSize{72, 48};

/// A rounded, uneven outline of 24 points.
Ring blob(Point centre, double radius, Random& random);

/// A game on a table of 200 features and 60 trays, which is the same every time. Nothing has been rolled.
/// `rules` is "morschauser" or "macduff".
Game crowdedGame(std::string_view rules);
/// Red's units of one type.
std::vector<UnitId> redUnits(const Game& game, std::string_view type);
/// The game played on until the red unit may move.
Game readyToMove(Game game, UnitId unit);

} // namespace sandtable::bench
