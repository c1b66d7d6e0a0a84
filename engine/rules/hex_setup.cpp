#include "rules/hex_setup.h"

#include "core/overlay.h"
#include "core/shapes.h"
#include "rules/deployment.h"

#include <map>

namespace sandtable {

namespace {
/// Those whose own hex is free and fit to stand in keep it. The others then take the nearest that is.
void settleUnits(Scenario& scenario, const Space& space, const Path& hexes) {
    const Table& table = space.table();
    std::map<std::pair<double, double>, std::vector<UnitId>> occupants;
    const auto suits = [&](UnitId id, Point hex) {
        const auto found = occupants.find({hex.x, hex.y});
        const auto meets = [&](UnitId other) { return canBothTakePart(scenario, id, other); };
        return table.holds(Tray{hex}) && table.admits(scenario.typeOf(id).standsAs(), table.groundAt(hex)) &&
               (found == occupants.end() || std::ranges::none_of(found->second, meets));
    };
    const auto settle = [&](UnitId id, Point hex) {
        scenario.units[id].at = hex;
        occupants[{hex.x, hex.y}].push_back(id);
    };

    std::vector<std::pair<UnitId, Point>> displaced;
    for (UnitId id = 0; id < std::ssize(scenario.units); ++id) {
        // A place off the table is a slip, and is left to be refused.
        if (const std::optional<Point> drawn = scenario.units[id].at; drawn && table.bounds().contains(*drawn)) {
            if (const Point hex = space.cells()->middleOf(*drawn); suits(id, hex)) {
                settle(id, hex);
            } else {
                displaced.emplace_back(id, *drawn);
            }
        }
    }
    for (const auto& [id, drawn] : displaced) {
        std::optional<Point> nearest;
        for (const Point hex : hexes) {
            if ((!nearest || !within(distance(*nearest, drawn), distance(hex, drawn))) && suits(id, hex)) {
                nearest = hex;
            }
        }
        if (nearest) {
            settle(id, *nearest);
        }
    }
}

/// A hex at an edge of the table also stands for the place where a square's middle would be.
bool isInZone(const Space& space, const Region& zone, Point hex) {
    const Box table = space.table().bounds();
    const Ring edges = ringOf(table);
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const Segment edge{edges[i], edges[(i + 1) % edges.size()]};
        if (space.touchesEdge(Tray{hex}, edge) &&
            covers(zone, table.grown(-space.table().margin()).clamp(nearestOn(edge, hex)))) {
            return true;
        }
    }
    return covers(zone, hex);
}

Region asHexes(const Region& zone, const Space& space, const Path& hexes) {
    const Box near = boundsOf(zone).grown(space.cells()->across());
    std::vector<Region> outlines;
    for (const Point hex : hexes) {
        if (near.contains(hex) && isInZone(space, zone, hex)) {
            outlines.push_back({{space.cells()->outlineOf(hex, 0), {}}});
        }
    }
    if (const Point heart = heartOf(zone); outlines.empty() && space.table().bounds().contains(heart)) {
        return {{space.cells()->outlineOf(space.cells()->nearestMiddle(heart), 0), {}}};
    }
    return outlines.empty() ? zone : unionOf(outlines);
}
} // namespace

void fitToHexes(Scenario& scenario, const Space& space) {
    const Path hexes = space.cells()->middles();
    if (hexes.empty()) {
        return;
    }
    settleUnits(scenario, space, hexes);
    for (Zone& zone : scenario.zones) {
        zone.region = zone.region.empty() ? zone.region : asHexes(zone.region, space, hexes);
    }
    for (Objective& objective : scenario.objectives) {
        const Point hex = space.cells()->nearestMiddle(objective.at);
        if (space.table().bounds().contains(objective.at) && !within(distance(hex, objective.at), objective.radius)) {
            objective.at = hex;
        }
    }
}

Region hexesOf(const Objective& objective, const Space& space) {
    constexpr double widest = 6;
    if (space.lengths().shape != CellShape::Hex || objective.radius > widest * space.cells()->across()) {
        return {};
    }
    const auto counts = [&](Point hex) { return within(distance(hex, objective.at), objective.radius); };
    Path found{space.cells()->nearestMiddle(objective.at)};
    std::vector<Region> outlines;
    for (std::size_t next = 0; next < found.size() && counts(found[next]); ++next) {
        outlines.push_back({{space.cells()->outlineOf(found[next], 0), {}}});
        for (const Point hex : space.cells()->neighboursOf(found[next])) {
            if (counts(hex) && std::ranges::count(found, hex) == 0) {
                found.push_back(hex);
            }
        }
    }
    return unionOf(outlines);
}

} // namespace sandtable
