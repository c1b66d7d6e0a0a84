#include "core/overlay.h"

#include "core/shapes.h"
#include "core/speech.h"
#include "io/input_json.h"
#include "io/map/map_import.h"
#include "io/map/pieces.h"
#include "io/scenario_reader.h"

#include <fmt/core.h>

namespace sandtable {

namespace {
using namespace maps;

/// Trays at neighbouring spots are clear of each other, whichever way they face.
constexpr double spacing = 2.5;
constexpr double zoneDepth = 3 * spacing;
/// A smaller table takes the first few.
constexpr auto army = std::to_array<std::string_view>({"rifle", "rifle", "mg", "tank", "rifle", "medium-mortar"});
constexpr auto names = std::to_array<std::string_view>({"A Coy", "B Coy", "MG Coy", "Tanks", "C Coy", "Mortars"});

Path pathOf(const Json& points) {
    Path path;
    for (const Json& p : points) {
        path.push_back({p[0].get<double>(), p[1].get<double>()});
    }
    return path;
}

Region groundOf(const Json& terrain, std::initializer_list<std::string_view> types) {
    std::vector<Region> regions;
    for (const Json& feature : terrain) {
        const std::string type = feature["type"].get<std::string>();
        if (std::ranges::find(types, type) == types.end()) {
            continue;
        }
        if (feature.contains("line")) {
            regions.push_back(widened(pathOf(feature["line"]), type == "river" ? riverWidth : roadWidth));
            continue;
        }
        Polygon polygon{pathOf(feature["outline"]), {}};
        for (const Json& hole : feature.value("holes", Json::array())) {
            polygon.holes.push_back(pathOf(hole));
        }
        regions.push_back(repaired(polygon));
    }
    return unionOf(regions);
}

/// The largest piece of the table that can be crossed without entering `barred`, less a margin against rounding.
Region mainland(const Box& table, const Region& barred, const Region& roads) {
    constexpr double margin = 0.05;
    const Region pieces = grown(difference({{ringOf(table), {}}}, difference(barred, roads)), -margin);
    const auto largest = std::ranges::max_element(pieces, {}, [](const Polygon& piece) { return area({piece}); });
    return largest == pieces.end() ? Region() : Region{*largest};
}

/// What matters in setting out a battle.
struct Land {
    Region roads;
    Region wet;
    Region towns;
    Region forFoot;
    Region forTanks;
    /// A lattice of places that foot can walk between.
    Path spots;

    Land(const Json& terrain, const Box& table)
        : roads(groundOf(terrain, {"road"})),
          wet(difference(groundOf(terrain, {"water", "river"}), groundOf(terrain, {"ford"}))),
          towns(groundOf(terrain, {"town"})), forFoot(mainland(table, wet, roads)),
          forTanks(mainland(table, groundOf(terrain, {"water", "river", "woods", "marsh"}), roads)) {
        for (int row = 0; (row + 1) * spacing <= table.max.y; ++row) {
            for (int column = 0; (column + 1) * spacing <= table.max.x; ++column) {
                const Point p = table.max * 0.5 + Point{column + 0.5 - std::floor(table.max.x / spacing) / 2,
                                                        row + 0.5 - std::floor(table.max.y / spacing) / 2} *
                                                      spacing;
                if (covers(forFoot, p)) {
                    spots.push_back(p);
                }
            }
        }
    }
};

/// The two sides face each other along `ahead`, which is Blue's way forward.
struct Front {
    Point ahead;
    PerSide<Path> spots;
    /// How far along `ahead` both sides arrive together.
    double middle = 0;

    std::size_t room() const { return std::min(spots[Side::Red].size(), spots[Side::Blue].size()); }
};

Front frontAlong(Point ahead, const Land& land) {
    Front front{ahead};
    if (land.spots.empty()) {
        return front;
    }
    const Box bounds = boundsOf(land.spots);
    const double first = dot(bounds.min, ahead);
    const double last = dot(bounds.max, ahead);
    const double depth = std::min(zoneDepth - spacing, (last - first) / 6);
    front.middle = (first + last) / 2;
    for (const Point p : land.spots) {
        if (within(dot(p, ahead) - first, depth)) {
            front.spots[Side::Blue].push_back(p);
        } else if (within(last - dot(p, ahead), depth)) {
            front.spots[Side::Red].push_back(p);
        }
    }
    return front;
}

/// Across the table's shorter way, as is usual, unless water leaves too little room there.
Front frontOn(const Land& land, const Box& table) {
    const Point shorter = table.max.x >= table.max.y ? Point{0, 1} : Point{1, 0};
    const Front usual = frontAlong(shorter, land);
    const Front other = frontAlong({shorter.y, shorter.x}, land);
    return usual.room() >= std::min(army.size(), other.room()) ? usual : other;
}

struct Prize {
    std::string name;
    Point at;
    double worth = 0;
};

/// Bridges, towns and roads are worth fighting for, if neither side is much nearer to them.
std::vector<Prize> prizesOn(const Land& land, const Front& front) {
    std::vector<Prize> prizes;
    for (const Polygon& bridge : intersection(land.roads, land.wet)) {
        // A smaller overlap is only a road along the bank.
        if (const Point at = rounded(heartOf({bridge}));
            covers(land.forFoot, at) && difference(intersection(land.wet, widened({at}, 4)), {bridge}).size() > 1) {
            prizes.push_back({"Bridge", at, 8});
        }
    }
    for (const Point p : land.spots) {
        const bool road = covers(land.roads, p);
        if (covers(land.towns, p)) {
            prizes.push_back({"Town", p, road ? 7.0 : 6.0});
        } else {
            prizes.push_back({road ? "Road" : "Ground", p, road ? 4.0 : 0.0});
        }
    }
    const Box bounds = boundsOf(land.spots);
    const Point centre = Segment{bounds.min, bounds.max}.at(0.5);
    for (Prize& prize : prizes) {
        prize.worth -= std::abs(dot(prize.at, front.ahead) - front.middle) + distance(prize.at, centre) / 5;
    }
    std::ranges::stable_sort(prizes, std::greater(), &Prize::worth);
    return prizes;
}

/// The best three that are apart, or else the best one: two would make for draws.
std::vector<Prize> objectivesOn(const Land& land, const Front& front) {
    constexpr double apart = 8;
    std::vector<Prize> chosen;
    for (const Prize& prize : prizesOn(land, front)) {
        const auto near = [&](const Prize& other) { return distance(other.at, prize.at) < apart; };
        if (chosen.size() < 3 && std::ranges::none_of(chosen, near)) {
            chosen.push_back(prize);
        }
    }
    chosen.resize(chosen.size() == 3 ? 3 : 1);
    return chosen;
}

Json jsonOf(Point p) { return toJson(rounded(p)); }

void addObjectives(Json& scenario, std::vector<Prize> prizes, const Front& front) {
    const bool fromWest = front.ahead.y > 0;
    const std::array<std::string_view, 3> words{fromWest ? "West" : "North", "Middle", fromWest ? "East" : "South"};
    std::ranges::sort(prizes, {}, [&](const Prize& prize) { return fromWest ? prize.at.x : prize.at.y; });
    for (std::size_t i = 0; i < prizes.size(); ++i) {
        const std::string name = fmt::format("{} {}", prizes.size() == 1 ? "The" : words[i], prizes[i].name);
        scenario["objectives"].push_back({{"name", name}, {"at", jsonOf(prizes[i].at)}});
    }
}

void addArmy(Json& scenario, Side side, const Front& front, const Land& land, Point goal, bool tanks) {
    const std::string id(idOf(side));
    const Box table{{}, {scenario["table"]["width"].get<double>(), scenario["table"]["height"].get<double>()}};
    Path spots = front.spots[side];
    Json outline = Json::array();
    for (const Point corner : ringOf(boundsOf(spots).grown(spacing / 2))) {
        outline.push_back(jsonOf(table.clamp(corner)));
    }
    scenario["zones"].push_back({{"id", id}, {"side", id}, {"outline", outline}});

    std::ranges::stable_sort(spots, {}, [&](Point p) { return distance(p, goal); });
    const auto take = [&](Path::iterator spot) {
        const Point p = *spot;
        spots.erase(spot);
        return p;
    };
    // The tank chooses first, since it has the fewest places.
    const auto firm = [&](Point p) { return covers(land.forTanks, p); };
    const Point tankAt = tanks ? take(std::ranges::find_if(spots, firm)) : Point();
    for (std::size_t i = 0; i < std::min(army.size(), front.room()); ++i) {
        const bool tank = army[i] == "tank";
        scenario["units"].push_back({{"id", fmt::format("{}-{}", id, i + 1)},
                                     {"side", id},
                                     {"type", tank && !tanks ? "rifle" : army[i]},
                                     {"name", names.at(i)},
                                     {"deployIn", id},
                                     {"at", jsonOf(tank && tanks ? tankAt : take(spots.begin()))},
                                     {"facing", std::lround(facingOf(front.ahead * (side == Side::Blue ? 1 : -1)))}});
    }
}

bool suitsTanks(const Land& land, const Front& front) {
    return front.room() >= army.size() && std::ranges::all_of(bothSides, [&](Side side) {
               return std::ranges::any_of(front.spots[side], [&](Point p) { return covers(land.forTanks, p); });
           });
}
} // namespace

Json scenarioOn(const ImportedGround& ground, const Map& map, const MapFrame& frame, std::string_view title) {
    const Box table{{}, {frame.width, frame.height}};
    Json terrain = ground.terrain;
    Land land(terrain, table);
    if (frontOn(land, table).room() == 0) {
        // The frame is all but filled by water, and the armies must stand somewhere.
        Json outline = Json::array();
        for (const Point corner : ringOf({{frame.width / 2 - 3, 0}, {frame.width / 2 + 3, frame.height}})) {
            outline.push_back(jsonOf(corner));
        }
        terrain.push_back({{"type", "ford"}, {"name", "Shallows"}, {"outline", outline}});
        land = Land(terrain, table);
    }
    const Front front = frontOn(land, table);
    const std::vector<Prize> objectives = objectivesOn(land, front);

    Json scenario{{"format", scenarioFormat},
                  {"version", scenarioVersion},
                  {"title", title},
                  {"briefing", say("Two equal forces meet on the ground around {:.4f}, {:.4f}. North is up, "
                                   "and an inch is {:g} yards.",
                                   frame.centre.y, frame.centre.x, frame.yardsPerInch)},
                  {"attribution", map.attribution},
                  {"rules", "morschauser"},
                  {"numbers", {{"yardsPerInch", frame.yardsPerInch}}},
                  {"table", {{"width", frame.width}, {"height", frame.height}}},
                  {"terrain", terrain}};
    for (const Side side : bothSides) {
        addArmy(scenario, side, front, land, objectives.front().at, suitsTanks(land, front));
    }
    addObjectives(scenario, objectives, front);
    return scenario;
}

} // namespace sandtable
