#include "ai/tactics/morschauser/attacks.h"

#include "rules/morschauser/fire.h"
#include "rules/morschauser/melee.h"

namespace sandtable::ai {
namespace {

using Means = Attack::Means;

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
    const int strength = now.unit(victim).strength;
    for (const bool inCover : {false, true}) {
        morschauser::Shot shot{.weapon = &weapon};
        morschauser::loadDice(now, attacker, inCover, shot);
        attack.toll.at(inCover ? 1 : 0) =
            static_cast<float>(combat.toll(victim, strength, morschauser::lossesFrom(shot, strength)));
    }
    return attack;
}

Attack meleeAttack(const CombatEstimates& combat, const Situation& now, UnitId attacker, UnitId victim) {
    // The exact sum grows with the fourth power of the strengths, so great ones are scaled down.
    constexpr int mostExact = 8;
    const int ours = now.unit(attacker).strength;
    const int theirs = now.unit(victim).strength;
    const double scale = std::max(1.0, 1.0 * std::max(ours, theirs) / mostExact);
    const auto scaled = [&](int strength) { return std::max(1, static_cast<int>(std::lround(strength / scale))); };
    const auto ends =
        morschauser::endsOfFight({now.type(attacker).melee, scaled(ours)}, {now.type(victim).melee, scaled(theirs)});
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

} // namespace

Attacks morschauserAttacks(const CombatEstimates& combat, const Situation& now, UnitId attacker, UnitId victim) {
    Attacks attacks;
    const UnitType& type = now.type(attacker);
    if (now.scenario().units[victim].offTable) {
        return attacks;
    }
    for (const Weapon& weapon : type.weapons) {
        if (weapon.harms.has(now.type(victim).unitClass)) {
            attacks.push_back(shotWith(combat, now, weapon, attacker, victim));
        }
    }
    if (now.scenario().units[attacker].offTable) {
        return attacks;
    }
    if (type.melee > 0 && now.type(victim).melee > 0) {
        attacks.push_back(meleeAttack(combat, now, attacker, victim));
    }
    if (type.unitClass == UnitClass::Tank && !now.type(victim).isVehicle() && now.option("overrun")) {
        const double beyond = now.space().stride((type.depth + now.type(victim).depth) / 2);
        attacks.push_back({.means = Means::Run, .most = static_cast<float>(type.move - beyond), .toll = {1, 1}});
    }
    return attacks;
}

} // namespace sandtable::ai
