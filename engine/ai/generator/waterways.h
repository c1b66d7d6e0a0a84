#pragma once

#include "ai/generator/country_style.h"

/// A landscape's one river or stream, and the ways over it.
namespace sandtable::ai::generator {

/// From west to east, about this share of the way down the table.
void layWaterAcross(Landscaping& landscaping, bool river, double line);
void layStreamDownAFlank(Landscaping& landscaping);
/// To the west of it, with a ford towards each end.
void layRiverBesideTheHighway(Landscaping& landscaping);
/// Draws the roads, of which the first is the highway. False if one runs along the water instead of straight over it.
bool layRoads(Landscaping& landscaping, const std::vector<Path>& roads);

} // namespace sandtable::ai::generator
