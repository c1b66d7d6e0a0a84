#include "play/grid_row.h"

#include "game/lettered_grid.h"
#include "paint/qt_geometry.h"
#include "paint/terrain_painter.h"

namespace sandtable {

GridRow gridRow(const Space& space) {
    const LetteredGrid grid(space);
    GridRow row{.square = grid.square(),
                .hexes = grid.hexes() != nullptr,
                .columnWidth = grid.columnWidth(),
                .west = grid.westOf(0),
                .table = toQt(space.table().bounds()).size(),
                .rim = rimWidth(space.table())};
    for (int column = 0; column < grid.columns(); ++column) {
        row.letters << toQt(LetteredGrid::letterOf(column));
    }
    for (int number = 0; number < grid.rows(); ++number) {
        row.numbers << toQt(LetteredGrid::numberOf(number));
    }
    return row;
}

} // namespace sandtable
