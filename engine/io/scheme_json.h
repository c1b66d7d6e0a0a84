#pragma once

#include "io/field.h"
#include "model/scenario.h"

/// The arrows of a scenario, and the schemes in a saved game.
namespace sandtable {

std::vector<Arrow> readArrows(const Field& list, const Scenario& scenario);

/// The field may also have the keys `input` and `side`.
Scheme readScheme(const Field& field, const Scenario& scenario, Side side);
Json toJson(const Scheme& scheme, const Scenario& scenario);

} // namespace sandtable
