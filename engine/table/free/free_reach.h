#pragma once

#include "table/reach.h"

namespace sandtable {

/// A reach on a free table: a shortest-path search over the corners of terrain and enemy trays.
class FreeReach final : public Reach {
public:
    /// A place from which the rest of the move can go straight.
    struct Bend {
        Corner corner;
        double spent = 0;
        Going going;
        /// The bend before it, or -1 for the origin.
        int previous = -1;
    };

    /// The table must outlive the reach.
    FreeReach(const Table& table, Mover who, Move pinned);

    std::optional<Move> moveTo(Point goal, std::optional<double> facing) const override;
    Checked<MoveToward> toward(Point goal, std::optional<double> facing) const override;
    ReachArea area() const override;
    std::vector<Point> someEnds() const override;

    /// The legs, from where the unit stands, of the cheapest legal path to `goal`. The tray may not fit there.
    std::optional<Path> legsTo(Point goal) const;
    /// As far as the rest of the move goes in one direction.
    Leg rayFrom(const Bend& bend, double facing) const;

private:
    std::vector<Corner> cornersInRange() const;
    void explore();
    /// The move along these legs, if the tray fits at their end.
    std::optional<Move> moveBy(const Path& legs, std::optional<double> facing) const;
    /// A move to this far along the route or, where the tray would not fit there, to one side.
    std::optional<Move> moveBeside(const Path& route, double along, std::optional<double> facing) const;

    const Table* m_table;
    /// The origin comes first. There are none once the move has met its stop.
    std::vector<Bend> m_bends;
};

} // namespace sandtable
