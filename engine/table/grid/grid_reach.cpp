#include "table/grid/grid_reach.h"

#include "core/speech.h"

#include <queue>
#include <set>
#include <tuple>

namespace sandtable {

Checked<Move> stepped(const Table& table, const Grid& grid, const Mover& mover, Move move, Cell step) {
    const Point from = move.path.back();
    const Cell cell = grid.cellAt(from) + step;
    const Point to = grid.centreOf(cell);
    const Ground ground = table.groundAt(to);
    if (!grid.holds(cell)) {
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
    move.facing = grid.nearestFacing(facingOf(to - from));
    move.cost += grid.size();
    move.stoppedBy = move.going.enter(mover, ground).stop;
    return move;
}

GridReach::GridReach(const Table& table, const Grid& grid, Mover who, Move pinned)
    : Reach(std::move(who), std::move(pinned)), m_table(&table), m_grid(grid) {
    std::set<std::tuple<Cell, Going, TerrainId>> tried;
    std::queue<Move> open({soFar()});
    for (; !open.empty(); open.pop()) {
        const Move& move = open.front();
        const Cell cell = grid.cellAt(move.path.back());
        if (!tried.emplace(cell, move.going, move.stoppedBy).second) {
            continue;
        }
        if (canStand(table, mover(), mover().tray.movedTo(move.path.back()))) {
            m_moves.try_emplace(cell, move);
        }
        for (const Cell step : grid.steps()) {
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
    const auto found = m_moves.find(m_grid.cellAt(goal));
    if (found == m_moves.end()) {
        return std::nullopt;
    }
    Move move = found->second;
    move.facing = m_grid.nearestFacing(facing.value_or(move.facing));
    return move;
}

std::map<Cell, GridReach::Way> GridReach::waysTo(Cell goal) const {
    std::map<Cell, Way> ways;
    using Entry = std::tuple<double, Cell, Cell>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (open.emplace(0, goal, goal); !open.empty();) {
        const auto [cost, cell, next] = open.top();
        open.pop();
        if (!ways.try_emplace(cell, Way{cost, next}).second) {
            continue;
        }
        const Ground ground = m_table->groundAt(m_grid.centreOf(cell));
        // A way round an enemy is worth several moves.
        const bool held = std::ranges::any_of(mover().others, [&, at = m_grid.centreOf(cell)](const Bystander& other) {
            return other.enemy && other.tray.centre == at;
        });
        const double detour = held && cell != goal ? 8 : 0;
        for (const Cell step : m_grid.steps()) {
            const Ground before = m_table->groundAt(m_grid.centreOf(cell + step));
            if (m_grid.holds(cell + step) && m_table->admits(mover().goesAs, before)) {
                // In moves. A stop wastes half of one, on average.
                const Going::Entry entry = Going(before).enter(mover(), ground);
                const double stop =
                    (entry.stop == noTerrain ? 0 : 0.5) + (entry.isMined(ground) ? movesToAvoidMines : 0);
                open.emplace(cost + stop + detour +
                                 m_grid.size() / std::max(m_grid.size(), mover().limit(before.road && ground.road)),
                             cell + step, cell);
            }
        }
    }
    return ways;
}

Checked<MoveToward> GridReach::toward(Point goal, std::optional<double> facing) const {
    const Cell start = m_grid.cellAt(soFar().path.back());
    const Cell asked = m_grid.nearestTo(goal);
    const auto admits = [&](Cell cell) {
        return m_grid.holds(cell) && m_table->admits(mover().goesAs, m_table->groundAt(m_grid.centreOf(cell)));
    };
    Cell wanted = admits(asked) ? asked : start;
    m_grid.forEachBetween(start, asked,
                          [&](Cell between, Cell) { wanted = wanted != asked && admits(between) ? between : wanted; });
    if (wanted != asked && wanted == start) {
        return refuseGround(*m_table, mover(), m_table->groundAt(m_grid.centreOf(asked)));
    }
    goal = m_grid.centreOf(wanted);
    if (std::optional<Move> move = moveTo(goal, facing)) {
        return MoveToward{*move, {}};
    }
    const std::map<Cell, Way> ways = waysTo(wanted);
    if (!ways.contains(start)) {
        return refuseNoWay();
    }
    const auto rank = [&](Cell cell) {
        return std::pair(std::round(ways.at(cell).cost * 1000), distance(m_grid.centreOf(cell), goal));
    };
    Cell best = start;
    for (const auto& reached : m_moves) {
        best = rank(reached.first) < rank(best) ? reached.first : best;
    }
    const std::optional<Move> move = moveTo(m_grid.centreOf(best), facing);
    if (!move || move->length <= 0) {
        return refuseNoRoom();
    }
    MoveToward advance{*move, {m_grid.centreOf(best)}};
    for (Cell cell = best; cell != wanted; cell = ways.at(cell).next) {
        advance.onward.push_back(m_grid.centreOf(ways.at(cell).next));
    }
    return advance;
}

ReachArea GridReach::area() const {
    ReachArea result;
    for (const auto& [cell, move] : m_moves) {
        const Region lit{{m_grid.outlineOf(cell, 0.12), {}}};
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
