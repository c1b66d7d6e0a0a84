#include "ai/strategy/circumstances.h"

#include "ai/judgement/battle_plan.h"
#include "ai/strategy/appreciation.h"
#include "game/view.h"
#include "model/secrets.h"
#include "rules/deployment.h"

namespace sandtable::ai {
namespace {

// Of generated battles: what is usual, and how far from that they usually stray.
constexpr double usualTurns = 10;
constexpr double strayOfTurns = 0.25;
constexpr double usualMarch = 0.2;
constexpr double strayOfMarch = 0.2;
constexpr double usualToll = 0.14;
constexpr double strayOfToll = 0.4;
constexpr double strayOfOdds = 0.5;
constexpr double strayOfShare = 0.25;
/// What was learned on usual battles is not stretched beyond this many strays.
constexpr double mostStrays = 2;

double strays(double value, double stray) { return std::clamp(value / stray, -mostStrays, mostStrays); }

/// Worth, as it should be on average once any army has been rolled for.
struct Army {
    double all = tolerance;
    double guns = 0;
    double late = 0;
};

double chanceOfTakingPart(const Scenario& scenario, UnitId id) {
    double chance = 1;
    for (const RolledArmy& army : scenario.rolledArmies) {
        if (const std::optional<Faces> faces = facesFor(army, scenario.bearerOf(id))) {
            chance *= faces->chance();
        }
    }
    return chance;
}

PerSide<Army> armiesOf(const CombatEstimates& combat, Side reader) {
    const Scenario& scenario = combat.scenario();
    PerSide<Army> armies;
    for (UnitId id = 0; id < std::ssize(scenario.units); ++id) {
        const Unit& unit = scenario.units[id];
        const double worth =
            mayKnow(reader, unit.secretOf) ? combat.worth(id, unit.strength) * chanceOfTakingPart(scenario, id) : 0;
        Army& army = armies[unit.side];
        army.all += worth;
        army.guns += doesItsPartFromBehind(scenario.typeOf(id)) ? worth : 0;
        army.late += scenario.units[scenario.bearerOf(id)].arrives ? worth : 0;
    }
    return armies;
}

} // namespace

double coldSteelIn(const Scenario& scenario, Side reader) {
    PerSide<double> all{tolerance, tolerance};
    PerSide<double> steel{};
    for (UnitId id = 0; id < std::ssize(scenario.units); ++id) {
        const Unit& unit = scenario.units[id];
        const UnitType& type = scenario.typeOf(id);
        const bool troops = type.unitClass == UnitClass::Foot || type.unitClass == UnitClass::Cavalry;
        const int strength = mayKnow(reader, unit.secretOf) ? unit.strength : 0;
        all[unit.side] += strength;
        steel[unit.side] += troops && type.weapons.empty() ? strength : 0;
    }
    return std::min(1.0, 2 * std::max(steel.red / all.red, steel.blue / all.blue));
}

Circumstances circumstancesOf(const GroundStudy& study, const Tactics& tactics, Side side, Side reader) {
    const Rules& rules = study.rules();
    const Scenario& scenario = rules.scenario();
    const CombatEstimates combat(rules, plainWeights, tactics.attackEstimator(rules), reader);
    const View opening(study.sharedRules(), openingState(scenario), reader);
    const Appreciation view = appreciate(study, combat, opening.situation(), side);

    double pace = tolerance;
    for (const Appreciation::Force& unit : view.ours) {
        pace += unit.pace / static_cast<double>(view.ours.size());
    }
    double held = view.banked;
    double march = 0;
    double turnPoints = 0;
    for (const Appreciation::Prize& prize : view.prizes) {
        held += prize.objective >= 0 ? prize.holder * prize.share : 0;
        march += prize.holder > 0 ? 0 : prize.share * distance(view.ourCentre, prize.at) / pace / view.goesLeft;
        turnPoints += prize.objective >= 0 && scenario.objectives[prize.objective].eachTurn ? prize.share : 0;
    }
    const bool behind = view.aims.winner ? !view.winning : held < -tolerance;
    const double ahead = (view.winning ? 1 : 0) - (behind ? 1 : 0);
    const double mission = view.aims.decidesTheGame ? 1 : 0;
    const PerSide<Army> armies = armiesOf(combat, reader);
    const Army& ours = armies[side];
    const Army& theirs = armies[enemyOf(side)];
    return {.ahead = ahead,
            .level = ahead == 0 ? 1.0 : 0,
            .odds = strays(std::log(ours.all / theirs.all), strayOfOdds),
            .turns = strays(std::log(view.goesLeft / usualTurns), strayOfTurns),
            .march = march > 0 ? strays(march - usualMarch, strayOfMarch) : 0,
            .mission = mission,
            .aheadOnAMission = ahead * mission,
            .deadliness = strays(std::log((combat.meanToll() + tolerance) / usualToll), strayOfToll),
            .turnPoints = turnPoints,
            .guns = strays(ours.guns / ours.all - theirs.guns / theirs.all, strayOfShare),
            .latecomers = strays(ours.late / ours.all - theirs.late / theirs.all, strayOfShare),
            .fog = scenario.rules.isOn("fog") ? 1.0 : 0,
            .moveOrFire = scenario.rules.mechanisms.moveAndFire ? 0 : 1.0,
            .coldSteel = coldSteelIn(scenario, reader)};
}

} // namespace sandtable::ai
