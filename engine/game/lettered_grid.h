#pragma once

#include "model/scenario.h"
#include "table/space.h"

namespace sandtable {

/// The squares that places are named by, such as C4: letters from the west and numbers from the north. They play no
/// part in the rules. On a table of hexes they are the hexes.
class LetteredGrid {
public:
    explicit LetteredGrid(const Scenario& scenario);
    explicit LetteredGrid(const Space& space);

    /// In inches. The last column and row may be cut short by the table's edge.
    double square() const { return m_square; }
    /// Null unless they are hexes, of which every second column is half a hex farther south.
    const Cells* hexes() const { return m_hexes.get(); }
    double columnWidth() const { return m_hexes ? m_hexes->area() / m_square : m_square; }
    /// The west side of a column; of hexes, half-way along their slanting sides.
    double westOf(int column) const { return (m_square - columnWidth()) / 2 + column * columnWidth(); }
    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    /// After Z come AA, AB and so on.
    static std::string letterOf(int column);
    static std::string numberOf(int row);
    /// A point off the table is in the nearest square.
    std::string squareAt(Point p) const;
    /// The corners of the block of squares that a box lies in, as "B2–C4", or its one square.
    std::string squaresOf(const Box& box) const;
    /// The same for an area. Its hexes are given column by column, as "B5–6, C5", unless it is very wide.
    std::string squaresFilledBy(const Region& area) const;

private:
    LetteredGrid(Point size, Lengths lengths);

    std::shared_ptr<const Cells> m_hexes;
    double m_square;
    int m_columns;
    int m_rows;
};

} // namespace sandtable
