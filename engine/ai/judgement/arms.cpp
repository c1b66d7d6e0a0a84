#include "ai/judgement/arms.h"

#include "rules/deployment.h"
#include "rules/macduff/troops.h"

namespace sandtable::ai {
namespace {

/// All about a unit that changes what it can do or suffer.
std::int64_t stampOf(const UnitState& unit) {
    const Condition& is = unit.condition;
    return unit.strength * 32 + (is.column ? 1 : 0) + (is.limbered ? 2 : 0) + (is.onFoot ? 4 : 0) +
           (is.disordered ? 8 : 0) + (is.grenadiers > 0 ? 16 : 0);
}

/// The best of the attacks, with more for those that can be made from farther off.
double bite(const Attacks& attacks, double move) {
    double best = 0;
    for (const Attack& attack : attacks) {
        const double reach = std::min<double>(attack.most, 24) + (attack.means == Attack::Means::Run ? 0 : move / 2);
        best = std::max(best, ((attack.toll[0] + attack.toll[1]) / 2 - attack.price) * reach / (reach + 10));
    }
    return best;
}

} // namespace

Arms::Arms(const Rules& rules, const Doctrine& doctrine)
    : m_rules(rules), m_doctrine(doctrine), m_known(rules.scenario().units.size()) {
    weighUnits();
}

double Arms::substance(UnitId unit, int strength) const {
    return strength <= 0 ? 0
                         : (1.0 * strength / scenario().units[unit].fullStrength + m_doctrine.lastPoint) /
                               (1 + m_doctrine.lastPoint);
}

double Arms::toll(UnitId unit, int strength, const Distribution& losses) const {
    double left = 0;
    for (int lost = 0; lost < std::ssize(losses); ++lost) {
        left += losses[lost] * substance(unit, strength - lost);
    }
    return strength <= 0 ? 0 : 1 - left / substance(unit, strength);
}

const Attacks& Arms::attacks(const State& state, UnitId attacker, UnitId victim) {
    m_known[attacker].resize(m_known.size());
    Entry& entry = m_known[attacker][victim];
    if (const std::int64_t stamp = stampOf(state.units[attacker]) << 24U | stampOf(state.units[victim]);
        entry.stamp != stamp) {
        const auto workOut = scenario().rules.procedure == Procedure::MacDuff ? macduffAttacks : morschauserAttacks;
        entry = {stamp, workOut(*this, m_rules.situation(state), attacker, victim)};
    }
    return entry.attacks;
}

/// By Lanchester's square law a unit's worth is the root of its firepower times its staying power. Both are measured
/// against the army that it faces, so a tank is worth more where little can harm it.
void Arms::weighUnits() {
    const std::vector<Unit>& units = scenario().units;
    const State opening = openingState(scenario());
    const auto alike = [&](UnitId a, UnitId b) {
        return units[a].type == units[b].type && units[a].side == units[b].side &&
               units[a].strength == units[b].strength && units[a].offTable == units[b].offTable;
    };
    std::vector<UnitId> model(units.size());
    std::vector<int> copies(units.size());
    for (UnitId id = 0; id < std::ssize(units); ++id) {
        while (!alike(model[id], id)) {
            ++model[id];
        }
        ++copies[model[id]];
    }
    double total = 0;
    m_power.resize(units.size());
    for (UnitId id = 0; id < std::ssize(units); ++id) {
        double deals = 0;
        double suffers = 0;
        int enemies = 0;
        for (UnitId enemy = 0; model[id] == id && enemy < std::ssize(units); ++enemy) {
            if (copies[enemy] > 0 && units[enemy].side != units[id].side) {
                deals += copies[enemy] * bite(attacks(opening, id, enemy), scenario().typeOf(id).move);
                suffers += copies[enemy] * bite(attacks(opening, enemy, id), scenario().typeOf(enemy).move);
                enemies += copies[enemy];
            }
        }
        // The floors leave something to a truck and more to a commander, and keep what nothing can harm from being
        // priceless.
        m_power[id] =
            model[id] != id
                ? m_power[model[id]]
                : std::pow((macduff::isCommander(scenario().typeOf(id)) ? 0.05 : 0.01) + deals / std::max(1, enemies),
                           m_doctrine.offence) /
                      std::pow(0.06 + suffers / std::max(1, enemies), m_doctrine.toughness);
        total += m_power[id];
    }
    for (double& power : m_power) {
        power *= static_cast<double>(units.size()) / total;
    }
}

} // namespace sandtable::ai
