#pragma once

#include "core/geometry.h"
#include "core/ids.h"

/// What part E adds to a `State`.
namespace sandtable {

/// E1: how far one of the scenario's events has got.
struct PlotProgress {
    /// How often, and the turns in which it first and last did.
    int fired = 0;
    int firstFiredIn = 0;
    int firedIn = 0;
    /// The last turn in which its die was rolled.
    int rolledIn = 0;
    /// How often it has fired in the chain that is running.
    int inChain = 0;
    /// The units that had left before the event that it follows, and so do not count.
    int leftBefore = 0;
    /// Whether each of these conditions has been met since it last fired.
    bool firedOn = false;
    bool entered = false;
    bool spotted = false;
    bool followed = false;
    /// It is kept from the side whose view this is. The game itself has none such.
    bool unknown = false;

    friend bool operator==(const PlotProgress&, const PlotProgress&) = default;
};

/// E4.
struct MinefieldState {
    /// The side that did not lay it has run into it.
    bool found = false;
    bool cleared = false;
    /// As in `PlotProgress`.
    bool unknown = false;

    friend bool operator==(const MinefieldState&, const MinefieldState&) = default;
};

/// E4: a unit that has entered a minefield, and has yet to roll.
struct MineStrike {
    UnitId unit = noUnit;
    int minefield = 0;

    friend bool operator==(const MineStrike&, const MineStrike&) = default;
};

/// E6.
struct Smoke {
    static constexpr double radius = 1.5;

    Point at;
    Side side = Side::Red;
    int turn = 0;

    bool blocks(Segment line) const { return distance(nearestOn(line, at), at) < radius - tolerance; }
    friend bool operator==(const Smoke&, const Smoke&) = default;
};

} // namespace sandtable
