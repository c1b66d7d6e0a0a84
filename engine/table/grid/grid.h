#pragma once

#include "core/words.h"
#include "table/grid/cell.h"
#include "table/table.h"

#include <span>

namespace sandtable {

/// The whole cells of a table. Of either shape, the first has its middle half a cell from the north and west edges.
class Grid {
public:
    Grid(const Box& table, double size, CellShape shape = CellShape::Square);

    double size() const { return m_size; }
    bool ofHexes() const { return m_shape == CellShape::Hex; }
    Lengths lengths() const { return {m_size, m_shape}; }
    const Box& table() const { return m_table; }
    int columns() const { return m_columns; }
    /// In the first column.
    int rows() const { return m_rows; }
    /// From the middle of one column to the middle of the next.
    double columnWidth() const { return m_columnWidth; }

    /// G3 and G5: a point on a line belongs to the square east or south of it, or to the hex south of it.
    Cell cellAt(Point p) const {
        return ofHexes() ? hexAt(p)
                         : Cell{static_cast<int>(std::floor(p.x / m_size)), static_cast<int>(std::floor(p.y / m_size))};
    }
    Point centreOf(Cell cell) const {
        return ofHexes() ? Point{m_size / 2 + cell.column * m_columnWidth, (halvesDown(cell) + 1) * m_size / 2}
                         : Point{cell.column + 0.5, cell.row + 0.5} * m_size;
    }
    bool holds(Cell cell) const {
        return cell.column >= 0 && cell.column < m_columns &&
               (ofHexes() ? halvesDown(cell) >= 0 && halvesDown(cell) <= m_lastHalf
                          : cell.row >= 0 && cell.row < m_rows);
    }
    /// Counted down its own column.
    int numberedRowOf(Cell cell) const { return ofHexes() ? halvesDown(cell) >> 1 : cell.row; }
    /// Drawn `inset` inside its true sides.
    Ring outlineOf(Cell cell, double inset) const;
    Cell nearestTo(Point p) const;
    /// In rows from the north-west.
    std::vector<Cell> cells() const;
    /// G5: the hexes that the table's edge cuts. They have ground, but no unit may enter one.
    std::vector<Cell> partHexes() const;

    /// To each neighbour, clockwise from north.
    std::span<const Cell> steps() const { return ofHexes() ? std::span<const Cell>(hexSteps) : orthogonalSteps; }
    double leastTurn() const { return ofHexes() ? 60 : 90; }
    double nearestFacing(double facing) const { return wrappedFacing(leastTurn() * std::round(facing / leastTurn())); }
    int stepsApart(Cell a, Cell b) const { return ofHexes() ? hexStepsBetween(a, b) : stepsBetween(a, b); }
    /// Whether steps all in one direction lead from one to the other.
    bool inLine(Cell a, Cell b) const {
        return a.column == b.column || a.row == b.row || (ofHexes() && a.column + a.row == b.column + b.row);
    }
    /// The most direct step among hexes. Among squares it is along the row, if they differ in column.
    Cell stepToward(Cell from, Cell to) const;
    /// G4 and G5: see `forEachSquareBetween`.
    template <class Visit> void forEachBetween(Cell from, Cell to, Visit visit) const {
        ofHexes() ? forEachHexBetween(from, to, visit) : forEachSquareBetween(from, to, visit);
    }

    /// G3 and G5: the cells that a centre line marks, in order, each next to the one before. Some may be off the table.
    std::vector<Cell> cellsAlong(const Path& line) const;
    /// G3: the drawn terrain as whole cells, for the rules.
    Table ruled(const Table& drawn) const;
    /// The same for painting: areas fill their cells, and lines run through the middles of theirs.
    Table scenery(const Table& drawn) const;

    /// Their released names.
    Cell squareAt(Point p) const { return cellAt(p); }
    std::vector<Cell> squares() const { return cells(); }
    std::vector<Cell> squaresAlong(const Path& line) const { return cellsAlong(line); }

    /// Of a square.
    Box boxOf(Cell cell) const { return Box{centreOf(cell), centreOf(cell)}.grown(m_size / 2); }

private:
    /// How many half hexes it is south of the first.
    static int halvesDown(Cell hex) { return 2 * hex.row + hex.column; }
    Cell numbered(int column, int row) const { return {column, ofHexes() ? row - (column >> 1) : row}; }
    Cell hexAt(Point p) const;

    Box m_table;
    double m_size;
    CellShape m_shape;
    double m_columnWidth;
    int m_columns;
    int m_rows;
    int m_lastHalf;
};

} // namespace sandtable
