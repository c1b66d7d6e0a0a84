#pragma once

#include "model/situation.h"
#include "table/path.h"

#include <functional>

/// T11: what each side knows, and what happens when a move meets what it does not.
namespace sandtable {

/// The state as the side knows it: the same, however the enemies that it cannot see are placed. Without fog, and once
/// the game is over, that is the whole state.
State knownTo(Side side, const Situation& now);
/// The event as the side saw it, if it did. With no side, as it really happened.
std::optional<Event> seenBy(std::optional<Side> side, const Scenario& scenario, Event event);

/// Brings the sightings up to date, and gives an event for each enemy that has come into sight.
Events lookAbout(Play& play);
/// As `lookAbout`, for an event that has just happened. It also marks how much of the event the other side saw.
Events witness(Play& play, Event& event);
/// Shows the unit to its enemy, whatever lies between, until the next go or card.
void expose(Play& play, UnitId unit);

/// A move that meets an enemy whom the mover's side had not seen.
struct Collision {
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
