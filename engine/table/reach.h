#pragma once

#include "table/path.h"

namespace sandtable {

/// A reach as a picture.
struct ReachArea {
    Region region;
    /// The edges at which terrain would end the move.
    std::vector<Segment> stops;
};

/// As much of the way to a goal as one move allows.
struct MoveToward {
    Move move;
    /// The rest of the way, for later moves. Empty if the move arrives.
    Path onward;
};

/// Its released name.
using Advance = MoveToward;

/// Everywhere that a unit can get to in this move, and the cheapest way to each place.
class Reach {
public:
    /// `soFar` is the part of the move that the player has pinned down with waypoints.
    Reach(Mover mover, Move soFar) : m_mover(std::move(mover)), m_soFar(std::move(soFar)) {}
    Reach(const Reach&) = delete;
    Reach& operator=(const Reach&) = delete;
    virtual ~Reach() = default;

    const Mover& mover() const { return m_mover; }
    const Move& soFar() const { return m_soFar; }

    /// A legal move that ends exactly at `goal`. With no `facing`, the tray is turned so that it fits.
    virtual std::optional<Move> moveTo(Point goal, std::optional<double> facing) const = 0;
    /// Goes as far along a route to `goal` as this move allows.
    virtual Checked<MoveToward> toward(Point goal, std::optional<double> facing) const = 0;
    virtual ReachArea area() const = 0;
    /// A spread of places where the move could end.
    virtual std::vector<Point> someEnds() const = 0;

protected:
    tl::unexpected<Refusal> refuseNoWay() const;
    tl::unexpected<Refusal> refuseNoRoom() const;

private:
    Mover m_mover;
    Move m_soFar;
};

} // namespace sandtable
