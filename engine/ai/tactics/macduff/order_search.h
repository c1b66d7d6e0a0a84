#pragma once

#include "ai/tactics/macduff/command_reach.h"
#include "ai/tactics/macduff/macduff_commander.h"
#include "core/speech.h"
#include "rules/macduff/troops.h"

namespace sandtable::ai {

/// Finds the best order for one unit, and the action that goes with it. Moves are in move_search.cpp.
class MacDuffCommander::OrderSearch {
public:
    OrderSearch(MacDuffCommander& commander, IntentScorer& scorer);

    Candidate best() const;
    void considerShots();
    void considerCharges();
    void considerFieldwork(std::optional<Order> only);
    void considerHolding();
    void considerRallying();
    void considerMoves();
    /// The plan has the unit as it will be after the drill, and `real` as it is.
    void considerMovesAfter(Drill drill, const Situation& real, double meritToBeat);

private:
    /// For a unit that is limbered or in column: the share of its threat that is left, and what it costs, as a share of
    /// its stake and outright, so that one with nowhere better to go gets itself ready.
    static constexpr double readinessIfUnready = 0.3;
    static constexpr double unreadyCostOfStake = 0.015;
    static constexpr double unreadyCost = 0.005;

    double commandAt(Point at) const { return meritOfCommandReach(m_plan, m_unit, at); }
    double costOfBeing(bool ready) const { return ready ? 0 : unreadyCostOfStake * m_unit.stake + unreadyCost; }
    bool mustLimber() const { return macduff::limbers(m_type) && !m_is.limbered; }

    /// `action` is called only for the best so far, since its words take time to make.
    template <class Make> void offer(const Intent& intent, Order order, Make action) {
        if (const double gain = m_scorer.score(intent) - m_idle + m_commander.slip(); gain > m_best.gain) {
            m_best = {order, action(), gain};
        }
    }

    Intent staying() const;
    std::optional<double> betterFacing() const;
    double costOfCornerAt(Point at) const;
    bool mayBeInRange(const BattlePlan::Enemy& enemy) const;
    void considerShotAt(UnitId target);
    double moraleToll(UnitId target, const Distribution& losses) const;
    double prizeOfHeldShot(const IntentScorer::NearbyEnemy& near) const;

    std::vector<std::pair<double, int>> rank(const std::vector<Destination>& places, double drillCost);
    void tryPlaces(const Command& plain, const std::vector<Destination>& places, double drillCost);
    void considerColumn();
    void considerTurning();
    void considerLeaving();
    Command plainMove() const;
    std::vector<Destination> destinations(double share) const;
    void addPlacesInLine(std::vector<Destination>& places, double share) const;
    Intent movingTo(const Destination& to, double drillCost);
    bool tryMove(Command command, const Intent& intent, const Destination& to, double gain);
    std::string reasonForMove(const Intent& intent, double gain);

    MacDuffCommander& m_commander;
    const BattlePlan& m_plan;
    Situation m_now;
    IntentScorer& m_scorer;
    const BattlePlan::Friend& m_unit;
    const Condition& m_is;
    const UnitType& m_type;
    double m_move;
    std::optional<double> m_betterFacing;
    /// The merit of doing nothing.
    double m_idle;
    int m_pathSearches = 0;
    Candidate m_best{.action = {{Verb::Pass}, said("It can do no better than stay as it is")}};
};

} // namespace sandtable::ai
