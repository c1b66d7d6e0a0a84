#include "table/grid/grid.h"

#include <numbers>

namespace sandtable {

Grid::Grid(const Box& table, double size, CellShape shape)
    : m_table(table), m_size(size), m_shape(shape), m_columnWidth(ofHexes() ? size * std::numbers::sqrt3 / 2 : size),
      m_columns(static_cast<int>((table.max.x - (size - m_columnWidth)) / m_columnWidth + tolerance)),
      m_rows(static_cast<int>(table.max.y / size + tolerance)),
      m_lastHalf(static_cast<int>(2 * table.max.y / size + tolerance) - 2) {}

Cell Grid::hexAt(Point p) const {
    const auto inColumn = [&](int column) {
        return Cell{column, static_cast<int>(std::floor(p.y / m_size - column / 2.0 + tolerance))};
    };
    const int west = static_cast<int>(std::floor((p.x - m_size / 2) / m_columnWidth));
    Cell south = inColumn(west);
    Cell north = inColumn(west + 1);
    if (halvesDown(south) < halvesDown(north)) {
        std::swap(south, north);
    }
    const Point toSouth = centreOf(south) - p;
    const Point toNorth = centreOf(north) - p;
    return within(dot(toSouth, toSouth), dot(toNorth, toNorth)) ? south : north;
}

Ring Grid::outlineOf(Cell cell, double inset) const {
    if (!ofHexes()) {
        return ringOf(boxOf(cell).grown(-inset));
    }
    // In thirds of a column and halves of a hex, so that neighbours have the very same corners.
    constexpr std::array<Cell, 6> corners{{{-1, -1}, {1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}}};
    Ring outline;
    for (const Cell corner : corners) {
        const Point at{m_size / 2 + (3 * cell.column + corner.column) * m_columnWidth / 3,
                       (halvesDown(cell) + 1 + corner.row) * m_size / 2};
        outline.push_back(at + (centreOf(cell) - at) * (2 * inset / m_size));
    }
    return outline;
}

Cell Grid::nearestTo(Point p) const {
    const Cell own = cellAt(p);
    const int column = std::max(0, std::min(own.column, m_columns - 1));
    if (!ofHexes()) {
        return {column, std::max(0, std::min(own.row, m_rows - 1))};
    }
    if (holds(own)) {
        return own;
    }
    Cell nearest;
    double least = std::numeric_limits<double>::infinity();
    for (const int tried : {column, column - 1, column + 1}) {
        const int odd = tried & 1;
        const int row = static_cast<int>(std::floor(p.y / m_size - odd / 2.0));
        const Cell hex = numbered(tried, std::max(0, std::min(row, (m_lastHalf - odd) / 2)));
        if (const double away = distance(p, centreOf(hex)); holds(hex) && !within(least, away)) {
            least = away;
            nearest = hex;
        }
    }
    return nearest;
}

std::vector<Cell> Grid::cells() const {
    std::vector<Cell> all;
    for (int row = 0; row < m_rows; ++row) {
        for (int column = 0; column < m_columns; ++column) {
            if (holds(numbered(column, row))) {
                all.push_back(numbered(column, row));
            }
        }
    }
    return all;
}

std::vector<Cell> Grid::partHexes() const {
    std::vector<Cell> parts;
    for (int row = -1; ofHexes() && row <= m_rows; ++row) {
        for (int column = -1; column <= m_columns + 1; ++column) {
            const Cell hex = numbered(column, row);
            if (!holds(hex) && cellAt(m_table.grown(-0.01).clamp(centreOf(hex))) == hex) {
                parts.push_back(hex);
            }
        }
    }
    return parts;
}

Cell Grid::stepToward(Cell from, Cell to) const {
    if (ofHexes()) {
        return std::ranges::max(hexSteps, {}, [&](Cell step) { return hexProgress(step, to - from); });
    }
    if (from.column != to.column) {
        return {to.column > from.column ? 1 : -1, 0};
    }
    return {0, to.row > from.row ? 1 : -1};
}

} // namespace sandtable
