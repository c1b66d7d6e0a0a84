#pragma once

#include "ai/generator/terrain_layout.h"
#include "ai/generator/time_and_place.h"

// For the released names that came with this header.
#include "ai/generator/sketch.h"
#include "ai/generator/theatre.h"

/// What goes in the room left between the roads, the water and the villages.
namespace sandtable::ai::generator {

struct Opening {
    Point at;
    /// How far it is from anything.
    double room = 0;
};

/// A natural feature that takes what room there is round a point. Its lengths are at company scale.
struct Spread {
    std::string_view type;
    Point at;
    Point radii;
    double facing = 0;
    double gap = 0.8;
    /// What it need not keep clear of.
    PieceTest over;
    /// Of a hill.
    int levels = 0;
};

/// Some of those, in the emptiest places.
struct Scattering {
    std::string_view type;
    /// On a table of the usual size.
    double count = 0;
    double radius = 0;
    double gap = 0.8;
    PieceTest over;
    /// For the larger ones.
    NameList* names = nullptr;
};

/// The most open of some places.
Opening emptyPlace(const TerrainLayout& layout, RandomChoices& random, const PieceTest& ignored = {});
bool addSpread(TerrainLayout& layout, const Spread& wanted, RandomChoices& random);
void scatter(TerrainLayout& layout, const Scattering& wanted, RandomChoices& random);
/// Single buildings beside the roads: `count` on a table of the usual size.
void addHouses(TerrainLayout& layout, double count, RandomChoices& random);
bool addField(TerrainLayout& layout, Point at, std::string_view boundary, RandomChoices& random);
void addFieldsRound(TerrainLayout& layout, Point settlement, int count, std::string_view boundary,
                    RandomChoices& random);
/// A large one has a second level. False if there is no room.
bool addHill(TerrainLayout& layout, Point at, double radius, const std::string& name, RandomChoices& random,
             const PieceTest& over = {});
/// Trenches and wire to the south of the places, where there is room.
void digIn(TerrainLayout& layout, const Path& places, RandomChoices& random);
/// Fields round the settlements, then woods, hills and waste in the emptiest parts.
void fillCountryside(TerrainLayout& layout, const Path& settlements, TimeAndPlace& locale, RandomChoices& random);

} // namespace sandtable::ai::generator
