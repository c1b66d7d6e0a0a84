#pragma once

#include "ai/ground/atlas.h"
#include "ai/judgement/doctrine.h"

#include <boost/container/small_vector.hpp>

namespace sandtable::ai {

/// One way in which a unit can attack another, and what it would do on average.
struct Attack {
    enum class Means : std::uint8_t {
        /// Direct fire, from where it stands or after a move.
        Standing,
        Shot,
        /// Fire at anything that a friend sees.
        Indirect,
        /// A weapon that is measured by the gap.
        Close,
        Melee,
        /// An overrun or a charge.
        Run
    };

    Means means = Means::Shot;
    float least = 0;
    float most = 0;
    /// The share of the victim's worth that it destroys: in the open, and in cover.
    std::array<float, 2> toll{};
    /// The share of its own worth that the attacker loses.
    float price = 0;
    /// M12: higher ground is cover.
    bool hullDown = false;
};
using Attacks = boost::container::small_vector<Attack, 3>;

/// What units can do to each other, and so what each is worth. Answers are kept until a unit changes.
class Arms {
public:
    Arms(const Rules& rules, const Doctrine& doctrine);

    const Attacks& attacks(const State& state, UnitId attacker, UnitId victim);
    double worth(UnitId unit, int strength) const { return m_power[unit] * substance(unit, strength); }
    /// The share of the unit's worth that is lost on average, given the chances of each number of losses.
    double toll(UnitId unit, int strength, const Distribution& losses) const;

    const Scenario& scenario() const { return m_rules.scenario(); }
    const Doctrine& doctrine() const { return m_doctrine; }

private:
    struct Entry {
        std::int64_t stamp = -1;
        Attacks attacks;
    };

    /// 1 at full strength.
    double substance(UnitId unit, int strength) const;
    void weighUnits();

    const Rules& m_rules;
    const Doctrine& m_doctrine;
    std::vector<double> m_power;
    /// By attacker, then victim. A row is made when it is first wanted.
    std::vector<std::vector<Entry>> m_known;
};

Attacks morschauserAttacks(const Arms& arms, const Situation& now, UnitId attacker, UnitId victim);
Attacks macduffAttacks(const Arms& arms, const Situation& now, UnitId attacker, UnitId victim);

/// The shares of their worth that the target and the charger lose by a MacDuff charge, which first meets a volley with
/// these chances of each number of losses. Disorder counts as a loss.
std::pair<double, double> chargeTolls(const Arms& arms, const Situation& now, UnitId unit, UnitId target,
                                      const Distribution& volley, bool doubled);

} // namespace sandtable::ai
