#pragma once

#include "game/episodes.h"
#include "game/narrative.h"

namespace sandtable {

/// An episode in one line, with what it has come to so far. Places are named by the lettered grid.
Narration narrate(const Scenario& scenario, const Table& table, const Events& story, const Episode& episode);

/// "A, B and C"; of many, the first few and how many more.
std::string namesInBrief(const Scenario& scenario, std::span<const UnitId> units);

} // namespace sandtable
