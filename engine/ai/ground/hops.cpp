#include "ai/ground/hops.h"

#include <queue>

namespace sandtable::ai {
namespace {

Hops hopsBySquares(const Space& space, const Posts& posts, const Mover& mover) {
    const std::shared_ptr<const Reach> reach = space.reachOf(mover);
    Hops hops;
    for (const Point end : reach->someEnds()) {
        if (const std::optional<Move> move = reach->moveTo(end, std::nullopt); move && move->cost > 0) {
            hops.push_back({posts.nearest(end, space.table().groundAt(end)), -1, static_cast<float>(move->cost),
                            static_cast<float>(move->cost / move->limit)});
        }
    }
    return hops;
}

/// Dijkstra's search over the posts, with each path pulled straight where it can be (Theta*). Unlike a `Reach`, its
/// work does not grow with the corners of the terrain.
class Search {
public:
    Search(const Table& table, const Posts& posts, const Mover& mover)
        : m_table(table), m_posts(posts), m_mover(mover),
          m_start{mover.tray.centre, 0, Going(table.groundAt(mover.tray.centre))} {
        const auto [first, end] = posts.numbersNear(m_start.at, mover.limit(m_start.going.whollyOnRoad()) + tolerance);
        m_first = first;
        m_best.resize(2 * static_cast<std::size_t>(end - first));
        m_triedFrom.assign(end - first, -2);
    }

    Hops run(const Neighbours& neighbours) {
        m_posts.forEachNear(m_start.at, m_mover.limit(m_start.going.whollyOnRoad()) + tolerance,
                            [this](int post) { tryLeg(-1, post); });
        std::vector<bool> reached(m_triedFrom.size());
        Hops hops;
        while (!m_open.empty()) {
            const auto [spent, slot] = m_open.top();
            m_open.pop();
            const Way way = m_best[slot];
            if (spent != way.spent) {
                continue;
            }
            const int post = m_first + slot / 2;
            const auto share = static_cast<float>(spent / m_mover.limit(way.going.whollyOnRoad()));
            hops.push_back({post, way.via, static_cast<float>(spent), share, reached[slot / 2]});
            reached[slot / 2] = true;
            m_settled.push_back(way);
            for (const int next : way.stopped ? std::span<const int>() : neighbours[post]) {
                if (way.via >= 0) {
                    tryLeg(way.via, next);
                }
                tryLeg(static_cast<int>(hops.size()) - 1, next);
            }
        }
        return hops;
    }

private:
    struct Way {
        Point at;
        double spent = std::numeric_limits<double>::infinity();
        Going going;
        int via = -1;
        bool stopped = false;
    };

    void tryLeg(int via, int post) {
        const int place = post - m_first;
        if (place < 0 || place >= std::ssize(m_triedFrom)) {
            return;
        }
        const Way& from = via < 0 ? m_start : m_settled[via];
        const Point to = m_posts.at(post);
        const bool byRoad = from.going.whollyOnRoad() && m_posts.stance(post).ground.road;
        const double least = from.spent + distance(from.at, to);
        // A saving of a hair is not worth another walk.
        if (!within(least, m_mover.limit(byRoad)) || least > m_best[2 * place + (byRoad ? 1 : 0)].spent - 0.3 ||
            std::exchange(m_triedFrom[place], via) == via || within(least - from.spent, 0)) {
            return;
        }
        const Leg leg = walk(m_table, m_mover, from.going, {from.at, to}, from.spent);
        const bool stopped = leg.end == Leg::End::Stopped;
        const int slot = 2 * place + (leg.going.whollyOnRoad() ? 1 : 0);
        if ((leg.end == Leg::End::Arrived || (stopped && leg.reached == to)) &&
            from.spent + leg.cost < m_best[slot].spent) {
            m_best[slot] = {to, from.spent + leg.cost, leg.going, via, stopped};
            m_open.emplace(m_best[slot].spent, slot);
        }
    }

    const Table& m_table;
    const Posts& m_posts;
    const Mover& m_mover;
    Way m_start;
    int m_first = 0;
    /// Two for each post: a longer way that stays on the road may still lead farther.
    std::vector<Way> m_best;
    std::vector<int> m_triedFrom;
    std::vector<Way> m_settled;
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> m_open;
};

} // namespace

Neighbours neighboursOf(const Posts& posts) {
    Neighbours neighbours(posts.count());
    for (int post = 0; post < posts.count(); ++post) {
        posts.forEachNear(posts.at(post), 1.7 * posts.spacing(), [&](int other) { neighbours[post].push_back(other); });
    }
    return neighbours;
}

Hops hopsFrom(const Space& space, const Posts& posts, const Neighbours& neighbours, const Mover& mover) {
    Hops hops =
        posts.onGrid() ? hopsBySquares(space, posts, mover) : Search(space.table(), posts, mover).run(neighbours);
    hops.shrink_to_fit();
    return hops;
}

Path legsOf(const Posts& posts, const Hops& hops, int hop) {
    Path legs;
    for (; hop >= 0; hop = hops[hop].via) {
        legs.insert(legs.begin(), posts.at(hops[hop].post));
    }
    return legs;
}

} // namespace sandtable::ai
