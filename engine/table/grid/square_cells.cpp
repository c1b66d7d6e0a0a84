#include "table/cells.h"
#include "table/grid/grid.h"

namespace sandtable {

namespace {
class SquareCells final : public Cells {
public:
    SquareCells(const Box& table, double side) : m_grid(table, side) {}

    double across() const override { return m_grid.size(); }
    double area() const override { return across() * across(); }
    double leastTurn() const override { return 90; }

    Path middles() const override {
        Path all;
        for (const Square square : m_grid.squares()) {
            all.push_back(m_grid.centreOf(square));
        }
        return all;
    }

    Point middleOf(Point cell) const override { return m_grid.centreOf(m_grid.squareAt(cell)); }
    Point nearestMiddle(Point p) const override { return m_grid.centreOf(m_grid.nearestTo(p)); }
    Point nearestCorner(Point p) const override {
        return Point{std::round(p.x / across()), std::round(p.y / across())} * across();
    }

    Ring outlineOf(Point cell, double inset) const override {
        return ringOf(m_grid.boxOf(m_grid.squareAt(cell)).grown(-inset));
    }

    Path neighboursOf(Point cell) const override {
        Path neighbours;
        for (const Square step : orthogonalSteps) {
            if (const Square next = m_grid.squareAt(cell) + step; m_grid.holds(next)) {
                neighbours.push_back(m_grid.centreOf(next));
            }
        }
        return neighbours;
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

private:
    Grid m_grid;
};
} // namespace

std::unique_ptr<const Cells> makeCells(const Box& table, double square) {
    return square > 0 ? std::make_unique<SquareCells>(table, square) : nullptr;
}

} // namespace sandtable
