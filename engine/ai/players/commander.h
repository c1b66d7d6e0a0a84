#pragma once

#include "ai/judgement/outlook.h"
#include "ai/player.h"
#include <tuple>

namespace sandtable::ai {

/// What the opponents of both procedures share: their judgement, placing units, and turning places into moves.
class Commander : public Player {
public:
    Commander(const Atlas& atlas, const Doctrine& doctrine, Side side, Random whims);

    Choice decide(const View& view) final;

protected:
    /// A place that a unit can move to, or stay at.
    struct Destination {
        Spot spot;
        /// The hop that leads there, or -1 if the way is straight.
        int hop = -1;
        double cost = 0;
        /// Set when only one facing will do.
        std::optional<double> facing;
    };

    /// Any decision but placing units.
    virtual Choice command(const View& view) = 0;

    const Atlas& atlas() const { return m_atlas; }
    const Rules& rules() const { return m_atlas.rules(); }
    const Doctrine& doctrine() const { return m_doctrine; }
    Board& board() { return *m_board; }
    const Board& board() const { return *m_board; }
    bool hasBoard() const { return m_board != nullptr; }
    void newBoard(const State& state);

    /// An error of judgement, for a player that makes them.
    double slip() { return m_doctrine.carelessness > 0 ? m_whims.between(0, m_doctrine.carelessness) : 0; }

    const Hops& hopsOf(const Board::Friend& unit);
    /// The posts that the unit can get to for no more than `share` of its move, then any place where it touches an
    /// exit.
    std::vector<Destination> destinationsOf(const Board::Friend& unit, double share);
    /// A place that is not a post, if the unit can get there in a straight line.
    std::optional<Destination> straightTo(const Board::Friend& unit, const Tray& there, double share) const;
    /// Toward the nearest enemy.
    double watchfulFacing(Point at) const;
    /// The unit's tray at a place, turned as near to `facing` as fits among the trays that are there or mean to be.
    std::optional<Tray> fitted(const Board::Friend& unit, Point at, double facing, double keepOff) const;
    bool touchesExit(const Tray& tray) const;
    /// What leaving by the exit that the tray touches adds, through ending the game: a win outweighs all else. None if
    /// it touches no exit, or would lose the game.
    std::optional<double> bonusForLeaving(const State& state, const Tray& tray, UnitId unit) const;
    /// A legal move to the destination, by the planned path or else by any.
    std::optional<Move> moveTo(const Mover& mover, const Board::Friend& unit, const Destination& to, double facing);

private:
    Choice place(const View& view);
    std::vector<Tray> placesFor(UnitId unit) const;

    const Atlas& m_atlas;
    Doctrine m_doctrine;
    Side m_side;
    Random m_whims;
    Arms m_arms;
    Intelligence m_intelligence;
    std::unique_ptr<Board> m_board;
    /// The hops of units that stand at no post, with where they stood and their gait.
    std::map<UnitId, std::tuple<Point, Gait, Hops>> m_strayHops;
    /// The units that have been placed since any other decision.
    std::vector<UnitId> m_placed;
};

} // namespace sandtable::ai
