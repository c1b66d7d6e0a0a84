#pragma once

#include "io/field.h"
#include "model/scenario.h"
#include "model/state.h"

namespace sandtable {

/// Complains of what in a stored state the rules could not go on from. `field` is where it was read, without fault.
void checkState(const Field& field, const State& state, const Scenario& scenario);

} // namespace sandtable
