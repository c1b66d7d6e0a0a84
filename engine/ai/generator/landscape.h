#pragma once

#include "ai/generator/country.h"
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
    /// It is written out turned a quarter clockwise, as when it is fought along the table's length.
    bool lengthwise = false;
    Landmark village;
    Landmark farm;
    Landmark hill;
    /// The river or stream, if any.
    TerrainPiece water;
    /// For a river crossing, the north end of each way over.
    std::vector<Landmark> bridgeheads;
    /// From north to south, through the village.
    Path highway;
    /// Where the highway crosses that river.
    Point bridge;
    Country country = Country::Farmland;
    /// The name of the district, from which some of its places take theirs.
    std::string district;
    /// It is written out with west for east.
    bool mirrored = false;
};

/// Nothing if the chief features did not fit together, when it is worth trying again.
std::optional<Landscape> layLandscape(const ScenarioStyle& style, Mission mission, TimeAndPlace locale,
                                      RandomChoices& random, Country country = Country::Farmland);

} // namespace sandtable::ai::generator
