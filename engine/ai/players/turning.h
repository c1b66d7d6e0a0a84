#pragma once

#include "game/view.h"

/// Which way the simple players face, where that matters.
namespace sandtable::ai {

/// The unit's turn on the spot that gives it its best shot. None if it can be given no such move.
std::optional<Command> turnToShoot(const View& view, UnitId unit);
/// Its turn on the spot toward the nearest enemy, unless it faces that one already.
std::optional<Command> turnToNearest(const View& view, UnitId unit);
/// The legal move, ending with the facing that gives the best shot. None if no facing gives one.
std::optional<Command> endingWithAShot(const View& view, const Command& move);
/// The legal move, ending toward the nearest enemy if the tray fits so.
Command endingWatchful(const View& view, const Command& move);

} // namespace sandtable::ai
