#include "table/route.h"

#include "core/words.h"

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
    double stops = 0;
    bool byRoad = true;
    for (const Stretch& stretch : table.stretches(line)) {
        if (!table.admits(mover.goesAs, stretch.ground)) {
            return std::nullopt;
        }
        stops += going.stopsOn(stretch.ground) ? 1 : 0;
        byRoad = byRoad && stretch.ground.road;
    }
    // A stop wastes half a move, on average.
    return length(line) * mover.move / mover.limit(byRoad) + stops * mover.move / 2;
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

Path restOf(const Path& route, double travelled) {
    Path rest{pointAlong(route, travelled)};
    for (std::size_t i = 1; i < route.size(); ++i) {
        travelled -= distance(route[i - 1], route[i]);
        if (travelled < 0) {
            rest.push_back(route[i]);
        }
    }
    return rest;
}

/// Distances along a route at which to try ending the move, farthest first. The exact limits are among them.
std::vector<double> distancesToTry(const Reach& reach, double routeLength) {
    constexpr double step = 0.2;
    const double spent = reach.soFar().length;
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
} // namespace

Checked<Path> findRoute(const Table& table, const Mover& mover, Point from, Point goal) {
    if (const Ground ground = table.groundAt(goal); !table.admits(mover.goesAs, ground)) {
        return refuseGround(table, mover, ground);
    }
    if (mover.move > 0 && table.connects(mover.goesAs, from, goal)) {
        std::vector<Corner> places{{from, {}, {}}, {goal, {}, {}}};
        places.insert(places.end(), table.corners().begin(), table.corners().end());
        if (mover.roadMove > mover.move) {
            addRoadPlaces(table, places);
        }
        if (std::optional<Path> route = search(table, mover, places)) {
            return *route;
        }
    }
    return refuse(
        "T5", fmt::format("There is no way there for {}: terrain that it cannot enter cuts the place off", mover.name));
}

Checked<Advance> advanceToward(const Reach& reach, Point goal, std::optional<double> facing) {
    goal = reach.table().bounds().clamp(goal);
    if (std::optional<Move> move = reach.moveTo(goal, facing)) {
        return Advance{*move, {}};
    }
    const Checked<Path> route = findRoute(reach.table(), reach.mover(), reach.soFar().path.back(), goal);
    if (!route) {
        return refusalOf(route);
    }

    const auto moveAlong = [&](double along) { return reach.moveTo(pointAlong(*route, along), facing); };
    double tooFar = 0;
    for (double along : distancesToTry(reach, length(*route))) {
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
            return Advance{*move, restOf(*route, along)};
        }
        break;
    }
    return refuse("T10", fmt::format("{} has no room to go that way", reach.mover().name));
}

} // namespace sandtable
