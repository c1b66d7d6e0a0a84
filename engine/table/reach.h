#pragma once

#include "table/path.h"

namespace sandtable {

/// Everywhere that a unit's centre can get to in this move, and the shortest way to each place.
class Reach {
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
    Reach(const Table& table, const Mover& mover);
    /// The reach that is left after `soFar`, a legal move that the player has pinned down with waypoints.
    Reach(const Table& table, Mover mover, Move soFar);

    const Table& table() const { return *m_table; }
    const Mover& mover() const { return m_mover; }
    const Move& soFar() const { return m_soFar; }
    /// The origin comes first. There are none once the move has met its stop.
    const std::vector<Bend>& bends() const { return m_bends; }

    /// The legs, from where the unit stands, of the shortest legal path to `goal`. The tray may not fit there.
    std::optional<Path> legsTo(Point goal) const;
    /// A legal move that ends exactly at `goal`. With no `facing`, the tray is turned so that it fits.
    std::optional<Move> moveTo(Point goal, std::optional<double> facing) const;

private:
    std::vector<Corner> cornersInRange() const;
    void explore();

    const Table* m_table;
    Mover m_mover;
    Move m_soFar;
    std::vector<Bend> m_bends;
};

} // namespace sandtable
