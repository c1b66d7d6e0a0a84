#pragma once

#include "table/reach.h"

namespace sandtable {

/// A quick way between two points over any number of moves: round what the unit may not enter, by road where that is
/// faster, and with few terrain stops. Other units are left out, as they will have moved.
Checked<Path> findRoute(const Table& table, const Mover& mover, Point from, Point goal);

struct Advance {
    Move move;
    /// The rest of the way, for later moves. Empty if the move arrives.
    Path onward;
};

/// Goes as far along a route to `goal` as this move allows.
Checked<Advance> advanceToward(const Reach& reach, Point goal, std::optional<double> facing);

} // namespace sandtable
