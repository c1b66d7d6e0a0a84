#pragma once

#include "ai/judgement/intent_scorer.h"
#include "ai/player.h"

namespace sandtable::ai {

/// What the players of all tactics share: their judgement, placing units, and turning places into moves.
class Commander : public Player {
public:
    /// With the attacks of the tactics for the rules.
    Commander(const GroundStudy& study, const Doctrine& doctrine, Side side, Random random);
    Commander(const GroundStudy& study, const Doctrine& doctrine, Side side, Random random, AttackEstimator estimator);

    Choice decide(const View& view) final;
    /// From now on it plays to this scheme, with weights that must value the units as its first did.
    void follow(const Scheme& scheme, const Doctrine& doctrine);
    /// Readies it for another game of the same battle, keeping only what it knows of the units' powers.
    virtual void startAgain(Random random);
    CombatEstimates& combat() { return m_combat; }
    /// Of the ground as the side knows it to be.
    const GroundStudy& studyFor(const Situation& now);

protected:
    /// A place that a unit can move to, or stay at.
    struct Destination {
        Spot spot;
        /// Which of the unit's single moves leads there, or -1 if the way is straight.
        int hop = -1;
        double cost = 0;
        /// Set when only one facing will do.
        std::optional<double> facing;
    };

    /// The merit lost for each inch of a move, so that of two places as good the nearer is taken.
    static constexpr double costOfAnInch = 1e-4;
    /// Staying put has this much in its favour, so that no unit fidgets.
    static constexpr double inertia = 0.004;

    /// Any decision but placing units.
    virtual Choice command(const View& view) = 0;

    /// Of the ground as it is now.
    const GroundStudy& study() const { return *m_study; }
    const Rules& rules() const { return m_drawn.rules(); }
    const Doctrine& doctrine() const { return m_doctrine; }
    BattlePlan& plan() { return *m_plan; }
    const BattlePlan& plan() const { return *m_plan; }
    bool hasPlan() const { return m_plan != nullptr; }
    void newPlan(const State& state);
    /// In a large battle, new plans cover only the sector round this unit from now on, without those that are `done`.
    void focusOn(const State& state, UnitId unit, const std::vector<bool>& done = {});
    void dropFocus() { m_sector.reset(); }
    /// The tray nearest to the enemy, as the turn began, of those that are not `done`; or none.
    UnitId foremost(const State& state, const std::vector<bool>& done);

    /// An error of judgement, for a player that makes them.
    double slip() { return m_doctrine.carelessness > 0 ? m_random.between(0, m_doctrine.carelessness) : 0; }

    /// They last until the next call.
    const SingleMoves& singleMovesOf(const BattlePlan::Friend& unit);
    /// The posts that the unit can get to for no more than `share` of its move, then any place where it touches an
    /// exit or is at its duty.
    std::vector<Destination> destinationsOf(const BattlePlan::Friend& unit, double share);
    /// A place that is not a post, if the unit can get there in a straight line.
    std::optional<Destination> straightTo(const BattlePlan::Friend& unit, const Tray& there, double share) const;
    /// Toward the nearest enemy.
    double watchfulFacing(Point at) const;
    /// The unit's tray at a place, turned as near to `facing` as fits among the trays that are there or mean to be, and
    /// more than `keepOff` from any enemy.
    std::optional<Tray> fitted(const BattlePlan::Friend& unit, Point at, double facing, double keepOff) const;
    bool touchesExit(const Tray& tray) const;
    /// What leaving by the exit that the tray touches adds, through ending the game: a win outweighs all else. None if
    /// it touches no exit, or would lose the game.
    std::optional<double> bonusForLeaving(const State& state, const Tray& tray, UnitId unit) const;
    /// The same for the scorer's unit, but also none if its leaving would do nothing for the mission.
    std::optional<double> bonusForLeaving(const IntentScorer& scorer, const Tray& tray) const;
    /// Where leaving takes an action of its own: what it adds to the intent to end it touching an exit.
    double bonusForReachingExit(IntentScorer& scorer, const Intent& intent) const;
    /// A legal move to the destination, by the planned path or else by any.
    std::optional<Move> moveTo(const Mover& mover, const BattlePlan::Friend& unit, const Destination& to,
                               double facing);

    /// Its released name.
    const GroundStudy& atlas() const { return study(); }
    /// Its released name.
    BattlePlan& board() { return plan(); }
    /// Its released name.
    const BattlePlan& board() const { return plan(); }
    /// Its released name.
    bool hasBoard() const { return hasPlan(); }
    /// Its released name.
    void newBoard(const State& state) { newPlan(state); }
    /// Its released name.
    const SingleMoves& hopsOf(const BattlePlan::Friend& unit) { return singleMovesOf(unit); }

private:
    /// A tray, and the gap that must be left to it; zero if it may be touched.
    struct TrayInTheWay {
        Tray tray;
        double keepOff = 0;
    };
    using TraysInTheWay = boost::container::small_vector<TrayInTheWay, 8>;

    void tellItsPart(const Situation& now, Choice& choice) const;
    void addFullStrides(const BattlePlan::Friend& unit, double share, std::vector<Destination>& places) const;
    void addPlacesAtExit(const BattlePlan::Friend& unit, const Exit& exit, double share,
                         std::vector<Destination>& places) const;
    TraysInTheWay traysNear(UnitId unit, const Tray& own, double keepOff) const;

    // In deployment.cpp.
    Choice deploy(const View& view);
    std::optional<Choice> betterPlaceFor(const View& view, int unit);
    std::vector<Tray> deploymentPlacesFor(UnitId unit) const;

    const GroundStudy& m_drawn;
    std::shared_ptr<const GroundStudy> m_study;
    Doctrine m_doctrine;
    Side m_side;
    Random m_random;
    CombatEstimates m_combat;
    std::unique_ptr<EnemyTracker> m_tracker;
    std::unique_ptr<BattlePlan> m_plan;
    std::optional<Sector> m_sector;
    std::vector<UnitId> m_frontFirst;
    int m_turnOfFront = -1;
    /// The last that were asked for.
    std::shared_ptr<const SingleMoves> m_movesBetweenPosts;
    std::optional<Scheme> m_scheme;
    /// The units that have been placed since any other decision.
    std::vector<UnitId> m_placed;
};

} // namespace sandtable::ai
