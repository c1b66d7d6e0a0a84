#include "ai/ground/single_moves.h"

#include <queue>

namespace sandtable::ai {
namespace {

/// In spacings: enough to take in the lattice's diagonals.
constexpr double neighbourRadius = 1.7;
/// A way that could save fewer inches than this is not worth walking.
constexpr double leastSaving = 0.3;

/// The same ends at the same costs as a `Reach` gives, without the paths, which are most of its work.
SingleMoves movesByCells(const Space& space, const StandingPlaces& places, const Neighbours& neighbours,
                         const Mover& mover) {
    const Table& table = space.table();
    // The places know the ground only as it was drawn.
    const bool damaged = &space != &space.without({});
    struct Arrival {
        int post = 0;
        double cost = 0;
        Going going;
        TerrainId stop = noTerrain;
        /// The arrival before it at the same post, or -1.
        int earlier = -1;
    };
    const Ground start = table.groundAt(mover.tray.centre);
    const auto [first, end] =
        places.numbersNear(mover.tray.centre, std::max(mover.move, mover.roadMove) + places.spacing());
    std::vector<Arrival> arrivals{{places.nearest(mover.tray.centre, start), 0, Going(start)}};
    std::vector<int> latest(end - first, -1);
    std::vector<int> earliest = latest;
    latest[arrivals[0].post - first] = earliest[arrivals[0].post - first] = 0;
    for (std::size_t next = 0; next < arrivals.size(); ++next) {
        const Arrival from = arrivals[next];
        for (const int post : from.stop == noTerrain ? neighbours[from.post] : std::span<const int>()) {
            const Ground ground = damaged ? table.groundAt(places.at(post)) : places.stance(post).ground;
            Arrival to{post, from.cost + places.spacing(), from.going};
            to.stop = to.going.enter(mover, ground).stop;
            if (!within(to.cost, mover.limit(to.going.whollyOnRoad())) || !table.admits(mover.goesAs, ground)) {
                continue;
            }
            int alike = to.earlier = latest[post - first];
            while (alike >= 0 && (arrivals[alike].going != to.going || arrivals[alike].stop != to.stop)) {
                alike = arrivals[alike].earlier;
            }
            if (alike < 0) {
                latest[post - first] = static_cast<int>(arrivals.size());
                earliest[post - first] = to.earlier < 0 ? latest[post - first] : earliest[post - first];
                arrivals.push_back(to);
            }
        }
    }

    SingleMoves moves;
    for (const int index : earliest) {
        if (index > 0 && table.holds(mover.tray.movedTo(places.at(arrivals[index].post)))) {
            const Arrival& arrival = arrivals[index];
            moves.push_back({.post = arrival.post,
                             .cost = static_cast<float>(arrival.cost),
                             .share = static_cast<float>(arrival.cost / mover.limit(arrival.going.whollyOnRoad()))});
        }
    }
    const auto westFirst = [&](const SingleMove& move) {
        return std::pair(places.at(move.post).x, places.at(move.post).y);
    };
    if (!std::ranges::is_sorted(moves, {}, westFirst)) {
        std::ranges::sort(moves, {}, westFirst);
    }
    return moves;
}

/// Dijkstra's search over the posts, with each path pulled straight where it can be (Theta*). Unlike a `Reach`, its
/// work does not grow with the corners of the terrain.
class FreeMoveSearch {
public:
    FreeMoveSearch(const Table& table, const StandingPlaces& places, const Mover& mover)
        : m_table(table), m_places(places), m_mover(mover),
          m_start{mover.tray.centre, 0, Going(table.groundAt(mover.tray.centre))},
          m_radius(mover.limit(m_start.going.whollyOnRoad()) + tolerance) {
        const auto [first, end] = places.numbersNear(m_start.at, m_radius);
        m_firstPost = first;
        m_best.resize(slotsForPost * static_cast<std::size_t>(end - first));
        m_triedFrom.assign(end - first, neverTried);
    }

    SingleMoves run(const Neighbours& neighbours) {
        m_places.forEachNear(m_start.at, m_radius, [this](int post) { tryLeg(theStart, post); });
        std::vector<bool> reached(m_triedFrom.size());
        SingleMoves moves;
        while (!m_open.empty()) {
            const auto [spent, slot] = m_open.top();
            m_open.pop();
            const Way way = m_best[slot];
            if (spent != way.spent) {
                continue;
            }
            const int nearPost = slot / slotsForPost;
            const int post = m_firstPost + nearPost;
            const auto share = static_cast<float>(spent / m_mover.limit(way.going.whollyOnRoad()));
            moves.push_back({post, way.via, static_cast<float>(spent), share, reached[nearPost]});
            reached[nearPost] = true;
            m_settled.push_back(way);
            for (const int next : way.stopped ? std::span<const int>() : neighbours[post]) {
                if (way.via != theStart) {
                    tryLeg(way.via, next);
                }
                tryLeg(static_cast<int>(moves.size()) - 1, next);
            }
        }
        return moves;
    }

private:
    static constexpr int theStart = -1;
    static constexpr int neverTried = -2;
    /// A longer way that stays on the road may still lead farther, so each post keeps the best of both kinds.
    static constexpr int slotsForPost = 2;

    struct Way {
        Point at;
        double spent = std::numeric_limits<double>::infinity();
        Going going;
        int via = theStart;
        bool stopped = false;
    };

    static int slotOf(int nearPost, bool byRoad) { return slotsForPost * nearPost + (byRoad ? 1 : 0); }

    void tryLeg(int via, int post) {
        const int nearPost = post - m_firstPost;
        if (nearPost < 0 || nearPost >= std::ssize(m_triedFrom)) {
            return;
        }
        const Way& from = via == theStart ? m_start : m_settled[via];
        const Point to = m_places.at(post);
        const bool byRoad = from.going.whollyOnRoad() && m_places.stance(post).ground.road;
        const double least = from.spent + distance(from.at, to);
        if (!within(least, m_mover.limit(byRoad)) || least > m_best[slotOf(nearPost, byRoad)].spent - leastSaving) {
            return;
        }
        if (std::exchange(m_triedFrom[nearPost], via) == via || within(least - from.spent, 0)) {
            return;
        }
        const Leg leg = walk(m_table, m_mover, from.going, {from.at, to}, from.spent);
        const bool stopped = leg.end == Leg::End::Stopped;
        const bool arrives = leg.end == Leg::End::Arrived || (stopped && leg.reached == to);
        const int slot = slotOf(nearPost, leg.going.whollyOnRoad());
        if (arrives && from.spent + leg.cost < m_best[slot].spent) {
            m_best[slot] = {to, from.spent + leg.cost, leg.going, via, stopped};
            m_open.emplace(m_best[slot].spent, slot);
        }
    }

    const Table& m_table;
    const StandingPlaces& m_places;
    const Mover& m_mover;
    Way m_start;
    double m_radius;
    /// Only the posts from this one on that are near enough have slots.
    int m_firstPost = 0;
    std::vector<Way> m_best;
    std::vector<int> m_triedFrom;
    std::vector<Way> m_settled;
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> m_open;
};

} // namespace

Neighbours neighboursOf(const StandingPlaces& places) {
    Neighbours neighbours(places.count());
    for (int post = 0; post < places.count(); ++post) {
        if (places.onGrid()) {
            for (const Point cell : places.cells()->neighboursOf(places.at(post))) {
                places.forEachNear(cell, places.spacing() / 4, [&](int other) { neighbours[post].push_back(other); });
            }
            continue;
        }
        places.forEachNear(places.at(post), neighbourRadius * places.spacing(),
                           [&](int other) { neighbours[post].push_back(other); });
    }
    return neighbours;
}

SingleMoves singleMovesFrom(const Space& space, const StandingPlaces& places, const Neighbours& neighbours,
                            const Mover& mover) {
    SingleMoves moves = places.onGrid() ? movesByCells(space, places, neighbours, mover)
                                        : FreeMoveSearch(space.table(), places, mover).run(neighbours);
    moves.shrink_to_fit();
    return moves;
}

Path legsOf(const StandingPlaces& places, const SingleMoves& moves, int index) {
    Path legs;
    for (; index >= 0; index = moves[index].via) {
        legs.insert(legs.begin(), places.at(moves[index].post));
    }
    return legs;
}

} // namespace sandtable::ai
