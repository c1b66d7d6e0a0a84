#include "ai/tactics/morschauser/attacks.h"

#include "rules/morschauser/melee.h"
#include "rules/morschauser/overrun.h"

namespace sandtable::ai {
namespace {

using Means = Attack::Means;

/// M24: how often a unit is taken to give ground for a hit that would not destroy it.
constexpr double chanceOfGivingGround = 0.6;
/// An arc of fire no wider than this is taken not to cover a flank.
constexpr double arcShortOfFlanks = 180;

Attack shotWith(const CombatEstimates& combat, const Situation& now, const Weapon& weapon, UnitId attacker,
                UnitId victim) {
    const bool offTable = now.scenario().units[attacker].offTable;
    Attack attack{.means = weapon.measuredByGap() ? Means::Close : Means::Shot,
                  .least = offTable ? 0 : static_cast<float>(std::max(weapon.minRange, weapon.over)),
                  .most = static_cast<float>(offTable ? std::numeric_limits<double>::infinity() : weapon.range)};
    if (offTable || (weapon.indirect && now.option("overheadFire"))) {
        attack.means = Means::Indirect;
    }
    const bool indirect = attack.means == Means::Indirect;
    attack.hullDown = now.type(victim).unitClass == UnitClass::Tank &&
                      (!indirect || (!offTable && now.corrected(Correction::HullDown)));
    if (indirect) {
        attack.hullDownWithin = static_cast<std::uint16_t>(
            std::min<double>(attack.hullDownWithin, now.numbers().spotting + now.type(victim).depth));
    }
    for (const bool inCover : {false, true}) {
        morschauser::Shot shot{.weapon = &weapon};
        morschauser::loadDice(now, attacker, inCover, shot);
        attack.toll.at(inCover ? 1 : 0) = static_cast<float>(tollOfShot(combat, now, shot, victim));
        // Where cover already saves, a bunker does no more.
        attack.halvedByBunker = shot.saves.empty();
    }
    return attack;
}

/// M21: the shot as it is from a halt, and for less when a go must first be spent on moving.
void addSlowShot(Attack shot, double delay, Attacks& attacks) {
    Attack halted = shot;
    halted.fromAHalt = true;
    halted.means = shot.means == Means::Indirect ? Means::Indirect : Means::Standing;
    attacks.push_back(halted);
    shot.toll = {static_cast<float>(shot.toll[0] * delay), static_cast<float>(shot.toll[1] * delay)};
    attacks.push_back(shot);
}

/// M22: what the attacker loses to the shot, if there is one.
Distribution lossesOnTheWay(const Situation& now, const std::optional<morschauser::Shot>& shot, UnitId attacker) {
    return shot ? morschauser::lossesFrom(*shot, now.unit(attacker).strength) : Distribution{1};
}

Attack meleeAttack(const CombatEstimates& combat, const Situation& now, UnitId attacker, UnitId victim,
                   const morschauser::Powers& powers, const Distribution& onTheWay) {
    // The exact sum for a fight to the end grows with the fourth power of the strengths, so great ones are scaled down.
    const int mostExact = now.mechanisms().oneRound ? 20 : 8;
    const int ours = now.unit(attacker).strength;
    const int theirs = now.unit(victim).strength;
    const double scale = std::max(1.0, 1.0 * std::max(ours, theirs) / mostExact);
    const auto scaled = [&](int strength) { return std::max(1, static_cast<int>(std::lround(strength / scale))); };
    morschauser::FightTerms terms{now.mechanisms().oneRound, {}};
    for (int lost = 0; lost < std::ssize(onTheWay); ++lost) {
        const int fewer = lost == 0 ? 0 : scaled(ours) - (lost < ours ? scaled(ours - lost) : 0);
        terms.lossesOnTheWay.resize(fewer + 1);
        terms.lossesOnTheWay[fewer] += onTheWay[lost];
    }
    const auto ends =
        morschauser::endsOfFight({powers.attacker, scaled(ours)}, {powers.defender, scaled(theirs)}, terms);
    const auto tollOfEnds = [&](UnitId unit, int strength, const Distribution& left) {
        Distribution losses(strength + 1);
        for (int count = 0; count < std::ssize(left); ++count) {
            losses[strength - count * strength / scaled(strength)] += left[count];
        }
        return static_cast<float>(combat.toll(unit, strength, losses));
    };
    const float toll = tollOfEnds(victim, theirs, ends.theirs);
    return {.means = Means::Melee,
            .most = static_cast<float>(now.numbers().closeCombatGap),
            .toll = {toll, toll},
            .price = tollOfEnds(attacker, ours, ends.ours)};
}

/// A close combat from the victim's front or from behind it, in the open and against shelter.
Attack meleeFrom(const CombatEstimates& combat, const Situation& now, UnitId attacker, UnitId victim, bool onFlank) {
    const Mechanisms& mechanisms = now.mechanisms();
    const bool meetsFire = mechanisms.defensiveFire && (!onFlank || mechanisms.fireArc > arcShortOfFlanks);
    const Distribution onTheWay =
        lossesOnTheWay(now, meetsFire ? morschauser::pointBlankShot(now, victim, attacker) : std::nullopt, attacker);
    const auto fightIn = [&](bool shelter) {
        const morschauser::Powers powers =
            morschauser::powersOf(now, attacker, victim, {.sheltered = shelter, .flanked = onFlank});
        return meleeAttack(combat, now, attacker, victim, powers, onTheWay);
    };
    Attack attack = fightIn(false);
    attack.onFlank = onFlank;
    if (mechanisms.meleeCover) {
        const Attack sheltered = fightIn(true);
        attack.hullDown = true;
        attack.toll[1] = sheltered.toll[0];
        attack.priceOfCover = sheltered.price - attack.price;
    }
    return attack;
}

/// `tollIfItArrives` is in the open and in cover.
Attack overrunAttack(const CombatEstimates& combat, const Situation& now, UnitId tank,
                     std::array<double, 2> tollIfItArrives, const Distribution& onTheWay) {
    const int strength = now.unit(tank).strength;
    const double arrives = std::ssize(onTheWay) > strength ? 1 - onTheWay[strength] : 1;
    return {
        .means = Means::Run,
        .toll = {static_cast<float>(arrives * tollIfItArrives[0]), static_cast<float>(arrives * tollIfItArrives[1])},
        .price = static_cast<float>(combat.toll(tank, strength, onTheWay))};
}

std::array<double, 2> tollOfRunningDown(const CombatEstimates& combat, const Situation& now, UnitId victim) {
    if (!now.mechanisms().overrunDice) {
        return {1, 1};
    }
    return {tollOfShot(combat, now, morschauser::overrunShot(now, victim, false), victim),
            tollOfShot(combat, now, morschauser::overrunShot(now, victim, true), victim)};
}

} // namespace

double tollOfShot(const CombatEstimates& combat, const Situation& now, const morschauser::Shot& shot, UnitId victim) {
    const int strength = now.unit(victim).strength;
    if (now.mechanisms().onHit != OnHit::GiveGround || now.type(victim).move <= 0) {
        return combat.toll(victim, strength, morschauser::lossesFrom(shot, strength));
    }
    // A hit more than it has cannot be escaped.
    Distribution losses = morschauser::lossesFrom(shot, strength + 1);
    for (int lost = 1; lost <= strength && lost < std::ssize(losses); ++lost) {
        const double escapes = losses[lost] * (lost == strength ? 1 : chanceOfGivingGround);
        losses[lost - 1] += escapes;
        losses[lost] -= escapes;
    }
    return combat.toll(victim, strength, losses);
}

bool standingCountsInMelee(const Mechanisms& mechanisms) {
    return mechanisms.meleeCover || mechanisms.meleeFlanks || mechanisms.defensiveFire;
}

Attack meleeAsTheyStand(const CombatEstimates& combat, const Situation& now, UnitId attacker, UnitId victim) {
    return meleeAttack(combat, now, attacker, victim, morschauser::powersOf(now, attacker, victim),
                       morschauser::termsOf(now, attacker, victim).lossesOnTheWay);
}

Attack overrunBy(const CombatEstimates& combat, const Situation& now, UnitId tank, UnitId victim, const Move& run) {
    const std::optional<morschauser::Interception> met = morschauser::interceptionOf(now, tank, victim, run);
    const bool sheltered = now.mechanisms().overrunDice && !morschauser::directCover(now, tank, victim).empty();
    const double toll = tollOfRunningDown(combat, now, victim).at(sheltered ? 1 : 0);
    return overrunAttack(combat, now, tank, {toll, toll},
                         lossesOnTheWay(now, met ? std::optional(met->shot) : std::nullopt, tank));
}

Attacks morschauserAttacks(const CombatEstimates& combat, const Situation& now, UnitId attacker, UnitId victim) {
    Attacks attacks;
    const UnitType& type = now.type(attacker);
    const Mechanisms& mechanisms = now.mechanisms();
    const bool offTable = now.scenario().units[attacker].offTable;
    if (now.scenario().units[victim].offTable) {
        return attacks;
    }
    for (const Weapon& weapon : type.weapons) {
        if (!weapon.harms.has(now.type(victim).unitClass)) {
            continue;
        }
        const Attack shot = shotWith(combat, now, weapon, attacker, victim);
        if (mechanisms.moveAndFire || offTable) {
            attacks.push_back(shot);
        } else {
            addSlowShot(shot, combat.doctrine().delay, attacks);
        }
    }
    if (offTable) {
        return attacks;
    }
    if (type.melee > 0 && now.type(victim).melee > 0) {
        attacks.push_back(meleeFrom(combat, now, attacker, victim, false));
        if (mechanisms.meleeFlanks || (mechanisms.defensiveFire && mechanisms.fireArc <= arcShortOfFlanks)) {
            attacks.push_back(meleeFrom(combat, now, attacker, victim, true));
        }
    }
    if (type.overruns && !now.type(victim).isVehicle() && now.option("overrun")) {
        const auto shot = mechanisms.defensiveFire ? morschauser::pointBlankShot(now, victim, attacker) : std::nullopt;
        Attack run = overrunAttack(combat, now, attacker, tollOfRunningDown(combat, now, victim),
                                   lossesOnTheWay(now, shot, attacker));
        const double beyond = now.space().stride((type.depth + now.type(victim).depth) / 2);
        run.most = static_cast<float>(type.move - beyond);
        attacks.push_back(run);
    }
    return attacks;
}

} // namespace sandtable::ai
