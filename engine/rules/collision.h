#pragma once

#include "model/situation.h"
#include "table/path.h"

#include <functional>

/// T11: what happens when a unit meets an enemy that it had not seen.
namespace sandtable {

/// A move that meets an enemy whom the mover's side had not seen, or mines that it did not know of (E4).
struct Collision {
    /// None for mines.
    UnitId enemy = noUnit;
    /// How far along the intended path it met.
    double along = 0;
    /// The part of the move that is made.
    Move move;
};

/// `keepOff` is the gap that the move must leave to an enemy at its end.
std::optional<Collision> collisionOn(const Situation& now, UnitId unit, Mover mover, const Move& move,
                                     double keepOff = 0);
void reportCollision(Play& play, UnitId unit, UnitId enemy);
/// If the unit has been set down on a hidden enemy, it goes to the nearest free place, a `preferred` one if that is
/// close by, and each is shown to the other.
void makeWayForHidden(Play& play, UnitId unit, const std::function<bool(const Tray&)>& preferred);

} // namespace sandtable
