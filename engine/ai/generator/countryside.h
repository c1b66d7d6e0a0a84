#pragma once

#include "ai/generator/terrain_layout.h"
#include "ai/generator/time_and_place.h"

// For the released names that came with this header.
#include "ai/generator/sketch.h"
#include "ai/generator/theatre.h"

/// What goes in the room left between the roads, the water and the villages.
namespace sandtable::ai::generator {

/// A large one has a second level. False if there is no room.
bool addHill(TerrainLayout& layout, Point at, double radius, const std::string& name, RandomChoices& random);
/// Trenches and wire to the south of the places, where there is room.
void digIn(TerrainLayout& layout, const Path& places, RandomChoices& random);
/// Fields round the settlements, then woods, hills and waste in the emptiest parts.
void fillCountryside(TerrainLayout& layout, const Path& settlements, TimeAndPlace& locale, RandomChoices& random);

} // namespace sandtable::ai::generator
