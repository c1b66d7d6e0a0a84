#include "rules/morschauser/melee.h"

#include "core/speech.h"
#include "core/words.h"
#include "rules/morschauser/falling_back.h"
#include "rules/morschauser/hits.h"
#include "rules/morschauser/roster.h"
#include "rules/victory.h"

namespace sandtable::morschauser {

namespace {
bool closeEnough(const Situation& now, UnitId a, UnitId b) {
    // This is asked for every pair, and nearly all are plainly far apart.
    const double gap = now.numbers().closeCombatGap;
    return distance(now.unit(a).at, now.unit(b).at) <= gap + now.type(a).span() + now.type(b).span() &&
           within(now.apart(a, b), gap);
}

Verdict checkEligible(const Situation& now, UnitId unit, UnitId target) {
    if (now.side(unit) == now.side(target)) {
        return refuse("M16", say("{} is a friend", now.name(target)));
    }
    for (const UnitId id : {unit, target}) {
        if (now.type(id).melee == 0) {
            return refuse("M16", say("{} takes no part in close combat", now.name(id)));
        }
        if (now.unit(id).strength == 0) {
            return now.checkOnTable(id, "M16");
        }
    }
    return {};
}

/// M26.
void breakOff(Play& play, UnitId attacker, UnitId defender) {
    play.edit(attacker).deeds.repulsed = true;
    const Event event{.what = Happening::Repulsed, .rule = "M26", .unit = attacker, .target = defender};
    if (const std::optional<Point> to = wayToBreakOff(play, attacker, defender)) {
        fallBack(play, event, *to);
    } else {
        play.report(event);
    }
}
} // namespace

MeleeGround groundOfMelee(const Situation& now, const Stance& attacker, const Stance& defender) {
    // On a grid, its front is each neighbouring cell that is ahead of it at all.
    constexpr double frontOfACell = 179;
    const Point from = attacker.tray.centre;
    return {defender.ground.level > attacker.ground.level || coverAgainst(now.table(), defender, from),
            now.lengths().inCells() ? !inArc(defender.tray, from, frontOfACell) : !toTheFront(defender.tray, from)};
}

Powers powersOf(const Situation& now, UnitId attacker, UnitId defender, MeleeGround ground) {
    const int ours = now.type(attacker).melee;
    const int theirs = now.type(defender).melee;
    ground.sheltered = ground.sheltered && now.mechanisms().meleeCover && ours > 1;
    ground.flanked = ground.flanked && now.mechanisms().meleeFlanks && theirs > 0;
    return {ours - (ground.sheltered ? 1 : 0), theirs - (ground.flanked ? 1 : 0), ground};
}

Powers powersOf(const Situation& now, UnitId attacker, UnitId defender) {
    const bool groundCounts =
        (now.mechanisms().meleeCover || now.mechanisms().meleeFlanks) && now.onTable(attacker) && now.onTable(defender);
    return powersOf(now, attacker, defender,
                    groundCounts ? groundOfMelee(now, now.stance(attacker), now.stance(defender)) : MeleeGround());
}

FightTerms termsOf(const Situation& now, UnitId attacker, UnitId defender) {
    FightTerms terms{.oneRound = now.mechanisms().oneRound};
    const bool closed = now.onTable(attacker) && now.onTable(defender) && closeEnough(now, attacker, defender);
    if (const std::optional<Shot> shot =
            closed ? defensiveShot(now, defender, attacker) : likelyDefensiveShot(now, defender, attacker)) {
        terms.lossesOnTheWay = lossesFrom(*shot, now.unit(attacker).strength);
    }
    return terms;
}

std::string whyLowered(const Powers& powers) {
    if (powers.counted.flanked) {
        return powers.counted.sheltered ? said("against cover or a height, and on a flank") : said("on a flank");
    }
    return powers.counted.sheltered ? said("against cover or a height") : "";
}

Checked<MeleeOdds> oddsOfFight(const Situation& now, UnitId unit, UnitId target) {
    return checkEligible(now, unit, target).map([&] {
        const Powers powers = powersOf(now, unit, target);
        return endsOfFight({powers.attacker, now.unit(unit).strength}, {powers.defender, now.unit(target).strength},
                           termsOf(now, unit, target))
            .odds;
    });
}

Verdict checkEngaged(const Situation& now, UnitId unit, UnitId target) {
    Verdict verdict =
        now.checkOnTable(unit, "M16").and_then([&] { return now.checkOnTable(target, "M16"); }).and_then([&] {
            return checkEligible(now, unit, target);
        });
    if (!verdict) {
        return verdict;
    }
    if (!closeEnough(now, unit, target)) {
        const double limit = now.numbers().closeCombatGap;
        return refuse("M16", say("Close combat needs a gap of {} or less, and this is {}", now.lengths().limit(limit),
                                 now.lengths().against(now.apart(unit, target), limit)));
    }
    if (now.unit(unit).deeds.passed) {
        return refuse("M16", say("{} has chosen to fight no more in this go", now.name(unit)));
    }
    if (now.unit(unit).deeds.repulsed) {
        return refuse("M26", say("{} has been repulsed, and attacks no more in this go", now.name(unit)));
    }
    if (std::ranges::count(now.state().fights, Fight{target, unit}) > 0) {
        return refuse("M20", say("{} closed first, so it is the attacker", now.name(target)));
    }
    return now.checkNoWaterBetween(unit, target);
}

std::vector<std::pair<UnitId, UnitId>> engagedPairs(const Situation& now, Side side) {
    std::vector<std::pair<UnitId, UnitId>> pairs;
    const std::vector<UnitId> enemies = now.traysOf(enemyOf(side));
    for (const UnitId unit : now.traysOf(side)) {
        for (const UnitId target : enemies) {
            if (closeEnough(now, unit, target) && checkEngaged(now, unit, target)) {
                pairs.emplace_back(unit, target);
            }
        }
    }
    return pairs;
}

std::vector<UnitId> winnersEngaged(const Situation& now, Side side) {
    std::vector<UnitId> winners = now.traysOf(side);
    std::erase_if(winners, [&](UnitId unit) {
        return !now.unit(unit).deeds.won || std::ranges::none_of(now.traysOf(enemyOf(side)), [&](UnitId target) {
            return checkEngaged(now, unit, target).has_value();
        });
    });
    return winners;
}

Verdict pass(Play& play, UnitId unit) {
    std::vector<UnitId> passing = winnersEngaged(play, play.state().pending.side);
    std::erase_if(passing, [unit](UnitId id) { return unit != noUnit && id != unit; });
    if (passing.empty()) {
        return refuse(
            "M16", said("Only on a grid, and only when it has just won one close combat, may a unit pass on another"));
    }
    for (const UnitId id : passing) {
        play.edit(id).deeds.passed = true;
        play.report({.what = Happening::Passed, .rule = "M16", .unit = id});
    }
    return {};
}

void beginMelee(Play& play, UnitId unit, UnitId target) {
    if (const std::optional<Shot> shot = defensiveShot(play, target, unit)) {
        play.edit(target).deeds.defended = true;
        play.schedule(
            {fireTask(play, target, unit, *shot, Firing::Defensive), {Step::CloseIn, play.side(unit), unit, target}});
    } else {
        closeIn(play, unit, target);
    }
}

void closeIn(Play& play, UnitId unit, UnitId target) {
    if (checkEngaged(play, unit, target)) {
        play.report({.what = Happening::MeleeBegan,
                     .rule = "M16",
                     .unit = unit,
                     .target = target,
                     .subject = whyLowered(powersOf(play, unit, target))});
        play.schedule({{Step::MeleeRound, play.side(unit), unit, target}});
    }
}

Pending awaitMeleeDice(const Situation& now, const Task& round) {
    const UnitId roller = round.dice.empty() ? round.unit : round.target;
    const int dice = std::min(now.unit(round.unit).strength, now.unit(round.target).strength);
    return Pending::roll(now.side(roller), Purpose::Melee, dice, roller);
}

void meleeRolled(Play& play, const Task& round, const Dice& dice) {
    const Powers powers = powersOf(play, round.unit, round.target);
    const auto facesOf = [&](UnitId id) { return Faces::upTo(id == round.unit ? powers.attacker : powers.defender); };
    const bool first = round.dice.empty();
    const UnitId roller = first ? round.unit : round.target;
    const int hits = facesOf(roller).countIn(dice);
    play.report({.what = Happening::MeleeRolled,
                 .rule = "M16",
                 .unit = roller,
                 .target = first ? round.target : round.unit,
                 .count = hits,
                 .dice = dice,
                 .successes = facesOf(roller)});

    Task next = round;
    next.dice = first ? dice : Dice{};
    if (!first) {
        inflict(play, round.target, facesOf(round.unit).countIn(round.dice), "M16");
        inflict(play, round.unit, hits, "M16");
    }
    const bool bothStand = play.onTable(round.unit) && play.onTable(round.target);
    if (bothStand && !first && play.mechanisms().oneRound) {
        breakOff(play, round.unit, round.target);
    } else if (bothStand) {
        play.schedule({next});
    } else {
        play.edit(round.unit).deeds.won =
            play.onTable(round.unit) && play.lengths().inCells() && play.corrected(Correction::WinnerMayPass);
        endIfWipedOut(play);
    }
}

} // namespace sandtable::morschauser
