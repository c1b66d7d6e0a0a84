#include "table/cells.h"
#include "table/grid/grid.h"

namespace sandtable {

namespace {
/// What is the same for either shape.
class GridCells : public Cells {
public:
    explicit GridCells(const Grid& grid) : m_grid(grid) {}

    double across() const override { return m_grid.size(); }
    double area() const override { return m_grid.size() * m_grid.columnWidth(); }
    double leastTurn() const override { return m_grid.leastTurn(); }

    Path middles() const override {
        Path all;
        for (const Cell cell : m_grid.cells()) {
            all.push_back(m_grid.centreOf(cell));
        }
        return all;
    }

    Point middleOf(Point cell) const override { return m_grid.centreOf(m_grid.cellAt(cell)); }
    Point nearestMiddle(Point p) const override { return m_grid.centreOf(m_grid.nearestTo(p)); }
    Ring outlineOf(Point cell, double inset) const override { return m_grid.outlineOf(m_grid.cellAt(cell), inset); }

    Path neighboursOf(Point cell) const override {
        Path neighbours;
        for (const Cell step : m_grid.steps()) {
            if (const Cell next = m_grid.cellAt(cell) + step; m_grid.holds(next)) {
                neighbours.push_back(m_grid.centreOf(next));
            }
        }
        return neighbours;
    }

    std::pair<int, int> placeOf(Point cell) const override {
        const Cell found = m_grid.cellAt(cell);
        return {found.column, m_grid.numberedRowOf(found)};
    }

protected:
    const Grid& grid() const { return m_grid; }

private:
    Grid m_grid;
};

class SquareCells final : public GridCells {
public:
    using GridCells::GridCells;

    Point nearestCorner(Point p) const override {
        return Point{std::round(p.x / across()), std::round(p.y / across())} * across();
    }

    double apart(Point middle, Point otherMiddle) const override {
        return std::abs(middle.x - otherMiddle.x) + std::abs(middle.y - otherMiddle.y);
    }

    bool inLine(Point middle, Point otherMiddle) const override {
        return middle.x == otherMiddle.x || middle.y == otherMiddle.y;
    }

    Point wholeShift(Point wanted) const override {
        const auto whole = [this](double part) {
            return std::copysign(std::ceil(std::abs(part) / across()) * across(), part);
        };
        return {whole(wanted.x), whole(wanted.y)};
    }
};

class HexCells final : public GridCells {
public:
    using GridCells::GridCells;

    Point nearestCorner(Point p) const override {
        return std::ranges::min(outlineOf(p, 0), {}, [p](Point corner) { return distance(corner, p); });
    }

    double apart(Point middle, Point otherMiddle) const override {
        // Each step to another column also goes half a hex north or south.
        const double columns = std::abs(middle.x - otherMiddle.x) / grid().columnWidth();
        const double rows = std::abs(middle.y - otherMiddle.y) / across();
        return std::round(std::max(columns, rows + columns / 2)) * across();
    }

    bool inLine(Point middle, Point otherMiddle) const override {
        return grid().inLine(grid().cellAt(middle), grid().cellAt(otherMiddle));
    }

    Point wholeShift(Point wanted) const override {
        auto columns = static_cast<int>(std::ceil(std::abs(wanted.x) / grid().columnWidth() - tolerance));
        auto halves = static_cast<int>(std::ceil(2 * std::abs(wanted.y) / across() - tolerance));
        (halves == 0 ? columns : halves) += (columns + halves) % 2;
        return {std::copysign(columns * grid().columnWidth(), wanted.x),
                std::copysign(halves * across() / 2, wanted.y)};
    }

    Point stepFrom(Point cell, Point way) const override {
        if (way.x == 0) {
            return {0, way.y == 0 ? 0 : std::copysign(across(), way.y)};
        }
        const double alongTheRow = grid().cellAt(cell).column % 2 == 0 ? 1 : -1;
        return {std::copysign(grid().columnWidth(), way.x),
                std::copysign(across() / 2, way.y == 0 ? alongTheRow : way.y)};
    }
};

/// G5: the hex is the whole one that is last on the way out to some point of the stretch.
bool isLastBefore(const Grid& grid, Cell hex, Segment stretch) {
    const bool northOrSouth = stretch.from.y == stretch.to.y;
    const double Point::*const along = northOrSouth ? &Point::x : &Point::y;
    const double Point::*const out = northOrSouth ? &Point::y : &Point::x;
    const int outward = stretch.from.*out < grid.table().max.*out / 2 ? -1 : 1;
    const int beyond = hex.column + outward;
    if (!grid.holds(hex) ||
        (northOrSouth ? grid.holds(hex + Cell{0, outward}) : beyond >= 0 && beyond < grid.columns())) {
        return false;
    }

    // The hex at each end of an edge also has what is left of it, up to the table's corner.
    const auto endsTheEdge = [&](int way) {
        return northOrSouth ? hex.column + way < 0 || hex.column + way >= grid.columns()
                            : !grid.holds(hex + Cell{0, way});
    };
    const double middle = grid.centreOf(hex).*along;
    const double half = (northOrSouth ? grid.columnWidth() : grid.size()) / 2;
    const auto [first, last] = std::minmax(stretch.from.*along, stretch.to.*along);
    return (endsTheEdge(-1) || within(middle - half, last)) && (endsTheEdge(1) || within(first, middle + half));
}
} // namespace

std::unique_ptr<const Cells> makeCells(const Box& table, double square) { return makeCells(table, Lengths{square}); }

std::unique_ptr<const Cells> makeCells(const Box& table, Lengths lengths) {
    if (!lengths.inCells()) {
        return nullptr;
    }
    const Grid grid(table, lengths.square, lengths.shape);
    if (grid.ofHexes()) {
        return std::make_unique<HexCells>(grid);
    }
    return std::make_unique<SquareCells>(grid);
}

bool touchesEdge(const Box& table, Lengths lengths, const Tray& tray, Segment stretch) {
    if (!lengths.inCells() || lengths.shape != CellShape::Hex) {
        return within(gap(tray, stretch), touchingGap);
    }
    const Grid grid(table, lengths.square, lengths.shape);
    return isLastBefore(grid, grid.cellAt(tray.centre), stretch);
}

} // namespace sandtable
