#pragma once

#include "rules/rules.h"

/// Where a scenario's units could ever get to, however long they took.
namespace sandtable {

/// A spread of the places where the unit, or its carrier, may first stand.
Path startsOf(const Scenario& scenario, UnitId unit);
/// Whether the ground leaves the unit a way from its start to any of the places.
bool hasAWayTo(const Rules& rules, UnitId unit, const Path& places);

/// A spread of places in a circle, in a region, or just inside an edge.
Path placesIn(const Objective& objective);
Path placesIn(const Region& region);
Path placesAlong(const EdgeStretch& stretch);

} // namespace sandtable
