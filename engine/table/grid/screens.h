#pragma once

#include "table/grid/grid.h"

namespace sandtable {

/// Which squares hold anything that could block sight. It is summed, so that any box of them takes one step to ask.
class Screens {
public:
    Screens(const Table& table, const Grid& grid);

    /// In the box with these two corners. Yes, if it is not wholly on the table.
    bool anyBetween(Square a, Square b) const {
        const auto [left, right] = std::minmax(a.column, b.column);
        const auto [top, bottom] = std::minmax(a.row, b.row);
        return !m_grid.holds(a) || !m_grid.holds(b) ||
               before(right + 1, bottom + 1) + before(left, top) != before(left, bottom + 1) + before(right + 1, top);
    }

private:
    /// How many there are west and north of this square.
    int before(int column, int row) const { return m_sums[row * (m_grid.columns() + 1) + column]; }

    Grid m_grid;
    std::vector<int> m_sums;
};

} // namespace sandtable
