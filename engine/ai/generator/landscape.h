#pragma once

#include "ai/generator/terrain_layout.h"
#include "ai/generator/time_and_place.h"

// For the released names that came with this header.
#include "ai/generator/sketch.h"
#include "ai/generator/theatre.h"

namespace sandtable::ai::generator {

struct Landmark {
    std::string name;
    Point at;
};

/// The terrain, and the places in it that a mission turns on.
struct Landscape {
    TerrainLayout sketch;
    /// It is fought along the table's length, and so is written out turned a quarter clockwise.
    bool lengthwise = false;
    Landmark village;
    Landmark farm;
    Landmark hill;
    /// The river or stream, if any.
    TerrainPiece water;
    /// For a river crossing, the north end of each way over.
    std::vector<Landmark> bridgeheads;
    /// From north to south, and from west to east. They meet in the village.
    Path highway;
};

/// Nothing if the chief features did not fit together, when it is worth trying again.
std::optional<Landscape> layLandscape(const ScenarioStyle& style, Mission mission, TimeAndPlace locale,
                                      RandomChoices& random);

} // namespace sandtable::ai::generator
