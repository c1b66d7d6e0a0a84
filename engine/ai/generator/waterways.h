#pragma once

#include "ai/generator/country_style.h"

/// A landscape's one river or stream, and the ways over it.
namespace sandtable::ai::generator {

/// From west to east, about this share of the way down the table.
void layWaterAcross(Survey& survey, bool river, double line);
void layStreamDownAFlank(Survey& survey);
/// To the west of it, with a ford towards each end.
void layRiverBesideTheHighway(Survey& survey);
/// Draws the roads, of which the first is the highway. False if one runs along the water instead of straight over it.
bool layRoads(Survey& survey, const std::vector<Path>& roads);

} // namespace sandtable::ai::generator
