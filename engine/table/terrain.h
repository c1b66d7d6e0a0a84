#pragma once

#include "core/geometry.h"
#include "core/ids.h"
#include "core/own_values.h"

#include <string>

namespace sandtable {

/// A place in the list of terrain types. Open ground is always the first.
using TerrainId = int;
inline constexpr TerrainId openGround = 0;
inline constexpr TerrainId noTerrain = -1;

/// T4 and E4: the rest lie apart from the one surface that a point has.
enum class Layer : std::uint8_t { Surface, Hill, Road, Railway, Mines };
template <>
inline constexpr auto idsOf<Layer> = std::to_array<std::string_view>({"surface", "hill", "road", "railway", "mines"});

/// D6: what a type does to a move under MacDuff.
enum class Hindrance : std::uint8_t { None, BadGoing, Obstacle, Wire };
template <>
inline constexpr auto idsOf<Hindrance> = std::to_array<std::string_view>({"none", "badGoing", "obstacle", "wire"});

/// A row of the T5 table.
struct TerrainType {
    std::string id;
    /// As it reads in the middle of a sentence.
    std::string name;
    /// The standard type whose art it is drawn with.
    std::string look;
    Layer layer = Layer::Surface;
    /// Zero for a type that is drawn as an area.
    double width = 0;
    bool cover = false;
    bool blocksSight = false;
    double sightWithin = 0;
    UnitClasses enteredBy;
    Hindrance hindrance = Hindrance::None;
    OwnValues own;
    /// E4: it is one house, so nobody is deep in it, and whoever is in it sees out.
    bool single = false;
    /// E4: whoever is in it has a saving roll.
    bool saves = false;

    /// T6: walls, hedges and trenches also shelter a tray that stands behind them.
    bool sheltersBehind() const { return cover && width > 0; }
    /// T10: rivers and water keep close combat and mounting apart.
    bool isBarrier() const { return enteredBy.empty(); }
};

/// What a town, a wood or a field is modelled as. It changes no rule.
enum class Scene : std::uint8_t {
    /// Whatever suits the climate.
    Usual,
    Church,
    Farm,
    Mill,
    Fort,
    Ruin,
    Broadleaves,
    Pines,
    Palms,
    Orchard,
    Corn,
    Greens,
    Vines
};
template <>
inline constexpr auto idsOf<Scene> =
    std::to_array<std::string_view>({"usual", "church", "farm", "mill", "fort", "ruin", "broadleaves", "pines", "palms",
                                     "orchard", "corn", "greens", "vines"});

/// One thing drawn on the table: an area, or a line with a width.
struct Feature {
    TerrainId type = openGround;
    std::string name;
    int level = 0;
    Polygon area;
    Path line;
    double width = 0;
    Scene scene = Scene::Usual;
    /// E4: who laid a minefield.
    std::optional<Side> side;
};

/// What is at a point (T4).
struct Ground {
    int level = 0;
    TerrainId surface = openGround;
    /// The surface's patch, or -1 on bare table.
    int patch = -1;
    /// The highest hill's type.
    TerrainId hill = noTerrain;
    bool road = false;
    /// E4: it is on a railway that crosses water. On dry land a railway is open ground.
    bool railBridge = false;
    /// E4: the type and the patch of any minefield, whether or not it is known, or has been cleared.
    TerrainId mines = noTerrain;
    int minefield = -1;

    /// M6: the type that counts for a unit that is not on a road.
    TerrainId offRoadType() const {
        if (railBridge) {
            return openGround;
        }
        return surface == openGround && level > 0 ? hill : surface;
    }
};

} // namespace sandtable
