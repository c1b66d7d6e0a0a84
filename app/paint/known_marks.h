#pragma once

#include "model/situation.h"

/// Which of a scenario's marks are on the table, for whoever's knowledge the state is.
namespace sandtable {

/// The state of a game that is yet to begin, as it is on a map that both sides are given: without secrets or, if it is
/// to be fought in fog, either side's mines. Fog may be ticked although the scenario has none.
State asOnTheMap(State state, const Scenario& scenario, bool foggy);

/// E1: those that a known event watches, and those of neither side that no event does.
std::vector<const Zone*> zonesInPlay(const Situation& now);

} // namespace sandtable
