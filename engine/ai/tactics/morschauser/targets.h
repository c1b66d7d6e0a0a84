#pragma once

#include "ai/judgement/intent_scorer.h"

namespace sandtable::ai {

/// The enemies that one unit might shoot at in this go, and what a shot at each would do.
class Targets {
public:
    struct Target {
        const IntentScorer::NearbyEnemy* near = nullptr;
        /// Another of our units sees it.
        bool spotted = false;
        double tollFromHere = 0;
        /// M25: what pinning it would add to the plan, and the toll of the one point that does it.
        double pinning = 0;
        double tollOfAPoint = 1;

        const BattlePlan::Enemy& enemy() const { return *near->enemy; }
        UnitId id() const { return near->enemy->id; }
        double gainOfPinning(double toll) const;
    };

    /// There are none for a unit that may not fire.
    Targets(const BattlePlan& plan, const IntentScorer& scorer, std::span<const UnitId> barred);

    std::span<const Target> all() const { return {m_targets.data(), m_targets.size()}; }
    const Target& of(UnitId enemy) const;

    /// The toll of the best weapon, by the study's ranges.
    double roughToll(const Target& target, const Spot& spot) const;
    /// False when it is plain, without asking the rules, that there is no shot from the spot.
    bool mayHit(const Target& target, const Tray& tray, const Spot& spot) const;
    /// By the rules, from where the unit stands in that situation.
    double exactToll(const Situation& situation, const Target& target) const;
    /// What a shot of this toll adds to the plan, given the close combat that is to follow.
    double gainOfShot(const Target& target, double toll, const PlannedAttack& contact) const;

private:
    void add(const IntentScorer::NearbyEnemy& near, const Tray& here);

    const BattlePlan& m_plan;
    Situation m_now;
    const StandingPlaces& m_places;
    const IntentScorer& m_scorer;
    const BattlePlan::Friend& m_unit;
    boost::container::small_vector<Target, 12> m_targets;
};

} // namespace sandtable::ai
