#pragma once

#include "table/placement.h"

namespace sandtable {

/// What M5 and M6 must remember about a move so far.
class Going {
public:
    Going() = default;
    explicit Going(const Ground& start);

    /// Steps on to new ground, and says whether that ends the move (M6).
    bool stopsOn(const Ground& ground);
    bool whollyOnRoad() const { return m_whollyOnRoad; }

private:
    /// The type that it is in or, on a road, the type from which it joined.
    TerrainId m_type = noTerrain;
    bool m_whollyOnRoad = false;
};

/// How far one straight leg gets.
struct Leg {
    enum class End : std::uint8_t { Arrived, Stopped, Forbidden, Enemy, TableEdge };

    End end = End::Arrived;
    Point reached;
    double length = 0;
    /// How much of it was covered before the move first left the road.
    double roadRun = 0;
    /// Where the terrain that stopped it began.
    double stopBegins = 0;
    Going going;
    /// The ground that stopped or barred it.
    Ground ground;
    const Bystander* enemy = nullptr;
};

enum class Stops : std::uint8_t { Apply, Ignore };

/// Follows a leg until it ends or something ends it. Length limits are the caller's business.
Leg walk(const Table& table, const Mover& mover, Going going, Segment line, Stops stops = Stops::Apply);

/// A legal move.
struct Move {
    /// From where the unit stood to where it ends.
    Path path;
    double facing = 0;
    double length = 0;
    /// The most that it could have gone by such a path.
    double limit = 0;
    Going going;
    /// M6: the type that ended the move on entering.
    TerrainId stoppedBy = noTerrain;

    Path legs() const { return {path.begin() + 1, path.end()}; }
};

/// Cuts the legs at their terrain stop and checks what remains, all but the place where the tray ends.
Checked<Move> followLegs(const Table& table, const Mover& mover, const Path& legs);
/// M5, M6 and T10 in full. With no `facing`, the unit faces along its last leg.
Checked<Move> traceMove(const Table& table, const Mover& mover, const Path& legs, std::optional<double> facing);

} // namespace sandtable
