#include "ai/judgement/combat_estimates.h"

#include "ai/tactics/tactics.h"
#include "model/secrets.h"
#include "rules/deployment.h"

namespace sandtable::ai {
namespace {

/// An attack counts by half when it can be made from this many inches off, and for more from farther.
constexpr double halfWeightReach = 10;
/// Range beyond these inches adds nothing to a unit's worth.
constexpr double longestUsefulRange = 24;
/// Added to what a unit destroys, so that a truck is worth something and a commander more.
constexpr double leastFirepower = 0.01;
constexpr double leastFirepowerOfLeader = 0.05;
/// Added to what it suffers, so that what nothing can harm is not priceless.
constexpr double leastVulnerability = 0.06;

/// The net toll of the best of the attacks, with more for those that can be made from farther off.
double firepowerOf(const Attacks& attacks, double move) {
    double best = 0;
    for (const Attack& attack : attacks) {
        const double stepForward = attack.means == Attack::Means::Run ? 0 : move / 2;
        const double reach = std::min<double>(attack.most, longestUsefulRange) + stepForward;
        const float netToll = (attack.toll[0] + attack.toll[1]) / 2 - attack.price;
        best = std::max(best, netToll * reach / (reach + halfWeightReach));
    }
    return best;
}

std::vector<UnitId> firstAlike(const std::vector<Unit>& units) {
    std::vector<UnitId> firsts;
    for (const Unit& unit : units) {
        const auto first = std::ranges::find_if(units, [&](const Unit& other) {
            return other.type == unit.type && other.side == unit.side && other.strength == unit.strength &&
                   other.fullStrength == unit.fullStrength && other.offTable == unit.offTable &&
                   other.condition.grenadiers == unit.condition.grenadiers && other.own == unit.own;
        });
        firsts.push_back(static_cast<UnitId>(first - units.begin()));
    }
    return firsts;
}

} // namespace

CombatEstimates::CombatEstimates(const Rules& rules, const Doctrine& doctrine)
    : CombatEstimates(rules, doctrine, tacticsFor(rules.scenario().rules).attackEstimator(rules)) {}

CombatEstimates::CombatEstimates(const Rules& rules, const Doctrine& doctrine, AttackEstimator estimator,
                                 std::optional<Side> reader)
    : m_rules(rules), m_doctrine(doctrine), m_estimator(std::move(estimator)),
      m_firstAlike(firstAlike(rules.scenario().units)), m_known(rules.scenario().units.size()) {
    weighUnits(reader);
}

CombatEstimates::Stamp CombatEstimates::stampOf(const State& state, UnitId unit) const {
    constexpr unsigned postureBits = std::numeric_limits<std::uint8_t>::digits;
    return static_cast<Stamp>(state.units[unit].strength) << postureBits | m_rules.posture(state, unit);
}

const Attacks& CombatEstimates::attacks(const State& state, UnitId attacker, UnitId victim,
                                        std::pair<Stamp, Stamp> stamps) {
    m_known[attacker].resize(m_known.size());
    Known& known = m_known[attacker][victim];
    if (known.stamps != stamps) {
        const auto [kept, isNew] = m_ofFirstAlike.try_emplace({m_firstAlike[attacker], m_firstAlike[victim], stamps});
        if (isNew) {
            kept->second = m_estimator(*this, m_rules.situation(state), attacker, victim);
        }
        known = {stamps, kept->second};
    }
    return known.attacks;
}

double CombatEstimates::shareOfWorth(UnitId unit, int strength) const {
    if (strength <= 0) {
        return 0;
    }
    const double shareOfStrength = 1.0 * strength / scenario().units[unit].fullStrength;
    return (shareOfStrength + m_doctrine.lastPoint) / (1 + m_doctrine.lastPoint);
}

double CombatEstimates::toll(UnitId unit, int strength, const Distribution& losses) const {
    double left = 0;
    for (int lost = 0; lost < std::ssize(losses); ++lost) {
        left += losses[lost] * shareOfWorth(unit, strength - lost);
    }
    return strength <= 0 ? 0 : 1 - left / shareOfWorth(unit, strength);
}

/// By Lanchester's square law a unit's worth is the root of its firepower times its staying power. Both are measured
/// against the army that it faces, so a tank is worth more where little can harm it. `copies` says how many units each
/// stands for.
double CombatEstimates::fightingPower(const State& opening, UnitId unit, const std::vector<int>& copies) {
    const std::vector<Unit>& units = scenario().units;
    double deals = 0;
    double suffers = 0;
    int enemies = 0;
    for (UnitId enemy = 0; enemy < std::ssize(units); ++enemy) {
        if (copies[enemy] > 0 && units[enemy].side != units[unit].side) {
            deals += copies[enemy] * firepowerOf(attacks(opening, unit, enemy), scenario().typeOf(unit).move);
            suffers += copies[enemy] * firepowerOf(attacks(opening, enemy, unit), scenario().typeOf(enemy).move);
            enemies += copies[enemy];
        }
    }
    m_meanToll += copies[unit] * deals / std::max(1, enemies) / std::max(1.0, 2 * m_armyWorth);
    const double firepower =
        (m_rules.leadsOthers(unit) ? leastFirepowerOfLeader : leastFirepower) + deals / std::max(1, enemies);
    const double vulnerability = leastVulnerability + suffers / std::max(1, enemies);
    return std::pow(firepower, m_doctrine.offence) / std::pow(vulnerability, m_doctrine.toughness);
}

/// Units that are alike are weighed once, and the average unit is made worth 1.
void CombatEstimates::weighUnits(std::optional<Side> reader) {
    const State opening = openingState(scenario());
    std::vector<int> copies(m_firstAlike.size());
    const auto isKnown = [&](UnitId id) { return mayKnow(reader, scenario().units[id].secretOf); };
    double known = 0;
    for (UnitId id = 0; id < std::ssize(m_firstAlike); ++id) {
        copies[m_firstAlike[id]] += isKnown(id) ? 1 : 0;
        known += isKnown(id) ? 1 : 0;
    }
    m_armyWorth = known / 2;
    double total = 0;
    for (UnitId id = 0; id < std::ssize(m_firstAlike); ++id) {
        const double power =
            m_firstAlike[id] == id ? fightingPower(opening, id, copies) : m_fullWorth[m_firstAlike[id]];
        m_fullWorth.push_back(power);
        total += isKnown(id) ? power : 0;
    }
    for (double& worth : m_fullWorth) {
        worth *= total > 0 ? known / total : 1;
    }
}

} // namespace sandtable::ai
