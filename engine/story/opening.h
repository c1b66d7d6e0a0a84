#pragma once

#include "story/record.h"

namespace sandtable::story {

/// Units that went the same way.
struct Thrust {
    std::vector<UnitId> units;
    /// The objective or exit that they went toward; with neither, only the `bearing` is known.
    int objective = -1;
    int exit = -1;
    double bearing = 0;
};

/// What a side did in the first turns.
struct Opening {
    /// The largest first.
    std::vector<Thrust> thrusts;
    /// It had units on the table, and none of them moved.
    bool stoodStill = false;
};

/// A unit has gone somewhere if it ends at least so many inches from where it began.
inline constexpr double leastThrust = 3;

/// From the start of the record to the end of `lastTurn`.
Opening openingOf(const Record& record, Side side, int lastTurn);

} // namespace sandtable::story
