#pragma once

#include "model/scenario.h"
#include "table/space.h"

namespace sandtable {

/// G5: makes a scenario playable on hexes, wherever its units, zones and objectives were drawn.
void fitToHexes(Scenario& scenario, const Space& space);
/// G5: the hexes in which a unit holds the objective. Empty without hexes, or if there are too many to be worth
/// showing.
Region hexesOf(const Objective& objective, const Space& space);

} // namespace sandtable
