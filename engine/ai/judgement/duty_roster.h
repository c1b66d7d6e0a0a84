#pragma once

#include "ai/judgement/duties.h"

namespace sandtable::ai {

/// The working behind `assignmentsFor`. Sending units to places is in duties.cpp, hunting and blocking in
/// duty_fights.cpp, and clearing mines in duty_mines.cpp.
class DutyRoster {
public:
    explicit DutyRoster(const DutyBrief& brief);
    std::vector<Assignment> draw();

private:
    using Deed = Aim::Deed;

    /// A march takes this many times the moves that it would on an empty table.
    static constexpr double friction = 1.15;
    /// The share of an aim that rests on the life of those that can do it.
    static constexpr double stakeOfDoers = 0.5;

    /// One unit that might be sent to one goal.
    struct Posting {
        double cost = 0;
        double moves = 0;
        UnitId unit = noUnit;
        Goal goal;
    };

    /// An enemy on its way to something that we must prevent.
    struct Threat {
        UnitId enemy = noUnit;
        double worth = 0;
        double moves = 0;
        std::vector<int> route;
        bool secret = false;
    };

    Gait gaitOf(UnitId id) const { return gaitAllowed(m_study, m_now.state(), id); }
    const Spot& placeOf(UnitId id) const { return m_spots[id].value(); }
    bool isFree(UnitId id) const { return !m_assignments[id].duty && gaitOf(id) != noGait; }
    double worthOf(UnitId id) const { return m_brief.combat.worth(id, m_now.unit(id).strength); }
    /// Its passenger, or else itself.
    UnitId fighterOf(UnitId id) const;
    /// How many of those that the aim asks for are in this tray.
    int countIn(const Aim& aim, UnitId id) const;
    /// None if it has no way there.
    std::optional<double> movesTo(UnitId id, Goal goal) const;
    std::vector<int> routeOf(UnitId id, const DistanceMap& way) const;
    /// The turns that the aim takes once the unit has got there.
    double turnsAt(const Aim& aim, UnitId id, Goal goal) const;
    Duty dutyOf(Duty::Kind kind, UnitId id, Goal goal, double prize, double slack) const;

    void setStakes(const Aim& aim);
    std::vector<Posting> postingsFor(const Aim& aim) const;
    void sendTo(const Aim& aim);
    void send(const Posting& posting, const Aim& aim, double prize, double slack);
    bool isForAFew(const Aim& aim) const;

    std::vector<UnitId> freeFighters() const;
    std::optional<Attack> attackOn(UnitId unit, UnitId victim) const;
    std::optional<Duty> huntFor(UnitId id, UnitId victim, double prize, double turns) const;
    void sendHunters(const Aim& aim);
    void findThoseInTheWay(UnitId id, const std::vector<int>& route);
    void sendEscorts();
    std::vector<Goal> goalsOfEnemy(const Aim& aim) const;
    void findThreats(const Aim& aim);
    std::optional<Duty> blockFor(UnitId id) const;

    std::optional<Goal> goalOf(UnitId id) const;
    std::vector<double> savingsOfClearing() const;
    void sendEngineersToMines();

    const DutyBrief& m_brief;
    const GroundStudy& m_study;
    Situation m_now;
    /// Our trays.
    std::vector<UnitId> m_ours;
    std::vector<Assignment> m_assignments;
    /// By unit: where ours are, and where the enemy's are or may be.
    std::vector<std::optional<Spot>> m_spots;
    std::vector<Threat> m_threats;
    /// Enemies that cover the route of a unit which the mission cannot spare, each with that unit's duty.
    std::map<UnitId, Duty> m_inTheWay;
};

} // namespace sandtable::ai
