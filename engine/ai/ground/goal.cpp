#include "ai/ground/goal.h"

#include "core/shapes.h"

namespace sandtable::ai {
namespace {

/// On a free table a post counts as at an exit within a spacing and this many inches of it.
constexpr double exitMargin = 1;
/// As shares of a zone's width and depth: the places tried in one.
constexpr std::array placesAcrossZone{0.5, 0.12, 0.88};
/// As a share of the engineers' reach: how far from a bridge they are put.
constexpr double besideTheBridge = 0.9;

bool isBesideExit(const Space& space, const StandingPlaces& places, Segment line, Point p) {
    const double near = places.onGrid() ? places.spacing() / 2 : places.spacing() + exitMargin;
    return space.lengths().shape == CellShape::Hex ? space.touchesEdge(Tray{p}, line)
                                                   : within(distance(p, nearestOn(line, p)), near);
}

bool isWithinTouch(const Scenario& scenario, const StandingPlaces& places, const Region& ground, Point p) {
    bool touches = covers(ground, p);
    if (places.onGrid()) {
        return touches ||
               std::ranges::any_of(places.cells()->neighboursOf(p), [&](Point cell) { return covers(ground, cell); });
    }
    const double reach = reachOfEngineers(scenario.rules);
    forEachEdge(ground, [&](Segment edge) { touches = touches || distance(nearestOn(edge, p), p) <= reach; });
    return touches;
}

Point middleOf(const Region& region) {
    const Box box = region.empty() ? Box{} : boundsOf(region);
    return (box.min + box.max) * 0.5;
}

} // namespace

Point pointOf(const Scenario& scenario, const StandingPlaces& places, Goal goal, Point from) {
    switch (goal.kind) {
    case Goal::Kind::Objective:
        return scenario.objectives[goal.index].at;
    case Goal::Kind::Exit:
        return nearestOn(scenario.exits[goal.index].stretch.line, from);
    case Goal::Kind::Zone:
        return middleOf(scenario.zones[goal.index].region);
    case Goal::Kind::Bridge:
        return scenario.bridges[goal.index].at;
    case Goal::Kind::Minefield:
        return middleOf(scenario.minefields[goal.index].region);
    case Goal::Kind::Post:
        break;
    }
    return places.at(goal.index);
}

bool isAt(const Rules& rules, const StandingPlaces& places, Goal goal, Point p) {
    const Scenario& scenario = rules.scenario();
    switch (goal.kind) {
    case Goal::Kind::Objective:
        return within(distance(p, scenario.objectives[goal.index].at), scenario.objectives[goal.index].radius);
    case Goal::Kind::Exit:
        return isBesideExit(rules.space(), places, scenario.exits[goal.index].stretch.line, p);
    case Goal::Kind::Zone:
        return covers(scenario.zones[goal.index].region, p);
    case Goal::Kind::Bridge:
        return isWithinTouch(scenario, places, scenario.bridges[goal.index].deck, p);
    case Goal::Kind::Minefield: {
        const Region& mines = scenario.minefields[goal.index].region;
        return !covers(mines, p) && isWithinTouch(scenario, places, mines, p);
    }
    case Goal::Kind::Post:
        break;
    }
    return false;
}

bool crowds(const Rules& rules, const StandingPlaces& places, Goal goal, Point p, double radius) {
    if (goal.kind == Goal::Kind::Exit && !places.onGrid()) {
        return distance(pointOf(rules.scenario(), places, goal, p), p) < 2 * radius + places.spacing() + exitMargin;
    }
    if (goal.kind != Goal::Kind::Bridge || places.onGrid()) {
        return isAt(rules, places, goal, p);
    }
    const double room = radius + 3 * reachOfEngineers(rules.scenario().rules);
    return distance(boundsOf(rules.scenario().bridges[goal.index].deck).clamp(p), p) < room;
}

Path placesBetweenPosts(const Scenario& scenario, const StandingPlaces& places, Goal goal) {
    Path more;
    if (goal.kind == Goal::Kind::Zone && !places.onGrid() && !scenario.zones[goal.index].region.empty()) {
        const Box box = boundsOf(scenario.zones[goal.index].region);
        for (const double across : placesAcrossZone) {
            for (const double down : placesAcrossZone) {
                more.push_back({std::lerp(box.min.x, box.max.x, across), std::lerp(box.min.y, box.max.y, down)});
            }
        }
    } else if (goal.kind == Goal::Kind::Bridge && !places.onGrid()) {
        const Bridge& bridge = scenario.bridges[goal.index];
        const double reach = besideTheBridge * reachOfEngineers(scenario.rules);
        forEachEdge(bridge.deck, [&](Segment edge) {
            for (const Point brink : {edge.from, edge.at(0.5)}) {
                const Point at = brink + normalised(brink - bridge.at) * reach;
                if (std::ranges::none_of(more, [&](Point other) { return distance(at, other) < reach / 2; })) {
                    more.push_back(at);
                }
            }
        });
    }
    return more;
}

} // namespace sandtable::ai
