#pragma once

#include "ai/generator/country_style.h"

/// The kinds of country that people made.
namespace sandtable::ai::generator {

void fillFarmland(Landscaping& landscaping);
/// From one street of a town to the next.
double blockSide(const TerrainLayout& layout);
/// The highway must be straight, and the farm a whole number of blocks from the village.
void fillTown(Landscaping& landscaping);
/// A line past the village and the farm, which must be level with each other, with a station, a branch and sidings.
bool layRailways(Landscaping& landscaping);
void fillJunction(Landscaping& landscaping);

} // namespace sandtable::ai::generator
