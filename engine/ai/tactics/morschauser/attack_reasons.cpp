#include "ai/tactics/morschauser/attack_reasons.h"

#include "core/speech.h"
#include "core/words.h"
#include "rules/morschauser/melee.h"
#include "rules/morschauser/overrun.h"
#include "rules/victory.h"

#include <numeric>

namespace sandtable::ai {
namespace {

/// A chance of destroying the target, or of breaking its side, that is worth giving as the reason for a shot.
constexpr double notableChance = 0.25;

double chanceOfAtLeast(const Distribution& losses, int count) {
    return std::accumulate(losses.begin() + std::min<std::ptrdiff_t>(count, std::ssize(losses)), losses.end(), 0.0);
}

} // namespace

std::string shotReason(const Situation& now, UnitId unit, UnitId target, const morschauser::Shot& shot, bool pins) {
    const int strength = now.unit(target).strength;
    const Distribution losses = morschauser::lossesFrom(shot, strength);
    const bool mayYield = now.mechanisms().onHit == OnHit::GiveGround && now.type(target).move > 0;
    const std::string proviso = mayYield ? said(", if it stands") : "";
    // Under fog the enemy's losses are not all known.
    const int spare = now.foggy() ? 0 : strengthToSpare(now, now.side(target)).value_or(0);
    if (const double chance = chanceOfAtLeast(losses, std::max(0, spare)); spare > 0 && chance >= notableChance) {
        return say("Its chance of bringing the enemy to its break point is {}{}", percent(chance), proviso);
    }
    if (const double chance = chanceOfAtLeast(losses, strength); chance >= notableChance) {
        return say("Its chance of finishing {} is {}{}", now.name(target), percent(chance), proviso);
    }
    if (pins) {
        return say("To pin {}: its chance of a hit is {}", now.name(target), percent(1 - losses[0]));
    }
    if (shot.modifier) {
        return say("The best target for {}: it should take {:.1f} of its {} points{}", now.name(unit), mean(losses),
                   strength, proviso);
    }
    return say("The best target for {}: its chance of a hit is {}{}", now.name(unit), percent(1 - losses[0]),
               shot.doubtful ? said(", allowing for the doubtful line") : "");
}

std::string overrunReason(const Situation& now, UnitId tank, UnitId target, const Move& run) {
    const morschauser::OverrunOdds odds = morschauser::oddsOfOverrun(now, tank, target, run);
    if (now.mechanisms().overrunDice) {
        return say("To run down {}: its chance of a hit is {}", now.name(target),
                   percent((1 - odds.tankLost) * (1 - odds.losses[0])));
    }
    if (odds.tankLost > 0) {
        return say("To destroy {}: its chance of getting through the fire is {}", now.name(target),
                   percent(1 - odds.tankLost));
    }
    return say("To destroy {}, with no dice", now.name(target));
}

std::string meleeReason(const Situation& then, UnitId unit, UnitId target) {
    const MeleeOdds odds = morschauser::oddsOfFight(then, unit, target).value_or(MeleeOdds{});
    const std::string destroyed = percent(1 - odds.lose - odds.bothStand);
    const std::string how =
        morschauser::powersOf(then, unit, target).counted.flanked ? said("on its flank") : said("at close quarters");
    if (then.mechanisms().oneRound) {
        return say("fight {} {} for a round, which destroys that enemy {} of the time", then.name(target), how,
                   destroyed);
    }
    return say("fight {} {}, which destroys that enemy {} of the time", then.name(target), how, destroyed);
}

} // namespace sandtable::ai
