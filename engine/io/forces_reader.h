#pragma once

#include "io/field.h"
#include "model/scenario.h"

namespace sandtable {

/// Reads the zones, units and rolled armies. The scenario must already have its rule table and size.
void readForces(const Field& root, Scenario& scenario);
/// Reads `edge`, `from` and `to`.
EdgeStretch readStretch(const Field& field, const Scenario& scenario);

} // namespace sandtable
