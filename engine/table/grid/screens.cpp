#include "table/grid/screens.h"

#include "table/sight.h"

namespace sandtable {

Screens::Screens(const Table& table, const Grid& grid)
    : m_grid(grid), m_sums(static_cast<std::size_t>(grid.columns() + 1) * (grid.rows() + 1)) {
    for (const Square square : grid.squares()) {
        bool screens = false;
        table.index().forEachAreaAt(grid.centreOf(square),
                                    [&](int patch) { screens = screens || blocksSight(table, patch, 0); });
        const auto [column, row] = square;
        m_sums[(row + 1) * (grid.columns() + 1) + column + 1] =
            before(column + 1, row) + before(column, row + 1) - before(column, row) + (screens ? 1 : 0);
    }
}

} // namespace sandtable
