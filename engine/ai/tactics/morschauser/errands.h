#pragma once

#include "ai/tactics/morschauser/morschauser_commander.h"

namespace sandtable::ai {

/// What one unit could do for others by moving: see a target for an idle battery, or fetch a gun that wants a tow.
class MorschauserCommander::Errands {
public:
    /// It has none until it looks for them.
    Errands(const MorschauserCommander& commander, const IntentScorer& scorer);

    void lookForThem();
    /// Adds to the candidate's bonus, and notes whom it serves.
    void addTo(Candidate& candidate) const;

private:
    /// What a battery would gain if the unit went to see this enemy.
    struct WantedSighting {
        const BattlePlan::Enemy* enemy = nullptr;
        double merit = 0;
    };

    void findSightings();
    void addSightingsFor(const BattlePlan::Friend& battery);
    void findGunToFetch();
    double meritOfFetchingFrom(const Spot& spot) const;
    const Candidate& chosenFor(const BattlePlan::Friend& unit) const { return m_commander.m_notes[unit.id].chosen; }

    const MorschauserCommander& m_commander;
    const BattlePlan& m_plan;
    Situation m_now;
    const IntentScorer& m_scorer;
    const BattlePlan::Friend& m_unit;
    boost::container::small_vector<WantedSighting, 8> m_sightings;
    const BattlePlan::Friend* m_gunToFetch = nullptr;
};

} // namespace sandtable::ai
