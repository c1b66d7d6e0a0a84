#include "game/lettered_grid.h"

namespace sandtable {

namespace {
constexpr int letters = 26;
constexpr double usualSquare = 6;

/// A table that is ruled in cells keeps to them, several at a time if there are too many for the alphabet.
double squareFor(const Scenario& scenario) {
    const Lengths lengths = scenario.rules.lengths();
    const double least = lengths.inCells() ? lengths.oneCell() : usualSquare;
    return least * std::max(1.0, std::ceil(std::max(scenario.width, scenario.height) / (least * letters) - tolerance));
}

int squaresAlong(double side, double square) {
    return std::max(1, static_cast<int>(std::ceil(side / square - tolerance)));
}
} // namespace

LetteredGrid::LetteredGrid(const Scenario& scenario)
    : m_square(squareFor(scenario)), m_columns(squaresAlong(scenario.width, m_square)),
      m_rows(squaresAlong(scenario.height, m_square)) {}

std::string LetteredGrid::letterOf(int column) { return {static_cast<char>('A' + column)}; }

std::string LetteredGrid::numberOf(int row) { return std::to_string(row + 1); }

std::string LetteredGrid::squareAt(Point p) const {
    const auto place = [this](double inches, int count) {
        return static_cast<int>(std::clamp(inches / m_square, 0.0, count - 1.0));
    };
    return letterOf(place(p.x, m_columns)) + numberOf(place(p.y, m_rows));
}

} // namespace sandtable
