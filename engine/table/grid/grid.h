#pragma once

#include "table/table.h"

namespace sandtable {

struct Square {
    int column = 0;
    int row = 0;

    friend auto operator<=>(const Square&, const Square&) = default;
    friend Square operator+(Square a, Square b) { return {a.column + b.column, a.row + b.row}; }
};

inline constexpr std::array<Square, 4> orthogonalSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// G2: the distance in orthogonal steps.
inline int stepsBetween(Square a, Square b) { return std::abs(a.column - b.column) + std::abs(a.row - b.row); }

/// Calls `visit(one, other)` for each square between two centres. Where the line passes through an exact corner, these
/// are the squares on its two sides; otherwise they are the same square.
template <class Visit> void forEachSquareBetween(Square from, Square to, Visit visit) {
    const Square across{to.column > from.column ? 1 : -1, 0};
    const Square down{0, to.row > from.row ? 1 : -1};
    const int columns = std::abs(to.column - from.column);
    const int rows = std::abs(to.row - from.row);
    for (Square at = from; at != to;) {
        // Which grid line comes first, in whole numbers so that a corner is exact.
        const int lead =
            (2 * std::abs(at.column - from.column) + 1) * rows - (2 * std::abs(at.row - from.row) + 1) * columns;
        if (lead == 0) {
            visit(at + across, at + down);
        }
        at = at + (lead <= 0 ? across : Square{}) + (lead >= 0 ? down : Square{});
        if (at != to) {
            visit(at, at);
        }
    }
}

/// The whole squares of a table.
class Grid {
public:
    Grid(const Box& table, double size)
        : m_size(size), m_columns(static_cast<int>(table.max.x / size + tolerance)),
          m_rows(static_cast<int>(table.max.y / size + tolerance)) {}

    double size() const { return m_size; }
    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    /// G3: a point on a grid line belongs to the square east or south of it.
    Square squareAt(Point p) const {
        return {static_cast<int>(std::floor(p.x / m_size)), static_cast<int>(std::floor(p.y / m_size))};
    }
    Point centreOf(Square square) const { return Point{square.column + 0.5, square.row + 0.5} * m_size; }
    Box boxOf(Square square) const { return Box{centreOf(square), centreOf(square)}.grown(m_size / 2); }
    bool holds(Square square) const {
        return square.column >= 0 && square.column < m_columns && square.row >= 0 && square.row < m_rows;
    }
    Square nearestTo(Point p) const;
    std::vector<Square> squares() const;
    /// G3: the squares that a centre line marks, in order, each next to the one before. Some may be off the table.
    std::vector<Square> squaresAlong(const Path& line) const;

    /// G3: the drawn terrain as whole squares, for the rules.
    Table ruled(const Table& drawn) const;
    /// The same for painting: areas fill their squares, and lines run through the middles of theirs.
    Table scenery(const Table& drawn) const;

private:
    std::vector<Feature> squaresOf(const Table& drawn, int feature) const;

    double m_size;
    int m_columns;
    int m_rows;
};

} // namespace sandtable
