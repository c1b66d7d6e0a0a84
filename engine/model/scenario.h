#pragma once

#include "model/appearance.h"
#include "model/condition.h"
#include "model/plot.h"
#include "model/rule_table.h"
#include "model/scheme.h"

namespace sandtable {

enum class Edge : std::uint8_t { North, East, South, West };
template <> inline constexpr auto idsOf<Edge> = std::to_array<std::string_view>({"north", "east", "south", "west"});

/// Part of a table edge.
struct EdgeStretch {
    Edge edge = Edge::North;
    Segment line;

    double inwardFacing() const { return wrappedFacing(180 + 90 * static_cast<int>(edge)); }
};

/// V3: reinforcements.
struct Arrival {
    int turn = 1;
    /// If any, the unit rolls each go from `turn` on, and comes on one of these.
    Faces roll;
    EdgeStretch stretch;
};

/// V3: where a side may place units before the first turn. E1: ground that an event watches.
struct Zone {
    std::string id;
    std::string name;
    Side side = Side::Red;
    Region region;
    /// It is neither side's, whatever `side` says, and nobody deploys in it.
    bool neutral = false;
};

/// D2: its value is one less than the leaders that it gives.
enum class Quality : std::uint8_t { Conscript, Regular, Elite };
template <> inline constexpr auto idsOf<Quality> = std::to_array<std::string_view>({"conscript", "regular", "elite"});

/// D4.
enum class Link : std::uint8_t { None, Radio, Wire, Signal };
template <> inline constexpr auto idsOf<Link> = std::to_array<std::string_view>({"none", "radio", "wire", "signal"});

struct Unit {
    std::string id;
    std::string name;
    Side side = Side::Red;
    /// A place in the rule table's unit types.
    int type = 0;
    std::optional<Point> at;
    double facing = 0;
    int strength = 0;
    int fullStrength = 0;
    UnitId carriedBy = noUnit;
    bool offTable = false;
    bool observer = false;
    /// A place in the scenario's zones.
    std::optional<int> deployIn;
    std::optional<Arrival> arrives;
    /// MacDuff: how it starts, and its colonel. With none, whichever is nearest at the time serves.
    Condition condition;
    Link link = Link::None;
    UnitId commander = noUnit;
    OwnValues own;
    /// The user's own picture of it, as a data URL, which is shown in place of its miniatures.
    std::string picture;
    /// E2.
    bool frozen = false;
    /// E1: it does not arrive until an event calls it. If only one side's secret events do, that is `secretOf`.
    bool onCall = false;
    std::optional<Side> secretOf;
    /// K1: it has no strength left, and takes no part.
    bool staysOut = false;
    /// K4: its side will want it in a later battle.
    bool needed = false;
};

/// V3: one die picks a row. A unit named in any row takes part only if a row that names it is picked.
struct RolledArmy {
    struct Row {
        Faces on;
        std::vector<UnitId> units;
    };

    Side side = Side::Red;
    std::vector<Row> rows;
};

/// V2.
struct Objective {
    std::string name;
    Point at;
    double radius = 0;
    int points = 0;
    bool eachTurn = false;
    std::optional<Side> heldBy;
};

/// V2: a stretch of edge by which one side may leave, for points a unit.
struct Exit {
    std::string name;
    Side side = Side::Red;
    EdgeStretch stretch;
    int points = 0;
};

/// E5. Only the name and `at` are in a file. `Rules` fills in the rest, and adds the bridges that the file does not
/// name.
struct Bridge {
    std::string name;
    Point at;
    bool listed = true;
    /// Its place in `Table::crossings`, or -1 if there is none at that point.
    int crossing = -1;
    Region deck;
    /// The objectives that are marked on it.
    std::vector<int> objectives;
};

/// E4: one patch of mines. `Rules` lists them.
struct Minefield {
    /// As it reads in a sentence.
    std::string name;
    /// Who laid it. With none it is marked, and both sides know of it.
    std::optional<Side> side;
    int patch = 0;
    Region region;
};

/// V1: from the scenario's last turn on, a die says whether the game ends.
struct UncertainEnd {
    Faces endsOn;
    int latest = 0;
};

struct Army {
    std::string name;
    std::string briefing;
    /// V2: for each enemy unit destroyed.
    int pointsPerKill = 0;
    /// The reader fills these in where the file does not.
    Rgb colour = 0;
    Uniform uniform = Uniform::British;
    /// V5: the share of its strength at whose loss it gives up; its own, or else the rules'. Zero for none.
    double breakPoint = 0;
    /// K4.
    std::optional<EdgeStretch> withdrawsBy;
    /// K4: a defeat here can lose the war.
    bool lastStand = false;
    /// T11: under fog, the enemy's player is not told of a unit until it has been seen.
    bool concealed = false;
};

/// Where the designer lays a picture to trace. The picture itself plays no part, and is not kept here.
struct Underlay {
    Point at;
    double width = 0;
    double opacity = 0;
};

struct Scenario {
    std::string title;
    std::string briefing;
    RuleTable rules;
    double width = 0;
    double height = 0;
    std::vector<Feature> terrain;
    PerSide<Army> sides;
    std::vector<Unit> units;
    std::vector<Zone> zones;
    Side deploysFirst = Side::Red;
    std::vector<RolledArmy> rolledArmies;
    int turns = 0;
    std::optional<UncertainEnd> uncertainEnd;
    std::vector<Objective> objectives;
    std::vector<Exit> exits;
    /// Credit for its sources, which goes on every picture of it.
    std::string attribution;
    std::optional<Underlay> underlay;

    /// The JSON that it and its rule table were read from. A saved game carries both.
    std::string source;
    std::string tableSource;

    Climate climate = Climate::Temperate;
    std::vector<PlotEvent> events;
    std::vector<Bridge> bridges;
    std::vector<Minefield> minefields;
    /// E3: its own deck, or else the rule table's.
    std::vector<ChanceCard> chanceDeck;
    std::vector<Arrow> arrows;

    const UnitType& typeOf(UnitId unit) const { return rules.unitTypes[units[unit].type]; }

    /// The unit that it begins on or, failing that, itself.
    UnitId bearerOf(UnitId unit) const { return units[unit].carriedBy == noUnit ? unit : units[unit].carriedBy; }

    /// From one point of an edge to another, measured from its west or north end.
    EdgeStretch stretchOf(Edge edge, double from, double to) const {
        const double x = edge == Edge::East ? width : 0;
        const double y = edge == Edge::South ? height : 0;
        const bool eastWest = edge == Edge::North || edge == Edge::South;
        return {edge, eastWest ? Segment{{from, y}, {to, y}} : Segment{{x, from}, {x, to}}};
    }
    double lengthOf(Edge edge) const { return edge == Edge::North || edge == Edge::South ? width : height; }
    EdgeStretch wholeEdge(Edge edge) const { return stretchOf(edge, 0, lengthOf(edge)); }

    /// V1: the turn after which the game cannot go on.
    int latestTurn() const { return uncertainEnd ? uncertainEnd->latest : turns; }
    /// V1: whether the unit, or its carrier, is not due until after that.
    bool comesTooLate(UnitId unit) const {
        const std::optional<Arrival>& arrival = units[bearerOf(unit)].arrives;
        return arrival && arrival->turn > latestTurn() && rules.corrected(Correction::LateArrivals);
    }

    UnitId findUnit(std::string_view id) const {
        const auto found = std::ranges::find(units, id, &Unit::id);
        return found == units.end() ? noUnit : static_cast<UnitId>(found - units.begin());
    }
};

} // namespace sandtable
