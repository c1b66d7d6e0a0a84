#pragma once

#include "core/words.h"
#include "table/placement.h"

namespace sandtable {

/// E4: how far out of its way a route goes to keep out of a minefield.
inline constexpr double movesToAvoidMines = 2;

/// What must be remembered about a move so far (M5, M6, D6).
class Going {
public:
    Going() = default;
    explicit Going(const Ground& start);

    /// What stepping on to some ground does.
    struct Entry {
        double toll = 0;
        double perInch = 1;
        /// The type that ends the move here, by being entered or left.
        TerrainId stop = noTerrain;

        bool isMined(const Ground& ground) const { return stop != noTerrain && stop == ground.mines; }
    };

    Entry enter(const Mover& mover, const Ground& ground);
    bool whollyOnRoad() const { return m_whollyOnRoad; }

    friend auto operator<=>(const Going&, const Going&) = default;

private:
    Entry enterTerrain(const Mover& mover, const Ground& ground);

    /// The type that it is in or, on a road, the type from which it joined.
    TerrainId m_type = noTerrain;
    bool m_whollyOnRoad = false;
    /// The minefield that it set off in, until it leaves that.
    int m_minefield = -1;
};

inline Going::Entry Going::enter(const Mover& mover, const Ground& ground) {
    Entry entry = enterTerrain(mover, ground);
    if (ground.minefield != m_minefield) {
        m_minefield = -1;
        entry.stop = std::ranges::count(mover.minefields, ground.minefield) > 0 ? ground.mines : entry.stop;
    }
    return entry;
}

inline Going::Entry Going::enterTerrain(const Mover& mover, const Ground& ground) {
    const TerrainId before = m_type;
    const bool leaves = mover.footingIn(before).stopsLeaving && (ground.road || ground.offRoadType() != before);
    Entry entry{.stop = leaves ? before : noTerrain};
    if (ground.road) {
        m_type = leaves ? noTerrain : before;
        return entry;
    }
    m_type = ground.offRoadType();
    m_whollyOnRoad = false;
    const Footing footing = mover.footingIn(m_type);
    entry.perInch = footing.perInch;
    if (m_type != before) {
        entry.toll = footing.toEnter;
        entry.stop = footing.stopsEntering ? m_type : entry.stop;
    }
    return entry;
}

/// How far one straight leg gets.
struct Leg {
    enum class End : std::uint8_t { Arrived, Stopped, Spent, Forbidden, Enemy, TableEdge };

    End end = End::Arrived;
    Point reached;
    double length = 0;
    /// The move that it used, which is more than its length in bad going or over obstacles.
    double cost = 0;
    /// Where the terrain that stopped it began or ended, and which type that was.
    double stopBegins = 0;
    TerrainId stoppedBy = noTerrain;
    Going going;
    /// The ground that barred it.
    Ground ground;
    const Bystander* enemy = nullptr;
};

/// Follows a leg until it ends or something ends it. Given what the move has `spent` so far, running out does too.
Leg walk(const Table& table, const Mover& mover, Going going, Segment line, std::optional<double> spent = std::nullopt);
/// The refusal for a leg that was barred.
Verdict checkEnd(const Table& table, const Mover& mover, const Leg& leg);

/// A legal move.
struct Move {
    /// From where the unit stood to where it ends.
    Path path;
    double facing = 0;
    double length = 0;
    double cost = 0;
    /// The most that it could have spent on such a path.
    double limit = 0;
    Going going;
    /// The type that ended the move.
    TerrainId stoppedBy = noTerrain;

    Path legs() const { return {path.begin() + 1, path.end()}; }
};

/// The move of a unit that has yet to go anywhere.
Move standingStill(const Table& table, const Mover& mover);
/// Works out the move's limit, and refuses it if it costs more.
Checked<Move> withinLimit(const Mover& mover, Move move, Lengths lengths);
/// Cuts the legs at their terrain stop and checks what remains, all but the place where the tray ends.
Checked<Move> followLegs(const Table& table, const Mover& mover, const Path& legs);

} // namespace sandtable
