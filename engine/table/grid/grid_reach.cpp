#include "table/grid/grid_reach.h"

#include "core/speech.h"

#include <queue>
#include <set>
#include <tuple>

namespace sandtable {

Checked<Move> stepped(const Table& table, const Grid& grid, const Mover& mover, Move move, Square step) {
    const Point from = move.path.back();
    const Square square = grid.squareAt(from) + step;
    const Point to = grid.centreOf(square);
    const Ground ground = table.groundAt(to);
    if (!grid.holds(square)) {
        return refuse("T10", say("{} would go off the table", mover.name));
    }
    if (!table.admits(mover.goesAs, ground)) {
        return refuseGround(table, mover, ground);
    }
    for (const Bystander& other : mover.others) {
        if (other.enemy && other.tray.centre == to) {
            return refuse("G2", say("{} cannot pass through {}", mover.name, other.name));
        }
    }
    move.path.push_back(to);
    move.facing = facingOf(to - from);
    move.cost += grid.size();
    move.stoppedBy = move.going.enter(mover, ground).stop;
    return move;
}

GridReach::GridReach(const Table& table, const Grid& grid, Mover who, Move pinned)
    : Reach(std::move(who), std::move(pinned)), m_table(&table), m_grid(grid) {
    std::set<std::tuple<Square, Going, TerrainId>> tried;
    std::queue<Move> open({soFar()});
    for (; !open.empty(); open.pop()) {
        const Move& move = open.front();
        const Square square = grid.squareAt(move.path.back());
        if (!tried.emplace(square, move.going, move.stoppedBy).second) {
            continue;
        }
        if (canStand(table, mover(), mover().tray.movedTo(move.path.back()))) {
            m_moves.try_emplace(square, move);
        }
        for (const Square step : orthogonalSteps) {
            const Checked<Move> next = stepped(table, grid, mover(), move, step).and_then([&](const Move& on) {
                return withinLimit(mover(), on, {});
            });
            if (next && move.stoppedBy == noTerrain) {
                open.push(*next);
            }
        }
    }
}

std::optional<Move> GridReach::moveTo(Point goal, std::optional<double> facing) const {
    const auto found = m_moves.find(m_grid.squareAt(goal));
    if (found == m_moves.end()) {
        return std::nullopt;
    }
    Move move = found->second;
    move.facing = wrappedFacing(90 * std::round(facing.value_or(move.facing) / 90));
    return move;
}

std::map<Square, GridReach::Way> GridReach::waysTo(Square goal) const {
    std::map<Square, Way> ways;
    using Entry = std::tuple<double, Square, Square>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (open.emplace(0, goal, goal); !open.empty();) {
        const auto [cost, square, next] = open.top();
        open.pop();
        if (!ways.try_emplace(square, Way{cost, next}).second) {
            continue;
        }
        const Ground ground = m_table->groundAt(m_grid.centreOf(square));
        // A way round an enemy is worth several moves.
        const bool held =
            std::ranges::any_of(mover().others, [&, at = m_grid.centreOf(square)](const Bystander& other) {
                return other.enemy && other.tray.centre == at;
            });
        const double detour = held && square != goal ? 8 : 0;
        for (const Square step : orthogonalSteps) {
            const Ground before = m_table->groundAt(m_grid.centreOf(square + step));
            if (m_grid.holds(square + step) && m_table->admits(mover().goesAs, before)) {
                // In moves. A stop wastes half of one, on average.
                const double stop = Going(before).enter(mover(), ground).stop == noTerrain ? 0 : 0.5;
                open.emplace(cost + stop + detour +
                                 m_grid.size() / std::max(m_grid.size(), mover().limit(before.road && ground.road)),
                             square + step, square);
            }
        }
    }
    return ways;
}

Checked<MoveToward> GridReach::toward(Point goal, std::optional<double> facing) const {
    const Square start = m_grid.squareAt(soFar().path.back());
    const Square asked = m_grid.nearestTo(goal);
    const auto admits = [&](Square square) {
        return m_table->admits(mover().goesAs, m_table->groundAt(m_grid.centreOf(square)));
    };
    Square wanted = admits(asked) ? asked : start;
    forEachSquareBetween(
        start, asked, [&](Square between, Square) { wanted = wanted != asked && admits(between) ? between : wanted; });
    if (wanted != asked && wanted == start) {
        return refuseGround(*m_table, mover(), m_table->groundAt(m_grid.centreOf(asked)));
    }
    goal = m_grid.centreOf(wanted);
    if (std::optional<Move> move = moveTo(goal, facing)) {
        return MoveToward{*move, {}};
    }
    const std::map<Square, Way> ways = waysTo(wanted);
    if (!ways.contains(start)) {
        return refuseNoWay();
    }
    const auto rank = [&](Square square) {
        return std::pair(std::round(ways.at(square).cost * 1000), distance(m_grid.centreOf(square), goal));
    };
    Square best = start;
    for (const auto& reached : m_moves) {
        best = rank(reached.first) < rank(best) ? reached.first : best;
    }
    const std::optional<Move> move = moveTo(m_grid.centreOf(best), facing);
    if (!move || move->length <= 0) {
        return refuseNoRoom();
    }
    MoveToward advance{*move, {m_grid.centreOf(best)}};
    for (Square square = best; square != wanted; square = ways.at(square).next) {
        advance.onward.push_back(m_grid.centreOf(ways.at(square).next));
    }
    return advance;
}

ReachArea GridReach::area() const {
    ReachArea result;
    for (const auto& [square, move] : m_moves) {
        const Region lit{{ringOf(m_grid.boxOf(square).grown(-0.12)), {}}};
        result.region.push_back(lit.front());
        if (move.stoppedBy != noTerrain) {
            forEachEdge(lit, [&](Segment edge) { result.stops.push_back(edge); });
        }
    }
    return result;
}

std::vector<Point> GridReach::someEnds() const {
    std::vector<Point> ends;
    ends.reserve(m_moves.size());
    for (const auto& reached : m_moves) {
        ends.push_back(m_grid.centreOf(reached.first));
    }
    return ends;
}

} // namespace sandtable
