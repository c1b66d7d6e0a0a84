#include "rules/morschauser/melee.h"

#include "core/speech.h"
#include "core/words.h"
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
} // namespace

FightEnds endsOfFight(Fighter ours, Fighter theirs) {
    // arriving[a][b] is the chance that the fight ever stands at a against b. It only goes down, so one pass will do.
    std::vector arriving(ours.strength + 1, std::vector<double>(theirs.strength + 1));
    arriving[ours.strength][theirs.strength] = 1;
    for (int a = ours.strength; a > 0; --a) {
        for (int b = theirs.strength; b > 0; --b) {
            const int dice = std::min(a, b);
            const Distribution dealt = binomial(dice, Faces::upTo(ours.power).chance());
            const Distribution taken = binomial(dice, Faces::upTo(theirs.power).chance());
            // A round in which nobody is hit is simply fought again.
            const double share = arriving[a][b] / (1 - dealt[0] * taken[0]);
            for (int i = 0; i <= dice; ++i) {
                for (int j = i == 0 ? 1 : 0; j <= dice; ++j) {
                    arriving[a - i][b - j] += share * taken[i] * dealt[j];
                }
            }
        }
    }
    FightEnds ends{Distribution(ours.strength + 1), arriving[0], {.neither = arriving[0][0]}};
    for (int a = 1; a <= ours.strength; ++a) {
        ends.ours[a] = arriving[a][0];
        ends.odds.win += arriving[a][0];
    }
    for (int b = 1; b <= theirs.strength; ++b) {
        ends.odds.lose += arriving[0][b];
    }
    ends.ours[0] = ends.odds.neither + ends.odds.lose;
    ends.theirs[0] = ends.odds.neither + ends.odds.win;
    return ends;
}

MeleeOdds oddsOfFight(Fighter ours, Fighter theirs) { return endsOfFight(ours, theirs).odds; }

Checked<MeleeOdds> oddsOfFight(const Situation& now, UnitId unit, UnitId target) {
    return checkEligible(now, unit, target).map([&] {
        return oddsOfFight({now.type(unit).melee, now.unit(unit).strength},
                           {now.type(target).melee, now.unit(target).strength});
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
    play.report({.what = Happening::MeleeBegan, .rule = "M16", .unit = unit, .target = target});
    play.schedule({{Step::MeleeRound, play.side(unit), unit, target}});
}

Pending awaitMeleeDice(const Situation& now, const Task& round) {
    const UnitId roller = round.dice.empty() ? round.unit : round.target;
    const int dice = std::min(now.unit(round.unit).strength, now.unit(round.target).strength);
    return Pending::roll(now.side(roller), Purpose::Melee, dice, roller);
}

void meleeRolled(Play& play, const Task& round, const Dice& dice) {
    const auto facesOf = [&](UnitId id) { return Faces::upTo(play.type(id).melee); };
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
    if (play.onTable(round.unit) && play.onTable(round.target)) {
        play.schedule({next});
    } else {
        play.edit(round.unit).deeds.won =
            play.onTable(round.unit) && play.lengths().inCells() && play.corrected(Correction::WinnerMayPass);
        endIfWipedOut(play);
    }
}

} // namespace sandtable::morschauser
