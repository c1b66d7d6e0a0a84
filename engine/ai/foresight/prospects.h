#pragma once

#include "ai/strategy/appreciation.h"

/// How near a side is to what it needs to win, going by distance and the time that is left.
namespace sandtable::ai {

/// How a side stands toward what it must do to win by an event.
struct Errand {
    double exists = 0;
    /// From -1, if its units would be far too late.
    double inTime = 0;
    double nearness = 0;
    /// Of the units that it could lose and still do it.
    double spares = 0;
    /// Of all the worth near the place.
    double share = 0;
    /// It rises as fewer enemies are left to destroy.
    double victims = 0;
};

/// Whether the unit has yet to do anything in this turn.
bool actsThisTurn(const Appreciation& view, UnitId id);
/// As a share of all that there is to win. Each prize goes to the greater claim: of all the units that could get to it
/// in time, or chiefly of the near ones.
double expectedLead(const Appreciation& view, bool onlyTheNear);
/// That which is farthest from being done.
Errand hardestErrand(const Appreciation& view);

} // namespace sandtable::ai
