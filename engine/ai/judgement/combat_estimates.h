#pragma once

#include "ai/judgement/attack.h"
#include "ai/judgement/doctrine.h"

#include <map>

namespace sandtable::ai {

/// What units can do to each other, and so what each is worth. Answers are kept, and serve for all units that are
/// alike.
class CombatEstimates {
public:
    /// All about a unit that changes what it can do or suffer, as one number.
    using Stamp = std::uint32_t;

    /// By the tactics for the rules.
    CombatEstimates(const Rules& rules, const Doctrine& doctrine);
    /// E1: units that are a secret from the `reader` change the worth of no other.
    CombatEstimates(const Rules& rules, const Doctrine& doctrine, AttackEstimator estimator,
                    std::optional<Side> reader = std::nullopt);

    Stamp stampOf(const State& state, UnitId unit) const;
    const Attacks& attacks(const State& state, UnitId attacker, UnitId victim) {
        return attacks(state, attacker, victim, {stampOf(state, attacker), stampOf(state, victim)});
    }
    /// For a caller that keeps the two units' stamps.
    const Attacks& attacks(const State& state, UnitId attacker, UnitId victim, std::pair<Stamp, Stamp> stamps);

    double worth(UnitId unit, int strength) const { return m_fullWorth[unit] * shareOfWorth(unit, strength); }
    /// The share of the unit's worth that is lost on average, given the chances of each number of losses.
    double toll(UnitId unit, int strength, const Distribution& losses) const;

    /// Half the number of the units that are no secret, and so the worth of an average army.
    double armyWorth() const { return m_armyWorth; }
    /// The share of an enemy that a unit's best attack destroys, over all pairs, with less for short ranges.
    double meanToll() const { return m_meanToll; }
    const Scenario& scenario() const { return m_rules.scenario(); }
    const Doctrine& doctrine() const { return m_doctrine; }

private:
    struct Known {
        std::optional<std::pair<Stamp, Stamp>> stamps;
        Attacks attacks;
    };

    /// 1 at full strength.
    double shareOfWorth(UnitId unit, int strength) const;
    double fightingPower(const State& opening, UnitId unit, const std::vector<int>& copies);
    void weighUnits(std::optional<Side> reader);

    const Rules& m_rules;
    const Doctrine& m_doctrine;
    AttackEstimator m_estimator;
    /// For each unit, the first in the list that is just like it.
    std::vector<UnitId> m_firstAlike;
    std::vector<double> m_fullWorth;
    double m_armyWorth = 0;
    double m_meanToll = 0;
    std::map<std::tuple<UnitId, UnitId, std::pair<Stamp, Stamp>>, Attacks> m_ofFirstAlike;
    /// The last answer, by attacker and then victim. A row is made when it is first wanted.
    std::vector<std::vector<Known>> m_known;
};

} // namespace sandtable::ai
