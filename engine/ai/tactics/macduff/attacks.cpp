#include "ai/tactics/macduff/attacks.h"

#include "rules/macduff/fire.h"
#include "rules/macduff/melee.h"
#include "rules/macduff/troops.h"

namespace sandtable::ai {
namespace {

using namespace macduff;
using Means = Attack::Means;

/// D7: a commander can be shot at only when he is the nearest enemy.
constexpr double chanceOfShotAtCommander = 0.3;
/// Which side of the victim a charge would come from is not known. This is the chance that it is the front.
constexpr double chanceOfFrontal = 0.65;
constexpr double negligibleChance = 0.004;
/// D14: a charger is stopped by losing one figure in this many.
constexpr int figuresForHalt = 4;
/// The share of `Doctrine::rally` that a melee is expected to cost each unit, through disorder.
constexpr double disorderOfMelee = 0.5;

Distribution volleyAt(const Situation& now, UnitId unit, UnitId target, double range, bool inCover) {
    Shot shot{.range = range, .cover = inCover ? "cover" : "", .atArmour = isArmour(now.type(target))};
    loadVolleys(now, unit, target, shot);
    return lossesFrom(now, shot, target);
}

bool isReady(const Situation& now, UnitId unit, bool atCharge = false) {
    const Condition& condition = conditionOf(now, unit);
    const bool deployed = !condition.column || (atCharge && now.corrected(Correction::ColumnReacts));
    return !isMounted(now, unit) && !condition.limbered && deployed && !condition.disordered;
}

void addShots(const CombatEstimates& combat, const Situation& now, UnitId attacker, UnitId victim, Attacks& attacks) {
    const UnitType& type = now.type(attacker);
    const double range = std::ranges::max_element(type.weapons, {}, &Weapon::range)->range;
    // A unit that is not ready must first spend an action on becoming so.
    const double chance = (isCommander(now.type(victim)) ? chanceOfShotAtCommander : 1) *
                          (isReady(now, attacker) ? 1 : combat.doctrine().delay);
    for (const double most : {range / 2, range}) {
        Attack attack{.means = Means::Standing, .most = static_cast<float>(most), .halvedByBunker = true};
        for (const bool inCover : {false, true}) {
            attack.toll.at(inCover ? 1 : 0) =
                static_cast<float>(chance * combat.toll(victim, now.unit(victim).strength,
                                                        volleyAt(now, attacker, victim, most, inCover)));
        }
        if (attack.toll[0] <= 0) {
            return;
        }
        attacks.push_back(attack);
        if (type.drillCost == 0 || conditionOf(now, attacker).limbered || conditionOf(now, attacker).onFoot) {
            attack.means = Means::Shot;
            attack.toll = {static_cast<float>(attack.toll[0] * combat.doctrine().delay),
                           static_cast<float>(attack.toll[1] * combat.doctrine().delay)};
            attacks.push_back(attack);
        }
    }
}

/// A blend of a charge on the front and one on a flank.
Attack chargeAttack(const CombatEstimates& combat, const Situation& now, UnitId attacker, UnitId victim) {
    const bool shoots = isReady(now, victim, true) && !now.type(victim).weapons.empty();
    const Distribution volley =
        shoots ? volleyAt(now, victim, attacker, numbersOf(now).reactionGap, false) : Distribution{1};
    const bool met = isMounted(now, victim) && !conditionOf(now, victim).disordered;
    const double move = conditionOf(now, attacker).onFoot ? numbersOf(now).dismountedMove : now.type(attacker).move;
    Attack attack{.means = Means::Run,
                  .most = static_cast<float>(move + (now.type(attacker).depth + now.type(victim).depth) / 2)};
    const auto blended = [](double front, double flank) {
        return static_cast<float>(chanceOfFrontal * front + (1 - chanceOfFrontal) * flank);
    };
    // The open comes last, so the price that is kept is that of a charge there.
    for (const bool inCover : {true, false}) {
        const bool doubles = isMounted(now, attacker) && !inCover;
        const auto front = chargeTolls(combat, now, attacker, victim, volley, doubles && !met);
        const auto flank = chargeTolls(combat, now, attacker, victim, {1}, doubles);
        attack.toll.at(inCover ? 1 : 0) = blended(front.first, flank.first);
        attack.price = blended(front.second, flank.second);
    }
    return attack;
}

} // namespace

std::pair<double, double> chargeTolls(const CombatEstimates& combat, const Situation& now, UnitId unit, UnitId target,
                                      const Distribution& volley, bool doubled, std::pair<double, double> extra) {
    const int ours = now.unit(unit).strength;
    const int theirs = now.unit(target).strength;
    const auto tollOf = [&](UnitId id, int strength, int pairs, double meanLoss, int earlier) {
        Distribution losses(earlier);
        std::ranges::copy(binomial(pairs, std::clamp(meanLoss / pairs, 0.0, 1.0)), std::back_inserter(losses));
        const double toll = combat.toll(id, strength, losses);
        return toll + (conditionOf(now, id).disordered ? 0 : (1 - toll) * combat.doctrine().rally * disorderOfMelee);
    };
    std::pair<double, double> tolls;
    for (int lost = 0; lost < std::ssize(volley); ++lost) {
        if (volley[lost] < negligibleChance) {
            continue;
        }
        if (lost >= ours || (lost > 0 && figuresForHalt * lost >= ours)) {
            Distribution stopped(lost + 1);
            stopped.back() = 1;
            tolls.second += volley[lost] * combat.toll(unit, ours, stopped);
            continue;
        }
        const auto [ourLosses, theirLosses] =
            meanLossesOfMelee(ours - lost, theirs, doubled, edgeOver(now, unit, target));
        const int pairs = std::min(ours - lost, theirs);
        tolls.first += volley[lost] * tollOf(target, theirs, pairs, theirLosses + extra.first, 0);
        tolls.second += volley[lost] * tollOf(unit, ours, pairs, ourLosses + extra.second, lost);
    }
    return tolls;
}

std::pair<double, double> extraOfJoining(const Situation& now, const Situation& home, const Fight& charge) {
    const std::vector<Bout> bouts = boutsOf(home, charge);
    if (bouts.size() == 1) {
        return {};
    }
    const Side side = now.side(charge.unit);
    const PerSide<double> with = meanLossesOfMelee(home, bouts);
    const Bout& own = bouts.front();
    const auto [ours, theirs] = meanLossesOfMelee(now.unit(charge.unit).strength, now.unit(charge.target).strength,
                                                  own.doubled, edgeOver(now, charge.unit, charge.target));
    std::pair extra{with[enemyOf(side)] - theirs, with[side] - ours};
    // What would have been fought without it is not its doing.
    std::vector<Bout> anyway;
    for (const Bout& bout : bouts) {
        const auto same = [&](const Bout& other) { return sameUnits(other, bout); };
        if (inContact(now, bout.unit, bout.target) && std::ranges::none_of(anyway, same)) {
            std::ranges::copy(boutsOf(now, {bout.unit, bout.target, bout.doubled, bout.charged}),
                              std::back_inserter(anyway));
        }
    }
    const PerSide<double> without = meanLossesOfMelee(now, anyway);
    return {extra.first - without[enemyOf(side)], extra.second - without[side]};
}

Attacks macduffAttacks(const CombatEstimates& combat, const Situation& now, UnitId attacker, UnitId victim) {
    Attacks attacks;
    if (!now.type(attacker).weapons.empty() && !isMounted(now, attacker)) {
        addShots(combat, now, attacker, victim, attacks);
    }
    if ((now.type(attacker).unitClass == UnitClass::Foot || isMounted(now, attacker)) && !isArmour(now.type(victim)) &&
        !conditionOf(now, attacker).disordered) {
        attacks.push_back(chargeAttack(combat, now, attacker, victim));
    }
    return attacks;
}

} // namespace sandtable::ai
