#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdlib>

/// Counting cells, in whole numbers, so that a line through a corner or along a side is exact.
namespace sandtable {

/// Hexes stand in columns. A row of them slants, so that each is half a hex south of the one to its west.
struct Cell {
    int column = 0;
    int row = 0;

    friend auto operator<=>(const Cell&, const Cell&) = default;
    friend Cell operator+(Cell a, Cell b) { return {a.column + b.column, a.row + b.row}; }
    friend Cell operator-(Cell a, Cell b) { return {a.column - b.column, a.row - b.row}; }
};

/// Its released name.
using Square = Cell;

/// Clockwise from north.
inline constexpr std::array<Cell, 4> orthogonalSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
inline constexpr std::array<Cell, 6> hexSteps{{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}};

/// G2: the distance between squares, in orthogonal steps.
inline int stepsBetween(Cell a, Cell b) { return std::abs(a.column - b.column) + std::abs(a.row - b.row); }

/// G5.
inline int hexStepsBetween(Cell a, Cell b) {
    const Cell way = b - a;
    return std::max({std::abs(way.column), std::abs(way.row), std::abs(way.column + way.row)});
}

/// In proportion to how far a step between hexes goes in the direction of `way`.
inline int hexProgress(Cell step, Cell way) {
    return step.column * (2 * way.column + way.row) + step.row * (way.column + 2 * way.row);
}

/// Calls `visit(one, other)` for each square between two centres. Where the line passes through an exact corner, these
/// are the squares on its two sides; otherwise they are the same square.
template <class Visit> void forEachSquareBetween(Cell from, Cell to, Visit visit) {
    const Cell across{to.column > from.column ? 1 : -1, 0};
    const Cell down{0, to.row > from.row ? 1 : -1};
    const int columns = std::abs(to.column - from.column);
    const int rows = std::abs(to.row - from.row);
    for (Cell at = from; at != to;) {
        // Which grid line comes first.
        const int lead =
            (2 * std::abs(at.column - from.column) + 1) * rows - (2 * std::abs(at.row - from.row) + 1) * columns;
        if (lead == 0) {
            visit(at + across, at + down);
        }
        at = at + (lead <= 0 ? across : Cell{}) + (lead >= 0 ? down : Cell{});
        if (at != to) {
            visit(at, at);
        }
    }
}

/// The same for hexes, where the two differ when the line runs along the side between them. A hex that it only touches
/// at a corner is not visited.
template <class Visit> void forEachHexBetween(Cell from, Cell to, Visit visit) {
    const Cell way = to - from;
    // The steps that lead onward, the least direct first: of two hexes that the line crosses, it meets that one first.
    std::array<Cell, 6> steps = hexSteps;
    std::ranges::sort(steps, {}, [way](Cell step) { return hexProgress(step, way); });
    // How far a hex's farthest corner is to the side of its middle, in the measure of `aside`.
    const int corner = hexProgress(steps[5], way);
    const auto aside = [&](Cell hex) {
        return 3 * std::abs(way.column * (hex.row - from.row) - way.row * (hex.column - from.column));
    };
    for (Cell at = from; at != to;) {
        const auto next =
            std::find_if(steps.begin() + 3, steps.end(), [&](Cell step) { return aside(at + step) < corner; });
        if (next == steps.end()) {
            visit(at + steps[4], at + steps[5]);
        }
        at = at + (next == steps.end() ? steps[4] + steps[5] : *next);
        if (at != to) {
            visit(at, at);
        }
    }
}

} // namespace sandtable
