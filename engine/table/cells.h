#pragma once

#include "core/tray.h"
#include "core/words.h"

#include <memory>

namespace sandtable {

/// The cells that a table is ruled in, whatever their shape. A cell is named by any point in it.
class Cells {
public:
    Cells() = default;
    Cells(const Cells&) = delete;
    Cells& operator=(const Cells&) = delete;
    virtual ~Cells() = default;

    /// From the middle of a cell to the middle of a neighbour.
    virtual double across() const = 0;
    virtual double area() const = 0;
    /// The least turn, in degrees, that faces a tray to another neighbour.
    virtual double leastTurn() const = 0;

    /// The middle of each whole cell on the table, in rows from the north-west.
    virtual Path middles() const = 0;
    /// The cell may be off the table.
    virtual Point middleOf(Point cell) const = 0;
    /// The middle of the nearest cell that is on the table.
    virtual Point nearestMiddle(Point p) const = 0;
    virtual Point nearestCorner(Point p) const = 0;
    /// Drawn `inset` inside the true edges.
    virtual Ring outlineOf(Point cell, double inset) const = 0;
    /// The middles of those that are on the table.
    virtual Path neighboursOf(Point cell) const = 0;

    /// The length of the fewest steps from one middle to another.
    virtual double apart(Point middle, Point otherMiddle) const = 0;
    /// Whether steps all in one direction lead from one middle to the other.
    virtual bool inLine(Point middle, Point otherMiddle) const = 0;
    /// The least shift that is as long as `wanted`, each way, and takes every cell to a cell.
    virtual Point wholeShift(Point wanted) const = 0;
    /// The shift from a cell to its neighbour that way. Steps east or west keep to one numbered row.
    virtual Point stepFrom(Point /*cell*/, Point way) const { return wholeShift(normalised(way)); }
    /// The column and the row that a cell is named by, each counted from 0.
    virtual std::pair<int, int> placeOf(Point cell) const {
        return {static_cast<int>(cell.x / across()), static_cast<int>(cell.y / across())};
    }
};

/// G2: squares of this side, or null if it is zero.
std::unique_ptr<const Cells> makeCells(const Box& table, double square);
/// G2 and G5: the cells that these lengths are counted in, if any.
std::unique_ptr<const Cells> makeCells(const Box& table, Lengths lengths);

/// V2 and V3: whether a tray is at this stretch of the table's edge. Among hexes a part-hex may lie between (G5).
bool touchesEdge(const Box& table, Lengths lengths, const Tray& tray, Segment stretch);

} // namespace sandtable
