#include "game/lettered_grid.h"

#include "core/shapes.h"

namespace sandtable {

namespace {
constexpr int letters = 26;
constexpr double usualSquare = 6;

/// A table that is ruled in cells keeps to them, several at a time if there are too many for the alphabet.
double squareFor(Point size, Lengths lengths) {
    const double least = lengths.inCells() ? lengths.oneCell() : usualSquare;
    return least * std::max(1.0, std::ceil(std::max(size.x, size.y) / (least * letters) - tolerance));
}

int squaresAlong(double side, double square) {
    return std::max(1, static_cast<int>(std::ceil(side / square - tolerance)));
}
} // namespace

LetteredGrid::LetteredGrid(Point size, Lengths lengths)
    : m_square(squareFor(size, lengths)), m_columns(squaresAlong(size.x, m_square)),
      m_rows(squaresAlong(size.y, m_square)) {
    if (lengths.shape == CellShape::Hex) {
        m_hexes = makeCells({{}, size}, lengths);
        m_square = lengths.oneCell();
        m_columns = m_hexes->placeOf(m_hexes->nearestMiddle({size.x, m_square})).first + 1;
        m_rows = m_hexes->placeOf(m_hexes->nearestMiddle({m_square / 2, size.y})).second + 1;
    }
}

LetteredGrid::LetteredGrid(const Scenario& scenario)
    : LetteredGrid({scenario.width, scenario.height}, scenario.rules.lengths()) {}

LetteredGrid::LetteredGrid(const Space& space) : LetteredGrid(space.table().bounds().max, space.lengths()) {}

std::string LetteredGrid::letterOf(int column) {
    return (column < letters ? "" : letterOf(column / letters - 1)) + static_cast<char>('A' + column % letters);
}

std::string LetteredGrid::numberOf(int row) { return std::to_string(row + 1); }

std::string LetteredGrid::squareAt(Point p) const {
    if (m_hexes) {
        const auto [column, row] = m_hexes->placeOf(m_hexes->nearestMiddle(p));
        return letterOf(column) + numberOf(row);
    }
    const auto place = [this](double inches, int count) {
        return static_cast<int>(std::clamp(inches / m_square, 0.0, count - 1.0));
    };
    return letterOf(place(p.x, m_columns)) + numberOf(place(p.y, m_rows));
}

std::string LetteredGrid::squaresOf(const Box& box) const {
    // An edge that only touches the next square is not in it.
    const Point inward{std::min(0.05, (box.max.x - box.min.x) / 2), std::min(0.05, (box.max.y - box.min.y) / 2)};
    const std::string first = squareAt(box.min + inward);
    const std::string last = squareAt(box.max - inward);
    return first == last ? first : first + "–" + last;
}

std::string LetteredGrid::squaresFilledBy(const Region& area) const {
    constexpr int mostColumns = 8;
    const Box box = boundsOf(area);
    if (!m_hexes || box.max.x - box.min.x > mostColumns * m_square) {
        return squaresOf(box);
    }
    std::string runs;
    for (int column = 0; column < m_columns; ++column) {
        const auto filled = [&](int row) {
            const Point hex = m_hexes->middleOf({westOf(column) + columnWidth() / 2, (row + 0.75) * m_square});
            return box.contains(hex) && hex == m_hexes->nearestMiddle(hex) && covers(area, hex - Point{0.005, 0.005});
        };
        for (int row = 0; row < m_rows; ++row) {
            if (filled(row) && !filled(row - 1)) {
                runs += (runs.empty() ? "" : ", ") + letterOf(column) + numberOf(row);
            } else if (filled(row) && !filled(row + 1)) {
                runs += "–" + numberOf(row);
            }
        }
    }
    return runs;
}

} // namespace sandtable
