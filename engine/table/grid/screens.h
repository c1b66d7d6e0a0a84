#pragma once

#include "table/grid/grid.h"

namespace sandtable {

/// Which cells hold anything that could block sight. It is summed, so that any box of them takes one step to ask.
class Screens {
public:
    Screens(const Table& table, const Grid& grid);

    /// In the columns and rows from one to the other, which hold every cell on the line between. Yes, if either is not
    /// on the table.
    bool anyBetween(Cell a, Cell b) const {
        const auto [left, right] = std::minmax(a.column, b.column);
        const auto [top, bottom] = std::minmax(a.row, b.row);
        return !m_grid.holds(a) || !m_grid.holds(b) ||
               before(right + 1, bottom + 1) + before(left, top) != before(left, bottom + 1) + before(right + 1, top);
    }

private:
    std::size_t slotOf(int column, int row) const {
        return static_cast<std::size_t>(row - m_firstRow) * (m_grid.columns() + 1) + column;
    }
    /// How many there are in earlier columns and earlier rows than this cell's.
    int before(int column, int row) const { return m_sums[slotOf(column, row)]; }

    Grid m_grid;
    /// Since rows of hexes slant, those in the north-east have numbers below 0.
    int m_firstRow;
    std::vector<int> m_sums;
};

} // namespace sandtable
