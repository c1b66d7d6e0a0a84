#include "rules/macduff/melee.h"

#include "core/speech.h"
#include "rules/collision.h"
#include "rules/macduff/charge.h"
#include "rules/macduff/movement.h"
#include "rules/macduff/troops.h"
#include "rules/victory.h"

namespace sandtable::macduff {

namespace {
int diceFor(int ours, int theirs) { return std::min(ours, 2 * theirs); }

/// The dice that fight in one pair: the one in its place, and any surplus one that joins it.
Dice diceOfPair(const Dice& dice, int pair, int pairs) {
    return pair + pairs < std::ssize(dice) ? Dice{dice[pair], dice[pair + pairs]} : Dice{dice[pair]};
}

int leadOf(int ours, int theirs, bool doubled) { return std::clamp(ours * (doubled ? 2 : 1) - theirs, -1, 1); }

/// The chance that the best of one die, or of two, is `face`.
double chanceOfBest(int face, bool two) { return (two ? 2.0 * face - 1 : dieFaces) / (dieFaces * dieFaces); }

std::optional<Point> groundToTake(const Situation& now, const Task& task) {
    if (task.path.empty() || conditionOf(now, task.unit).halted || inContact(now, task.unit)) {
        return std::nullopt;
    }
    Mover mover = marching(now, task.unit, Among::Known);
    keepClearOfEnemies(now, mover);
    const Point from = mover.tray.centre;
    const Leg leg = walk(now.table(), mover, Going(now.table().groundAt(from)), {from, task.path.front()}, 0);
    const std::optional<Point> place = lastLegalPlace(now, mover, {from, leg.reached}, leg.length);
    return place && distance(*place, from) > touchingGap ? place : std::nullopt;
}

void occupy(Play& play, UnitId unit, Point ground) {
    const Move intended{.path = {play.unit(unit).at, ground}, .facing = play.unit(unit).facing};
    const std::optional<Collision> collision =
        collisionOn(play, unit, play.standing(unit, Among::Known), intended, numbersOf(play).keepOff);
    const Move& made = collision ? collision->move : intended;
    goTo(play, unit, made.path.back(), made.facing);
    play.report(
        {.what = Happening::Occupied, .rule = "D13", .unit = unit, .length = length(made.path), .path = made.path});
    if (collision) {
        reportCollision(play, unit, collision->enemy);
    }
}

void settle(Play& play, const Task& fight, int ourLosses, int theirLosses) {
    for (const auto& [id, losses] : {std::pair(fight.target, theirLosses), std::pair(fight.unit, ourLosses)}) {
        Condition& condition = play.edit(id).condition;
        condition.disordered = true;
        condition.rallying = condition.holding = false;
        removeFigures(play, id, losses, "D13");
    }
    if (ourLosses == theirLosses || play.state().result) {
        return;
    }
    const bool won = ourLosses < theirLosses;
    const UnitId winner = won ? fight.unit : fight.target;
    const UnitId loser = won ? fight.target : fight.unit;
    const Point ground = play.unit(loser).at;
    if (play.onTable(loser) && !retreat(play, loser, play.unit(winner).at, "D13")) {
        play.report({.what = Happening::Trapped, .rule = "D13", .unit = loser, .target = winner});
        removeFigures(play, loser, play.unit(loser).strength, "D13");
    }
    play.edit().active = play.side(winner);
    play.schedule({{.step = Step::FollowUp,
                    .side = play.side(winner),
                    .unit = winner,
                    .stage = won ? fight.stage : 0,
                    .path = {ground}}});
}

/// The chances that one pair is lost, tied and won.
std::array<double, 3> oddsOfPair(bool twoOfOurs, bool twoOfTheirs, bool doubled) {
    std::array<double, 3> outcome{};
    for (int a = 1; a <= dieFaces; ++a) {
        for (int b = 1; b <= dieFaces; ++b) {
            outcome.at(1 + leadOf(a, b, doubled)) += chanceOfBest(a, twoOfOurs) * chanceOfBest(b, twoOfTheirs);
        }
    }
    return outcome;
}
} // namespace

MeleeOdds oddsOfMelee(int ours, int theirs, bool doubled) {
    const int pairs = std::min(ours, theirs);
    // By how many pairs we lead, counted from -pairs.
    Distribution lead(2 * pairs + 1);
    lead[pairs] = 1;
    for (int pair = 0; pair < pairs; ++pair) {
        const std::array<double, 3> outcome = oddsOfPair(pair + pairs < ours, pair + pairs < theirs, doubled);
        Distribution next(lead.size());
        for (int i = 1; i + 1 < std::ssize(lead); ++i) {
            for (int step = -1; step <= 1; ++step) {
                next[i + step] += lead[i] * outcome.at(1 + step);
            }
        }
        lead = next;
    }
    MeleeOdds odds{.neither = lead[pairs]};
    for (int by = 1; by <= pairs; ++by) {
        odds.win += lead[pairs + by];
        odds.lose += lead[pairs - by];
    }
    return odds;
}

std::pair<double, double> meanLossesOfMelee(int ours, int theirs, bool doubled) {
    const int pairs = std::min(ours, theirs);
    const int outnumbered = std::min(pairs, std::abs(ours - theirs));
    const std::array<double, 3> even = oddsOfPair(false, false, doubled);
    const std::array<double, 3> uneven = oddsOfPair(ours > theirs, theirs > ours, doubled);
    return {(pairs - outnumbered) * even[0] + outnumbered * uneven[0],
            (pairs - outnumbered) * even[2] + outnumbered * uneven[2]};
}

bool chargeDoubles(const Situation& now, UnitId unit, UnitId target) {
    return isMounted(now, unit) && coverFrom(now, unit, target).empty();
}

void gatherFights(Play& play) {
    std::vector<Fight>& fights = play.edit().fights;
    for (const UnitId red : play.traysOf(Side::Red)) {
        for (const UnitId blue : play.traysOf(Side::Blue)) {
            const auto same = [&](const Fight& fight) {
                return std::minmax(fight.unit, fight.target) == std::minmax(red, blue);
            };
            if (inContact(play, red, blue) && std::ranges::none_of(fights, same)) {
                fights.push_back({red, blue});
            }
        }
    }
}

void nextFight(Play& play, const Task& melees) {
    std::vector<Fight>& fights = play.edit().fights;
    if (fights.empty()) {
        return;
    }
    const Fight fight = fights.front();
    fights.erase(fights.begin());
    play.schedule({melees});
    if (inContact(play, fight.unit, fight.target)) {
        const bool doubled = fight.impetus && chargeDoubles(play, fight.unit, fight.target);
        play.report({.what = Happening::MeleeBegan, .rule = "D13", .unit = fight.unit, .target = fight.target});
        play.schedule({{.step = Step::Fight,
                        .side = play.side(fight.unit),
                        .unit = fight.unit,
                        .target = fight.target,
                        .count = doubled ? 1 : 0,
                        .stage = fight.charged ? 1 : 0}});
    }
}

Pending awaitFightDice(const Situation& now, const Task& fight) {
    const auto [roller, other] =
        fight.dice.empty() ? std::pair(fight.unit, fight.target) : std::pair(fight.target, fight.unit);
    return Pending::roll(now.side(roller), Purpose::Melee, diceFor(now.unit(roller).strength, now.unit(other).strength),
                         roller);
}

void fightRolled(Play& play, const Task& fight, const Dice& dice) {
    if (fight.dice.empty()) {
        Task next = fight;
        next.dice = dice;
        play.schedule({next});
        return;
    }
    Event event{.what = Happening::FiguresPaired,
                .rule = "D13",
                .unit = fight.unit,
                .target = fight.target,
                .doubled = fight.count > 0};
    const int pairs = static_cast<int>(std::min(fight.dice.size(), dice.size()));
    for (int pair = 0; pair < pairs; ++pair) {
        Duel duel{diceOfPair(fight.dice, pair, pairs), diceOfPair(dice, pair, pairs)};
        duel.lead = leadOf(std::ranges::max(duel.ours), std::ranges::max(duel.theirs), event.doubled);
        duel.odds = oddsOfPair(duel.ours.size() > 1, duel.theirs.size() > 1, event.doubled);
        event.duels.push_back(duel);
    }
    play.report(event);
    const auto pairsWith = [&](int lead) {
        return static_cast<int>(std::ranges::count(event.duels, lead, &Duel::lead));
    };
    settle(play, fight, pairsWith(-1), pairsWith(1));
}

std::vector<Command> followUps(const Situation& now, const Task& task) {
    std::vector<Command> commands;
    if (now.onTable(task.unit) && groundToTake(now, task)) {
        commands.push_back({Verb::Occupy, task.unit});
    }
    const bool mayChargeOn = task.stage > 0 && isMounted(now, task.unit) && !conditionOf(now, task.unit).chargedTwice;
    for (const UnitId enemy : now.traysOf(enemyOf(task.side))) {
        if (mayChargeOn && planCharge(now, task.unit, enemy, true)) {
            commands.push_back({Verb::Charge, task.unit, enemy});
        }
    }
    return commands;
}

Verdict followUp(Play& play, const Command& command) {
    Task task = play.state().agenda.back();
    const std::vector<Command> open = followUps(play, task);
    if (command.verb == Verb::Charge && conditionOf(play, task.unit).chargedTwice) {
        return refuse("D13", say("{} has had its second charge for this turn", play.name(task.unit)));
    }
    if (command.verb == Verb::Charge && (task.stage == 0 || !isMounted(play, task.unit))) {
        return refuse("D13", said("Only cavalry that began the melee with its own charge may charge again"));
    }
    if (command.verb != Verb::Pass && std::ranges::find(open, command) == open.end()) {
        return refuse("D13",
                      say("{} must take one of the choices that follow its melee, or pass", play.name(task.unit)));
    }
    play.edit().agenda.pop_back();
    if (command.verb == Verb::Charge) {
        play.edit(task.unit).condition.chargedTwice = true;
        return charge(play, task.unit, command.target, true);
    }
    if (const std::optional<Point> ground = groundToTake(play, task); ground && command.verb == Verb::Occupy) {
        occupy(play, task.unit, *ground);
        task.path.clear();
        play.schedule({task});
    }
    return {};
}

} // namespace sandtable::macduff
