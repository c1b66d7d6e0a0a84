#include "io/unit_ways.h"

#include "core/overlay.h"
#include "core/shapes.h"

namespace sandtable {

Path startsOf(const Scenario& scenario, UnitId unit) {
    const Unit& bearer = scenario.units[scenario.bearerOf(unit)];
    Path starts(bearer.at ? 1 : 0, bearer.at.value_or(Point{}));
    for (int i = 0; bearer.arrives && i <= 8; ++i) {
        starts.push_back(bearer.arrives->stretch.line.at(i / 8.0));
    }
    if (bearer.deployIn) {
        forEachEdge(scenario.zones[*bearer.deployIn].region, [&](Segment edge) {
            starts.insert(starts.end(), {edge.from, edge.at(0.5)});
        });
    }
    return starts;
}

bool hasAWayTo(const Rules& rules, UnitId unit, const Path& places) {
    const Path starts = startsOf(rules.scenario(), unit);
    const UnitClass standsAs = rules.scenario().typeOf(unit).standsAs();
    return std::ranges::any_of(places, [&](Point place) {
        return std::ranges::any_of(starts, [&](Point start) { return rules.table().connects(standsAs, start, place); });
    });
}

Path placesIn(const Objective& objective) {
    Path places;
    for (int i = 0; i <= 32; ++i) {
        places.push_back(objective.at + directionOf(137.5 * i) * (objective.radius * std::sqrt(i / 32.0)));
    }
    return places;
}

Path placesIn(const Region& region) {
    if (region.empty()) {
        return {};
    }
    constexpr int steps = 16;
    Path places{heartOf(region)};
    const Box box = boundsOf(region);
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column) {
            const Point place =
                box.min + Point{(box.max.x - box.min.x) * column, (box.max.y - box.min.y) * row} * (1.0 / steps);
            if (covers(region, place)) {
                places.push_back(place);
            }
        }
    }
    return places;
}

Path placesAlong(const EdgeStretch& stretch) {
    // Close enough to find a road, and far enough in to clear the part-hexes.
    const int steps = std::max(1, static_cast<int>(2 * length(stretch.line)));
    Path places;
    for (const double inward : {0.5, 2.0}) {
        for (int i = 0; i <= steps; ++i) {
            places.push_back(stretch.line.at(1.0 * i / steps) + directionOf(stretch.inwardFacing()) * inward);
        }
    }
    return places;
}

} // namespace sandtable
