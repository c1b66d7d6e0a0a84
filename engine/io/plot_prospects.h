#pragma once

#include "rules/rules.h"

namespace sandtable {

/// Which of a scenario's events could ever fire. It takes the most hopeful view, so "never" can be trusted.
class PlotProspects {
public:
    explicit PlotProspects(const Rules& rules);

    bool canFire(int event) const { return m_earliest[event].has_value(); }
    /// For one that cannot: "the game ends with turn 8".
    const std::string& whyNever(int event) const { return m_reasons[event]; }
    /// Whether an event that can fire, or a chance card that is in play, has an effect that passes the test.
    template <class Kind, class Test> bool canHappen(Test test) const {
        return std::ranges::any_of(m_possible, [&](const Effect* each) {
            const Kind* kind = std::get_if<Kind>(each);
            return kind != nullptr && test(*kind);
        });
    }
    bool staysFrozen(UnitId unit) const;
    /// The first event that names a winner when its time comes, whatever the players do.
    std::optional<int> sureWin() const { return m_sureWin; }

private:
    /// Empty if nothing is known to stop it. So with the rest.
    std::string obstacleTo(int event) const;
    std::string obstacleInTime(int event) const;
    std::string obstacleToHolding(const When::Holds& holds) const;
    std::string obstacleToLeaving(const When::Exited& exited) const;
    std::string obstacleToBlowing(int bridge) const;
    /// `obstacleFor` says why one unit that takes part cannot count.
    std::string obstacleToQuota(const Quota& quota, const std::function<std::string(UnitId)>& obstacleFor) const;
    std::string obstacleToTakingPart(UnitId unit) const;
    std::string obstacleToMoving(UnitId unit) const;
    std::string obstacleToReaching(UnitId unit, const Path& places, const std::string& name) const;
    /// Even in a straight line, by road, on its side's fastest carrier.
    std::string obstacleOfDistance(UnitId unit, const Path& places, const std::string& name) const;
    /// Whether it may begin within that distance of the place.
    bool mayBeginNear(UnitId unit, Point place, double reach) const;
    int earliestTurnOf(int event) const;

    const Rules& m_rules;
    const Scenario& m_scenario;
    std::optional<int> m_sureWin;
    std::vector<std::optional<int>> m_earliest;
    std::vector<std::string> m_reasons;
    std::vector<const Effect*> m_possible;
};

/// Its name in quotes or, with none, "event 3".
std::string mentionOfEvent(const Scenario& scenario, int event);

} // namespace sandtable
