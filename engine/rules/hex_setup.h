#pragma once

#include "model/scenario.h"
#include "table/space.h"

namespace sandtable {

/// G5: makes a scenario playable on hexes, wherever its units, zones and objectives were drawn.
void fitToHexes(Scenario& scenario, const Space& space);

} // namespace sandtable
