#pragma once

#include "ai/generator/sketch.h"
#include "ai/generator/theatre.h"

/// What goes in the room left between the roads, the water and the villages.
namespace sandtable::ai::generator {

/// A large one has a second level. False if there is no room.
bool addHill(Sketch& sketch, Point at, double radius, const std::string& name, Luck& luck);
/// Trenches and wire to the south of the places, where there is room.
void digIn(Sketch& sketch, const Path& places, Luck& luck);
/// Fields round the settlements, then woods, hills and waste in the emptiest parts.
void fillCountryside(Sketch& sketch, const Path& settlements, Theatre& theatre, Luck& luck);

} // namespace sandtable::ai::generator
