#pragma once

#include "model/situation.h"

/// T11: what each side knows.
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

} // namespace sandtable
