#include "table/free/router.h"

#include <functional>
#include <queue>

namespace sandtable {

namespace {
constexpr double barred = std::numeric_limits<double>::infinity();

/// The best way found to a place.
struct Way {
    double cost = barred;
    Going going;
    int previous = -1;
    bool settled = false;
};

using Queue = std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>>;

template <class PlaceOf> Path routeTo(int last, const std::vector<Way>& ways, PlaceOf placeOf) {
    Path route;
    for (int place = last; place >= 0; place = ways[place].previous) {
        route.push_back(placeOf(place));
    }
    std::ranges::reverse(route);
    return route;
}

/// Adds up one leg, in inches of cross-country going.
class Tally {
public:
    Tally(const Table& table, const Mover& mover, Going& going) : m_table(table), m_mover(mover), m_going(going) {}

    void add(double inches, const Ground& ground) {
        if (!m_table.admits(m_mover.goesAs, ground)) {
            m_cost = barred;
            return;
        }
        const Going::Entry entry = m_going.enter(m_mover, ground);
        // A stop wastes half a move, on average.
        m_cost += entry.toll + inches * entry.perInch + (entry.stop == noTerrain ? 0 : m_mover.move / 2);
        m_cost += entry.isMined(ground) ? movesToAvoidMines * m_mover.move : 0;
        m_byRoad = m_byRoad && ground.road;
    }

    double cost() const { return m_cost * m_mover.move / m_mover.limit(m_byRoad); }

private:
    const Table& m_table;
    const Mover& m_mover;
    Going& m_going;
    double m_cost = 0;
    bool m_byRoad = true;
};

bool meetsEnemy(const Mover& mover, Segment line) {
    return std::ranges::any_of(mover.others, [&](const Bystander& other) {
        return other.enemy && firstApproach(other.tray, line, mover.clearance()).has_value();
    });
}

/// A leg's cost. One that is dearer than `most` may be given up as barred.
double costOf(const Table& table, const Mover& mover, Segment line, Going& going, double most = barred) {
    if (meetsEnemy(mover, line)) {
        return barred;
    }
    Tally tally(table, mover, going);
    const bool givenUp = table.anyStretch(line, [&](const Stretch& stretch) {
        tally.add(stretch.to - stretch.from, stretch.ground);
        return tally.cost() >= most + tolerance;
    });
    return givenUp ? barred : tally.cost();
}

double costOf(const Table& table, const Mover& mover, const RouteGraph::Link& link, Going& going) {
    Tally tally(table, mover, going);
    for (const RouteGraph::Piece& piece : table.routeGraph().piecesOf(link)) {
        tally.add(piece.length, piece.ground);
    }
    return tally.cost();
}

/// A* from the first place to the second.
std::optional<Path> search(const Table& table, const Mover& mover, const std::vector<Corner>& places) {
    constexpr int goal = 1;
    const double bestPace = mover.move / mover.roadMove;
    const auto leastCost = [&](int a, int b) { return distance(places[a].at, places[b].at) * bestPace; };

    std::vector<Way> ways(places.size());
    ways[0] = {0, Going(table.groundAt(places[0].at))};
    Queue open;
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
            const double cost = ways[from].cost + costOf(table, mover, {places[from].at, places[to].at}, going,
                                                         std::min(ways[to].cost, ways[goal].cost) - ways[from].cost);
            if (cost < ways[to].cost - tolerance) {
                ways[to] = {cost, going, from};
                open.emplace(ways[to].cost + leastCost(to, goal), to);
            }
        }
    }
    if (open.empty()) {
        return std::nullopt;
    }
    return routeTo(goal, ways, [&](int place) { return places[place].at; });
}

/// The enemies by the part of the table that they are in, so that a link is tried against few of them.
class EnemyMap {
public:
    EnemyMap(const Table& table, const Mover& mover)
        : m_clearance(mover.clearance()), m_bounds(table.bounds()), m_columns(cellOf(m_bounds.max.x) + 1),
          m_cells(static_cast<std::size_t>(m_columns) * (cellOf(m_bounds.max.y) + 1)) {
        for (const Bystander& other : mover.others) {
            const Box box = other.tray.bounds().grown(m_clearance + RouteGraph::longestLink / 2);
            const Point min = m_bounds.clamp(box.min);
            const Point max = m_bounds.clamp(box.max);
            for (int row = cellOf(min.y); row <= cellOf(max.y); ++row) {
                for (int column = cellOf(min.x); column <= cellOf(max.x); ++column) {
                    m_cells[row * m_columns + column].push_back(&other.tray);
                }
            }
        }
    }

    bool bar(Segment link) const {
        const Point middle = m_bounds.clamp(link.at(0.5));
        return std::ranges::any_of(m_cells[cellOf(middle.y) * m_columns + cellOf(middle.x)], [&](const Tray* tray) {
            return firstApproach(*tray, link, m_clearance).has_value();
        });
    }

private:
    static int cellOf(double inches) { return static_cast<int>(inches / RouteGraph::longestLink); }

    double m_clearance;
    Box m_bounds;
    int m_columns;
    std::vector<boost::container::small_vector<const Tray*, 4>> m_cells;
};

/// The corners of enemies that stand so near another, or the table's edge, that the graph may have no link between.
Path narrows(const Table& table, const Mover& mover) {
    constexpr double narrow = 1.5;
    Path places;
    Mover among = mover;
    for (const Bystander& own : mover.others) {
        among.others.clear();
        std::ranges::copy_if(mover.others, std::back_inserter(among.others), [&](const Bystander& other) {
            const double sides = own.tray.frontage + own.tray.depth + other.tray.frontage + other.tray.depth;
            const double most = sides / 2 + 3 * mover.clearance() + narrow;
            const Point away = other.tray.centre - own.tray.centre;
            return dot(away, away) <= most * most;
        });
        std::vector<Corner> corners;
        addCorners(own.tray, mover.clearance(), corners);
        for (const Corner& corner : corners) {
            int close = table.bounds().grown(-narrow).contains(corner.at) ? 0 : 1;
            for (const Bystander& enemy : among.others) {
                close += firstApproach(enemy.tray, {corner.at, corner.at}, mover.clearance() + narrow) ? 1 : 0;
            }
            // Its own tray is one.
            if (close > 1 && table.bounds().contains(corner.at) && !meetsEnemy(among, {corner.at, corner.at})) {
                places.push_back(corner.at);
            }
        }
    }
    return places;
}

/// A* along the graph's links. The route has many needless bends.
std::optional<Path> searchGraph(const Table& table, const Mover& mover, Point from, Point goal) {
    const RouteGraph& graph = table.routeGraph();
    // The places that the graph lacks are numbered after its own, and their legs are worked out as they are wanted.
    Path places = graph.places();
    const int start = static_cast<int>(places.size());
    const int end = start + 1;
    places.insert(places.end(), {from, goal});
    std::ranges::copy(narrows(table, mover), std::back_inserter(places));
    std::vector<std::vector<int>> neighbours(places.size() - start);
    std::vector<char> hasLegs(places.size());
    for (int place = start; place < std::ssize(places); ++place) {
        neighbours[place - start] = graph.placesNear(places[place], RouteGraph::longestLink);
        std::ranges::for_each(neighbours[place - start], [&](int other) { hasLegs[other] = 1; });
        hasLegs[place] = 1;
    }
    const double bestPace = mover.move / mover.roadMove;

    // Crowded ground always costs more than its length, so allowing a little for that saves much searching.
    constexpr double eagerness = 1.2;

    std::vector<Way> ways(places.size());
    Queue open;
    const auto offer = [&](int to, const Way& way) {
        if (way.cost < ways[to].cost) {
            ways[to] = way;
            open.emplace(way.cost + distance(places[to], goal) * bestPace * eagerness, to);
        }
    };
    const auto offerLeg = [&](int place, int to) {
        const Segment leg{places[place], places[to]};
        if (!ways[to].settled && ways[place].cost + length(leg) * bestPace < ways[to].cost) {
            Going going = ways[place].going;
            const double cost = ways[place].cost + costOf(table, mover, leg, going);
            offer(to, {cost, going, place});
        }
    };
    const EnemyMap enemies(table, mover);
    const auto offerLink = [&](int place, const RouteGraph::Link& link) {
        if (ways[link.to].settled || ways[place].cost + link.length * bestPace >= ways[link.to].cost) {
            return;
        }
        Going going = ways[place].going;
        const double cost = ways[place].cost + costOf(table, mover, link, going);
        if (cost < ways[link.to].cost && !enemies.bar({places[place], places[link.to]})) {
            offer(link.to, {cost, going, place});
        }
    };

    offer(start, {0, Going(table.groundAt(from))});
    while (!open.empty() && open.top().second != end) {
        const int place = open.top().second;
        open.pop();
        if (std::exchange(ways[place].settled, true)) {
            continue;
        }
        if (place < start) {
            std::ranges::for_each(graph.linksFrom(place),
                                  [&](const RouteGraph::Link& link) { offerLink(place, link); });
        } else {
            std::ranges::for_each(neighbours[place - start], [&](int to) { offerLeg(place, to); });
        }
        // The way between two enemies may run the whole length of a tray.
        const double longest = place < start ? RouteGraph::longestLink : 3 * RouteGraph::longestLink;
        for (int to = end; hasLegs[place] != 0 && to < std::ssize(places); ++to) {
            if (distance(places[place], places[to]) <= longest) {
                offerLeg(place, to);
            }
        }
    }
    return open.empty() ? std::nullopt : std::optional(routeTo(end, ways, [&](int place) { return places[place]; }));
}

/// Leaves out the bends that the route is no dearer without.
Path straightened(const Table& table, const Mover& mover, const Path& route) {
    constexpr int mostSkipped = 4;
    std::vector<Way> ways(route.size());
    ways[0] = {0, Going(table.groundAt(route.front()))};
    for (int to = 1; to < std::ssize(route); ++to) {
        const auto tryFrom = [&](int from) {
            Going going = ways[from].going;
            const double cost = ways[from].cost +
                                costOf(table, mover, {route[from], route[to]}, going, ways[to].cost - ways[from].cost);
            if (cost <= ways[to].cost + tolerance) {
                ways[to] = {cost, going, from};
            }
        };
        const int earliest = std::max(0, to - 1 - mostSkipped);
        for (int from = to - 1; from >= earliest; --from) {
            tryFrom(from);
        }
        // A straight leg may go on growing for as long as it is best.
        if (const int from = ways[to - 1].previous; from >= 0 && from < earliest) {
            tryFrom(from);
        }
    }
    return routeTo(static_cast<int>(route.size()) - 1, ways, [&](int place) { return route[place]; });
}

/// The best route by the bends of this one and the corners nearest to them.
Path tightened(const Table& table, const Mover& mover, const Path& route) {
    constexpr double nearby = 1.5;
    constexpr int cornersABend = 4;
    std::vector<Corner> places{{route.front(), {}, {}}, {route.back(), {}, {}}};
    std::vector<Corner> roundEnemies;
    for (const Bystander& other : mover.others) {
        addCorners(other.tray, mover.clearance(), roundEnemies);
    }
    const auto add = [&](const Corner& corner) {
        if (table.bounds().contains(corner.at) && std::ranges::find(places, corner.at, &Corner::at) == places.end()) {
            places.push_back(corner);
        }
    };
    const std::span bends = std::span(route).subspan(1, route.size() - 2);
    for (const Point bend : bends) {
        add({bend, {}, {}});
    }
    for (const Point bend : bends) {
        int taken = 0;
        for (const int place : table.routeGraph().placesNear(bend, nearby)) {
            if (place < std::ssize(table.corners()) && taken++ < cornersABend) {
                add(table.corners()[place]);
            }
        }
        for (const Corner& corner : roundEnemies) {
            if (distance(corner.at, bend) < nearby) {
                add(corner);
            }
        }
    }
    return search(table, mover, places).value_or(route);
}

void keepEnemiesInTheWay(Mover& mover, Point goal) {
    std::erase_if(mover.others,
                  [&](const Bystander& other) { return !other.enemy || gap(other.tray, goal) < mover.clearance(); });
}
} // namespace

std::optional<Path> findRoute(const Table& table, Mover mover, Point from, Point goal) {
    if (!table.routeGraph().places().empty() && table.connects(mover.goesAs, from, goal)) {
        keepEnemiesInTheWay(mover, goal);
        Mover alone = mover;
        alone.others.clear();
        for (const Mover* who : {&mover, &alone}) {
            if (const std::optional<Path> rough = searchGraph(table, *who, from, goal)) {
                return tightened(table, *who, straightened(table, *who, *rough));
            }
        }
    }
    // The graph can miss a narrow gap, so it is never trusted to say that there is no way.
    return findRouteByAllCorners(table, std::move(mover), from, goal);
}

std::optional<Path> findRouteByAllCorners(const Table& table, Mover mover, Point from, Point goal) {
    if (!table.connects(mover.goesAs, from, goal)) {
        return std::nullopt;
    }
    std::vector<Corner> places{{from, {}, {}}, {goal, {}, {}}};
    places.insert(places.end(), table.corners().begin(), table.corners().end());
    if (mover.roadMove > mover.move) {
        for (const Point place : roadPlaces(table, 2.5)) {
            places.push_back({place, {}, {}});
        }
    }
    keepEnemiesInTheWay(mover, goal);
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

double costOfRoute(const Table& table, const Mover& mover, const Path& route) {
    Mover avoiding = mover;
    keepEnemiesInTheWay(avoiding, route.back());
    Going going(table.groundAt(route.front()));
    double cost = 0;
    for (std::size_t i = 1; i < route.size(); ++i) {
        cost += costOf(table, avoiding, {route[i - 1], route[i]}, going);
    }
    return cost;
}

} // namespace sandtable
