#include "design/prices.h"

#include "ai/judgement/combat_estimates.h"
#include "io/rule_file.h"
#include "io/scenario_reader.h"
#include "rules/deployment.h"

#include <nlohmann/json.hpp>

namespace sandtable::design {

namespace {
// These were fitted to games between random armies: see "Points" in docs/performance.md.
/// Reaches and paces are in moves of the first type.
/// An attack from this far off has half its weight. Reach is worth more in what a unit deals than in what it suffers.
constexpr double halfWeightDealt = 2.05;
constexpr double halfWeightSuffered = 0.47;
constexpr double longestUsefulReach = 3.4;
constexpr double fastestUsefulPace = 2;
constexpr double shareOnRoads = 0.3;
/// A unit that cannot move is worth half its price when it reaches this far.
constexpr double halfWorthIfFixed = 2.15;
/// Horsemen choose where they dismount.
constexpr double worthDismounted = 2.85;
constexpr double weightOfOwnLosses = 0.55;
constexpr double worthOfStandingStill = 4.8;
constexpr double shareInCover = 0.25;
constexpr double leastFirepower = 0.028;
constexpr double leastVulnerability = 0.036;
constexpr double powerOfFire = 0.49;
constexpr double powerOfStaying = 0.42;
constexpr double powerOfPace = 1.95;
constexpr double powerOfStrength = 0.27;
constexpr double keptOutOfWoods = 0.84;
/// Beyond its part in its class.
constexpr double shareOfFirstType = 0.9;

/// Beside direct fire that takes the same toll.
double worthOf(ai::Attack::Means means) {
    switch (means) {
    case ai::Attack::Means::Indirect:
        return 2.6;
    case ai::Attack::Means::Melee:
    case ai::Attack::Means::Run:
        return 1.12;
    default:
        return 1;
    }
}

/// How much of a usual army is of each class.
double shareOfAnArmy(UnitClass kind) {
    switch (kind) {
    case UnitClass::Foot:
        return 0.62;
    case UnitClass::Gun:
    case UnitClass::Cavalry:
        return 0.12;
    case UnitClass::Tank:
        return 0.034;
    default:
        return 0.04;
    }
}

/// Red has one of each type, and then each of the scenario's units. Blue has one of each type.
Json paradeOf(const Scenario& scenario) {
    const Json source = Json::parse(scenario.source);
    Json parade = emptyScenario(source["rules"]);
    for (const char* key : houseRuleKeys) {
        if (source.contains(key)) {
            parade[key] = source[key];
        }
    }
    const auto add = [&](const char* side, const UnitType& type, int strength) {
        parade["units"].push_back({{"id", std::to_string(parade["units"].size())},
                                   {"side", side},
                                   {"type", type.id},
                                   {"strength", strength},
                                   {"arrives", {{"edge", "north"}}}});
    };
    for (const char* side : {"blue", "red"}) {
        for (const UnitType& type : scenario.rules.unitTypes) {
            add(side, type, type.strength);
        }
    }
    for (const Unit& unit : scenario.units) {
        add("red", scenario.rules.unitTypes[unit.type], unit.strength);
    }
    return parade;
}

/// After Lanchester, a unit's power is what it destroys times how long it lasts, against a usual army.
class Valuer {
public:
    explicit Valuer(const Rules& parade)
        : m_scenario(parade.scenario()), m_combat(parade, ai::plainWeights), m_state(openingState(m_scenario)) {
        const std::vector<UnitType>& types = m_scenario.rules.unitTypes;
        for (const UnitType& type : types) {
            const auto alike = std::ranges::count_if(
                types, [&](const UnitType& other) { return other.armed() && other.unitClass == type.unitClass; });
            m_shares.push_back(type.armed() ? shareOfAnArmy(type.unitClass) / static_cast<double>(alike) : 0);
        }
        m_shares.front() += shareOfFirstType;
        m_usualMove = std::max(1.0, types.front().move);
    }

    double powerOf(UnitId unit) {
        double deals = 0;
        double suffers = 0;
        double all = tolerance;
        double farthest = tolerance;
        for (UnitId enemy = 0; enemy < std::ssize(m_shares); ++enemy) {
            deals += m_shares[enemy] * blowOf(unit, enemy, halfWeightDealt);
            suffers += m_shares[enemy] * blowOf(enemy, unit, halfWeightSuffered);
            all += m_shares[enemy];
            for (const ai::Attack& attack : m_combat.attacks(m_state, unit, enemy)) {
                farthest = std::max(farthest, attack.most / m_usualMove);
            }
        }
        const UnitType& type = m_scenario.typeOf(unit);
        const double move = type.move + shareOnRoads * std::max(0.0, type.roadMove - type.move);
        const double pace = std::min(fastestUsefulPace, move / m_usualMove);
        const bool keptOut = std::ranges::any_of(m_scenario.rules.terrainTypes, [&](const TerrainType& ground) {
            return ground.id == "woods" && !ground.enteredBy.has(type.standsAs());
        });
        return std::pow(leastFirepower + deals / all, powerOfFire) /
               std::pow(leastVulnerability + suffers / all, powerOfStaying) *
               std::pow(worthOfStandingStill + pace, powerOfPace) *
               std::pow(m_scenario.units[unit].strength, powerOfStrength) * (keptOut ? keptOutOfWoods : 1) *
               (type.move > 0 ? 1 : 1 / (1 + halfWorthIfFixed / farthest));
    }

private:
    double blowOf(UnitId attacker, UnitId victim, double halfWeightReach) {
        const double asItStands = bestAttack(m_state, attacker, victim, halfWeightReach);
        if (m_scenario.typeOf(attacker).unitClass != UnitClass::Cavalry) {
            return asItStands;
        }
        State dismounted = m_state;
        dismounted.units[attacker].condition.onFoot = true;
        return std::max(asItStands, worthDismounted * bestAttack(dismounted, attacker, victim, halfWeightReach));
    }

    /// With more for one that can be made from farther off.
    double bestAttack(const State& state, UnitId attacker, UnitId victim, double halfWeightReach) {
        double best = 0;
        for (const ai::Attack& attack : m_combat.attacks(state, attacker, victim)) {
            const double step = attack.means == ai::Attack::Means::Run ? 0 : m_scenario.typeOf(attacker).move / 2;
            const double reach = std::min(longestUsefulReach, (attack.most + step) / m_usualMove);
            const double toll =
                (1 - shareInCover) * attack.toll[0] + shareInCover * attack.toll[1] - weightOfOwnLosses * attack.price;
            best = std::max(best, worthOf(attack.means) * toll * reach / (reach + halfWeightReach));
        }
        return best;
    }

    const Scenario& m_scenario;
    ai::CombatEstimates m_combat;
    State m_state;
    std::vector<double> m_shares;
    double m_usualMove = 1;
};
} // namespace

PriceList pricesIn(const Scenario& scenario) {
    const std::shared_ptr<const Rules> parade = layOut(paradeOf(scenario)).value().rules;
    const int types = static_cast<int>(scenario.rules.unitTypes.size());
    Valuer valuer(*parade);
    const double scale = priceOfFirstType / valuer.powerOf(types);
    PriceList prices;
    for (UnitId unit = types; unit < std::ssize(parade->scenario().units); ++unit) {
        (unit < 2 * types ? prices.types : prices.units)
            .push_back(std::max(1, static_cast<int>(std::lround(scale * valuer.powerOf(unit)))));
    }
    return prices;
}

} // namespace sandtable::design
