#include "table/free/free_reach.h"

#include <queue>

namespace sandtable {

namespace {
/// Places along the middle of each road, where a route may join or leave it.
void addRoadPlaces(const Table& table, std::vector<Corner>& places) {
    constexpr double spacing = 2.5;
    for (const Feature& feature : table.features()) {
        if (table.type(feature.type).layer != Layer::Road) {
            continue;
        }
        const double total = length(feature.line);
        for (int step = 0; step * spacing < total; ++step) {
            if (const Point p = pointAlong(feature.line, step * spacing); table.bounds().contains(p)) {
                places.push_back({p, {}, {}});
            }
        }
    }
}

/// A leg's cost in inches of cross-country going; nothing if it is barred.
std::optional<double> costOf(const Table& table, const Mover& mover, Segment line, Going& going) {
    if (std::ranges::any_of(mover.others, [&](const Bystander& other) {
            return firstApproach(other.tray, line, mover.clearance()).has_value();
        })) {
        return std::nullopt;
    }
    double cost = 0;
    bool byRoad = true;
    for (const Stretch& stretch : table.stretches(line)) {
        if (!table.admits(mover.goesAs, stretch.ground)) {
            return std::nullopt;
        }
        const Going::Entry entry = going.enter(mover, stretch.ground);
        // A stop wastes half a move, on average.
        cost +=
            entry.toll + (stretch.to - stretch.from) * entry.perInch + (entry.stop == noTerrain ? 0 : mover.move / 2);
        byRoad = byRoad && stretch.ground.road;
    }
    return cost * mover.move / mover.limit(byRoad);
}

/// A* from the first place to the second.
std::optional<Path> search(const Table& table, const Mover& mover, const std::vector<Corner>& places) {
    struct Way {
        double cost = std::numeric_limits<double>::infinity();
        Going going;
        int previous = -1;
        bool settled = false;
    };
    constexpr int goal = 1;
    const double bestPace = mover.move / mover.roadMove;
    const auto leastCost = [&](int a, int b) { return distance(places[a].at, places[b].at) * bestPace; };

    std::vector<Way> ways(places.size());
    ways[0] = {0, Going(table.groundAt(places[0].at))};
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> open;
    open.emplace(0, 0);
    while (!open.empty() && open.top().second != goal) {
        const int from = open.top().second;
        open.pop();
        if (std::exchange(ways[from].settled, true)) {
            continue;
        }
        for (int to = goal; to < std::ssize(places); ++to) {
            if (ways[to].settled || !places[to].skimmedFrom(places[from].at) ||
                !places[from].skimmedFrom(places[to].at)) {
                continue;
            }
            const double least = ways[from].cost + leastCost(from, to);
            if (least >= ways[to].cost || least + leastCost(to, goal) >= ways[goal].cost) {
                continue;
            }
            Going going = ways[from].going;
            const auto cost = costOf(table, mover, {places[from].at, places[to].at}, going);
            if (cost && ways[from].cost + *cost < ways[to].cost - tolerance) {
                ways[to] = {ways[from].cost + *cost, going, from};
                open.emplace(ways[to].cost + leastCost(to, goal), to);
            }
        }
    }
    if (open.empty()) {
        return std::nullopt;
    }
    Path route;
    for (int place = goal; place >= 0; place = ways[place].previous) {
        route.push_back(places[place].at);
    }
    std::ranges::reverse(route);
    return route;
}

/// Distances along a route at which to try ending the move, farthest first. The exact limits are among them.
std::vector<double> distancesToTry(const Reach& reach, double routeLength) {
    constexpr double step = 0.2;
    const double spent = reach.soFar().cost;
    // A move may cut the route's corners, and so get farther along it than its own length.
    const double farthest = std::min(routeLength, 1.25 * (reach.soFar().limit - spent));
    std::vector<double> distances{farthest, reach.mover().move - spent, reach.mover().roadMove - spent};
    for (int i = 0; i * step < farthest; ++i) {
        distances.push_back(i * step);
    }
    std::erase_if(distances, [&](double along) { return along < 0 || along > farthest; });
    std::ranges::sort(distances, std::greater());
    return distances;
}

/// A quick way between two points over any number of moves: round what the unit may not enter, by road where that is
/// faster, and with few terrain stops. It goes round enemies too, if it can, but for any at the goal.
std::optional<Path> findRoute(const Table& table, Mover mover, Point from, Point goal) {
    if (!table.connects(mover.goesAs, from, goal)) {
        return std::nullopt;
    }
    std::vector<Corner> places{{from, {}, {}}, {goal, {}, {}}};
    places.insert(places.end(), table.corners().begin(), table.corners().end());
    if (mover.roadMove > mover.move) {
        addRoadPlaces(table, places);
    }
    std::erase_if(mover.others,
                  [&](const Bystander& other) { return !other.enemy || gap(other.tray, goal) < mover.clearance(); });
    for (const Bystander& other : mover.others) {
        addCorners(other.tray, mover.clearance(), places);
    }
    std::erase_if(places, [&](const Corner& place) { return !table.bounds().contains(place.at); });
    if (std::optional<Path> route = search(table, mover, places); route || mover.others.empty()) {
        return route;
    }
    mover.others.clear();
    return search(table, mover, places);
}

/// The nearest point that is at least `margin` inside the table.
Point insideEdges(const Table& table, Point p, double margin) {
    const Point size = table.bounds().max;
    return table.bounds().grown(-std::min({margin, size.x / 2, size.y / 2})).clamp(p);
}

/// The goal or, if the unit may not enter there, the last place on the straight way to it that it may.
Point enterableShortOf(const Table& table, const Mover& mover, Segment line) {
    const Stretches stretches = table.stretches(line);
    if (table.admits(mover.goesAs, table.groundAt(line.to))) {
        return line.to;
    }
    const auto last = std::find_if(stretches.rbegin(), stretches.rend(),
                                   [&](const Stretch& each) { return table.admits(mover.goesAs, each.ground); });
    return last == stretches.rend() ? line.from
                                    : line.at(std::max((last->from + last->to) / 2, last->to - 0.02) / length(line));
}
} // namespace

std::optional<Move> FreeReach::moveBeside(const Path& route, double along, std::optional<double> facing) const {
    const Point onRoute = pointAlong(route, along);
    std::optional<Move> move = moveTo(onRoute, facing);
    const double size = mover().tray.longerSide();
    if (move || !legsTo(onRoute)) {
        return move;
    }
    if (const Point inside = insideEdges(*m_table, onRoute, mover().tray.radius()); inside != onRoute) {
        move = moveTo(inside, facing);
    }
    // Near the goal, closing up to what stands there is better than going beside it.
    const Point aside =
        rightOf(normalised(onRoute - pointAlong(route, std::max(0.0, along - touchingGap)))) * (size + 0.01);
    for (const double side : {1, -1}) {
        if (!move && length(route) - along > 1.5 * size) {
            move = moveTo(onRoute + aside * side, facing);
        }
    }
    return move;
}

Checked<Advance> FreeReach::toward(Point goal, std::optional<double> facing) const {
    const Point from = soFar().path.back();
    const Point asked = insideEdges(*m_table, goal, mover().clearance());
    goal = enterableShortOf(*m_table, mover(), {from, asked});
    if (goal != asked && distance(from, goal) < touchingGap) {
        return refuseGround(*m_table, mover(), m_table->groundAt(asked));
    }
    if (std::optional<Move> move = moveTo(goal, facing)) {
        return Advance{*move, {}};
    }
    if (mover().move <= 0) {
        return refuse(std::string(mover().limitRule), fmt::format("{} has no move left", mover().name));
    }
    const std::optional<Path> route = findRoute(*m_table, mover(), from, goal);
    if (!route) {
        return refuseNoWay();
    }

    const auto moveAlong = [&](double along) { return moveBeside(*route, along, facing); };
    double tooFar = 0;
    for (double along : distancesToTry(*this, length(*route))) {
        std::optional<Move> move = moveAlong(along);
        if (!move) {
            tooFar = along;
            continue;
        }
        // Close up to whatever is in the way: a terrain stop, another tray or the table's edge.
        while (tooFar - along > 0.002) {
            const double middle = (along + tooFar) / 2;
            if (std::optional<Move> farther = moveAlong(middle)) {
                move = farther;
                along = middle;
            } else {
                tooFar = middle;
            }
        }
        if (move->length > 0.005) {
            return Advance{*move, partOf(*route, along, length(*route))};
        }
        break;
    }
    return refuseNoRoom();
}

} // namespace sandtable
