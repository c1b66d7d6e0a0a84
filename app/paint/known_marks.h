#pragma once

#include "model/situation.h"

/// Which of a scenario's marks are on the table, for whoever's knowledge the state is.
namespace sandtable {

/// The state of a game that is yet to begin, as it is on a map that the reader is given: without the other side's
/// mines and secrets. A `reader` of none is told neither side's.
State asOnTheMap(State state, const Scenario& scenario, std::optional<Side> reader);

/// E1: those that a known event watches, and those of neither side that no event does.
std::vector<const Zone*> zonesInPlay(const Situation& now);
/// Not if it is worth nothing but to a secret of its own side's.
bool isExitShown(const Situation& now, int exit);

} // namespace sandtable
