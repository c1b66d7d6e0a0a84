#pragma once

#include "ai/generator/country_style.h"

/// The kinds of country that people made.
namespace sandtable::ai::generator {

void fillFarmland(Survey& survey);
/// From one street of a town to the next.
double blockSide(const TerrainLayout& layout);
/// The highway must be straight, and the farm a whole number of blocks from the village.
void fillTown(Survey& survey);
/// A line past the village and the farm, which must be level with each other, with a station, a branch and sidings.
bool layRailways(Survey& survey);
void fillJunction(Survey& survey);

} // namespace sandtable::ai::generator
