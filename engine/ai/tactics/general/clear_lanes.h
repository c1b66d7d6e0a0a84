#pragma once

#include "rules/rules.h"

namespace sandtable::ai {

/// A straight line, from every point of which a tray at its start can be seen.
struct ClearLane {
    Point start;
    Point ahead{1, 0};
    double length = 0;
};

/// Places on a table at which to try shots out. One that the table does not have is of no length.
struct ClearLanes {
    ClearLane fromTheOpen;
    ClearLane fromCover;
};

/// The longest of those that are tried.
ClearLanes findClearLanes(const Rules& rules);

} // namespace sandtable::ai
