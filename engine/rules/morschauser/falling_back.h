#pragma once

#include "model/situation.h"

/// M24 and M26: a unit that steps back from a fight, still facing as it was.
namespace sandtable::morschauser {

inline constexpr double groundGiven = 3;

/// M24: where the unit would go, if it has anywhere. From a firer that it cannot see, it goes to its own rear.
std::optional<Point> wayToGiveGround(const Situation& now, UnitId unit, UnitId firer);
/// M26: the same for an attacker that has not destroyed its enemy.
std::optional<Point> wayToBreakOff(const Situation& now, UnitId attacker, UnitId defender);
/// Takes the event's unit straight there, or as far as a hidden enemy allows, and reports the event with its path.
void fallBack(Play& play, Event event, Point to);

} // namespace sandtable::morschauser
