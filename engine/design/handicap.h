#pragma once

#include "io/json_text.h"
#include "model/scenario.h"

namespace sandtable::design {

/// A handicap can be this large, either way.
inline constexpr double greatestHandicap = 1.1;

/// The scenario, of which `read` is the reading, made easier for red; or, below zero, for blue. Red's strength for each
/// of blue's is multiplied by about e to the power of `handicap`, and a side that is short of time gets up to two
/// turns.
Json withHandicap(Json scenario, const Scenario& read, double handicap);

} // namespace sandtable::design
