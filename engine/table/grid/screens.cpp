#include "table/grid/screens.h"

#include "table/sight.h"

namespace sandtable {

Screens::Screens(const Table& table, const Grid& grid)
    : m_grid(grid), m_firstRow(grid.ofHexes() ? -grid.columns() / 2 : 0), m_sums(slotOf(0, grid.rows() + 1)) {
    for (int row = m_firstRow; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) {
            bool screens = false;
            if (const Point middle = grid.centreOf({column, row}); table.bounds().grown(tolerance).contains(middle)) {
                table.index().forEachAreaAt(middle,
                                            [&](int patch) { screens = screens || blocksSight(table, patch, 0); });
            }
            m_sums[slotOf(column + 1, row + 1)] =
                before(column + 1, row) + before(column, row + 1) - before(column, row) + (screens ? 1 : 0);
        }
    }
}

} // namespace sandtable
