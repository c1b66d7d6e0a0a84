#pragma once

#include "design/pieces.h"

namespace sandtable::design {

/// Just those pieces, with any passengers, under the scenario's own keys.
Json copyOf(const Json& scenario, const Pieces& pieces);
/// Adds the pieces of a copy, shifted, and gives their places.
Pieces paste(Json& scenario, const Json& copy, Point shift);

} // namespace sandtable::design
