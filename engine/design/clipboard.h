#pragma once

#include "design/pieces.h"

namespace sandtable::design {

/// Just those pieces, with any passengers, under the scenario's own keys; and what a paste needs of the rest.
Json copyOf(const Json& scenario, const Pieces& pieces);
/// Takes away what `copyOf` gives. The copy also tells which of the units that stay had named it.
Json cut(Json& scenario, const Pieces& pieces);
/// Adds the pieces of a copy, shifted, with the types that they need, and gives their places. If it is `fromHere`,
/// they also go back into their carriers and their rows of rolled armies, and whatever named them does so again.
Pieces paste(Json& scenario, const Json& copy, Point shift, bool fromHere, Remarks& remarks);
/// For a copy from anywhere.
Pieces paste(Json& scenario, const Json& copy, Point shift);

} // namespace sandtable::design
