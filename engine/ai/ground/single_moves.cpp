#include "ai/ground/single_moves.h"

#include <queue>

namespace sandtable::ai {
namespace {

/// In spacings: enough to take in the lattice's diagonals.
constexpr double neighbourRadius = 1.7;
/// A way that could save fewer inches than this is not worth walking.
constexpr double leastSaving = 0.3;

SingleMoves movesByCells(const Space& space, const StandingPlaces& places, const Mover& mover) {
    const std::shared_ptr<const Reach> reach = space.reachOf(mover);
    SingleMoves moves;
    for (const Point end : reach->someEnds()) {
        if (const std::optional<Move> move = reach->moveTo(end, std::nullopt); move && move->cost > 0) {
            moves.push_back({.post = places.nearest(end, space.table().groundAt(end)),
                             .cost = static_cast<float>(move->cost),
                             .share = static_cast<float>(move->cost / move->limit)});
        }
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
        places.forEachNear(places.at(post), neighbourRadius * places.spacing(),
                           [&](int other) { neighbours[post].push_back(other); });
    }
    return neighbours;
}

SingleMoves singleMovesFrom(const Space& space, const StandingPlaces& places, const Neighbours& neighbours,
                            const Mover& mover) {
    SingleMoves moves = places.onGrid() ? movesByCells(space, places, mover)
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
