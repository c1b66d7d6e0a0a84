#pragma once

#include "table/cells.h"
#include "table/reach.h"
#include "table/sight.h"

#include <functional>
#include <memory>

namespace sandtable {

/// How trays stand, see and move on a table: freely, or by cells. Lengths are inches in either.
class Space {
public:
    Space(const Space&) = delete;
    Space& operator=(const Space&) = delete;
    virtual ~Space();

    /// The ground that the rules use.
    const Table& table() const { return m_table; }
    /// E5: this space as it was drawn, less these `Table::crossings`. It lasts as long as that one does.
    const Space& without(const std::vector<int>& blown) const { return blown.empty() ? *m_intact : damaged(blown); }
    /// The terrain to paint, which on a grid is drawn finer than the cells that it fills.
    virtual const Table& scenery() const { return m_table; }
    Lengths lengths() const { return m_lengths; }
    /// No other space has it, now or later, so an answer may be remembered under it.
    std::uint64_t serial() const { return m_serial; }
    /// Null on a free table.
    const Cells* cells() const { return m_cells.get(); }
    /// The step in which to follow a move or search the table: a cell, where there are any.
    double stride(double onAFreeTable) const { return m_cells ? m_cells->across() : onAFreeTable; }
    /// What a key that asks for this shift moves a thing by: on a grid, one cell that way.
    Point oneStep(Point shift, Point from = {}) const { return m_cells ? m_cells->stepFrom(from, shift) : shift; }
    bool touchesEdge(const Tray& tray, Segment stretch) const {
        return sandtable::touchesEdge(m_table.bounds(), m_lengths, tray, stretch);
    }

    /// The tray as it would really stand if put down there.
    virtual Tray settled(const Tray& tray) const = 0;
    virtual Stance stanceOf(const Tray& tray) const = 0;
    virtual Sight sight(const Stance& from, const Stance& to, double spottingDistance) const = 0;
    /// The distance that close combat and mounting go by.
    virtual double apart(const Tray& a, const Tray& b) const = 0;
    /// T9: which of the trays blocks fire along the line.
    virtual const Bystander* across(Segment line, std::span<const Bystander> trays) const = 0;

    /// Cuts the legs at their terrain stop and checks what remains, all but the place where the tray ends.
    virtual Checked<Move> follow(const Mover& mover, const Path& legs) const = 0;
    virtual std::shared_ptr<const Reach> reachAfter(const Mover& mover, const Move& soFar) const = 0;
    /// Where a straight run through `other` has taken the tray wholly past it.
    virtual Checked<Point> pastTheFarSide(const Tray& tray, const Tray& other) const = 0;
    /// Where the tray is `wanted` apart from `other`, having gone straight away from it.
    virtual Point backedAway(const Tray& tray, const Tray& other, double wanted) const = 0;

    std::shared_ptr<const Reach> reachOf(const Mover& mover) const {
        return reachAfter(mover, standingStill(m_table, mover));
    }
    /// A whole move. With no `facing`, the unit faces along its last leg.
    Checked<Move> trace(const Mover& mover, const Path& legs, std::optional<double> facing) const;
    /// The accepted place nearest to `wanted`, searched in rings out to `farthest`.
    std::optional<Tray> nearestPlace(const Tray& wanted, double farthest,
                                     const std::function<bool(const Tray&)>& accept) const;

protected:
    Space(Table table, Lengths lengths);

    /// A space of the same kind, with this as its `table`. The default is a free one.
    virtual std::unique_ptr<Space> over(Table table) const;

private:
    struct Damaged;
    const Space& damaged(const std::vector<int>& blown) const;

    Table m_table;
    Lengths m_lengths;
    std::unique_ptr<const Cells> m_cells;
    std::uint64_t m_serial;
    const Space* m_intact = this;
    std::unique_ptr<Damaged> m_damaged;
};

/// The kind of space whose lengths are counted in this way.
std::unique_ptr<const Space> makeSpace(Table drawn, Lengths lengths);
std::unique_ptr<const Space> makeFreeSpace(Table drawn);
std::unique_ptr<const Space> makeGridSpace(const Table& drawn, double square, CellShape shape = CellShape::Square);

} // namespace sandtable
