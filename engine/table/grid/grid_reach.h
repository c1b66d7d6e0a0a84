#pragma once

#include "table/grid/grid.h"
#include "table/reach.h"

#include <map>

namespace sandtable {

/// G2 and G3: the move after one more step, or why it cannot be taken. The move's limit is the caller's business.
Checked<Move> stepped(const Table& table, const Grid& grid, const Mover& mover, Move move, Cell step);

/// A reach on a grid: every way of spending the steps is tried.
class GridReach final : public Reach {
public:
    GridReach(const Table& table, const Grid& grid, Mover who, Move pinned);

    std::optional<Move> moveTo(Point goal, std::optional<double> facing) const override;
    Checked<MoveToward> toward(Point goal, std::optional<double> facing) const override;
    ReachArea area() const override;
    std::vector<Point> someEnds() const override;

private:
    struct Way {
        double cost = 0;
        Cell next;
    };

    /// From each cell that has one, the quickest way to `goal` over any number of moves.
    std::map<Cell, Way> waysTo(Cell goal) const;

    const Table* m_table;
    Grid m_grid;
    /// The shortest move to each cell that the unit could end in.
    std::map<Cell, Move> m_moves;
};

} // namespace sandtable
