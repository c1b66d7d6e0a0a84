#include "rules/macduff/melee.h"

#include "core/speech.h"
#include "rules/collision.h"
#include "rules/macduff/charge.h"
#include "rules/macduff/movement.h"
#include "rules/macduff/troops.h"
#include "rules/victory.h"

namespace sandtable::macduff {

namespace {
/// The dice that fight in one pair: the one in its place, and any surplus one that joins it.
Dice diceOfPair(const Dice& dice, int pair, int pairs) {
    return pair + pairs < std::ssize(dice) ? Dice{dice[pair], dice[pair + pairs]} : Dice{dice[pair]};
}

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

/// One unit's share in a melee.
struct Combatant {
    UnitId id = noUnit;
    int losses = 0;
    bool charged = false;
    /// The main one, whose centre is nearest, is first.
    std::vector<UnitId> opponents;
};

std::vector<Combatant> combatantsOf(const Situation& now, const std::vector<Bout>& bouts) {
    std::vector<Combatant> all;
    const auto add = [&](UnitId id, UnitId opponent, int losses, bool charged) {
        const auto known = std::ranges::find(all, id, &Combatant::id);
        Combatant& combatant = known == all.end() ? all.emplace_back(Combatant{id}) : *known;
        combatant.losses += losses;
        combatant.charged |= charged;
        combatant.opponents.push_back(opponent);
    };
    for (const Bout& bout : bouts) {
        add(bout.target, bout.unit, bout.theirLosses, false);
        add(bout.unit, bout.target, bout.ourLosses, bout.charged);
    }
    for (Combatant& each : all) {
        std::ranges::stable_sort(each.opponents, {},
                                 [&](UnitId id) { return distance(now.unit(id).at, now.unit(each.id).at); });
    }
    return all;
}

/// The way out of the tray's own edge that the other stands against.
Point edgeAgainst(const Tray& tray, const Tray& other) {
    const std::array ways{tray.ahead, tray.ahead * -1, rightOf(tray.ahead), rightOf(tray.ahead) * -1};
    const auto reachOf = [](const Tray& each, Point way) {
        return (std::abs(dot(each.ahead, way)) * each.depth + std::abs(dot(rightOf(each.ahead), way)) * each.frontage) /
               2;
    };
    return std::ranges::max(ways, {}, [&](Point way) {
        return dot(other.centre - tray.centre, way) - reachOf(tray, way) - reachOf(other, way);
    });
}

/// Between trays that meet off-centre, "directly away" would be sideways. So a loser of a joined melee leaves the edge
/// of its main opponent or, with another on the far side, goes by a free edge.
Point wayOut(const Situation& now, const Combatant& loser) {
    const Tray tray = now.tray(loser.id);
    const Point away = edgeAgainst(tray, now.tray(loser.opponents.front())) * -1;
    for (const Point way : {away, tray.ahead * -1, rightOf(tray.ahead), rightOf(tray.ahead) * -1, tray.ahead}) {
        const auto bars = [&](UnitId enemy) {
            return now.onTable(enemy) && dot(edgeAgainst(tray, now.tray(enemy)), way) > 0.5;
        };
        if (std::ranges::none_of(loser.opponents, bars)) {
            return way;
        }
    }
    return away;
}

/// False if it could not get clear.
bool giveWay(Play& play, const Combatant& loser, bool joined) {
    const Point cause = joined ? play.unit(loser.id).at - wayOut(play, loser) : play.unit(loser.opponents.front()).at;
    return retreat(play, loser.id, cause, "D13");
}

void fallBack(Play& play, const Combatant& loser, bool joined) {
    if (giveWay(play, loser, joined)) {
        return;
    }
    const UnitId nearest = std::ranges::min(loser.opponents, {}, [&](UnitId enemy) {
        return std::pair(!play.onTable(enemy), play.apart(loser.id, enemy));
    });
    const std::string_view rule = play.mechanisms().trappedDestroyed ? "D19" : "D13";
    play.report({.what = Happening::Trapped, .rule = rule, .unit = loser.id, .target = nearest});
    if (play.mechanisms().trappedDestroyed || !play.corrected(Correction::TrappedStays)) {
        removeFigures(play, loser.id, play.unit(loser.id).strength, rule);
    }
}

void settle(Play& play, const std::vector<Bout>& bouts) {
    const std::vector<Combatant> combatants = combatantsOf(play, bouts);
    PerSide<int> losses{};
    for (const Combatant& each : combatants) {
        losses[play.side(each.id)] += each.losses;
    }
    const bool level = losses.red == losses.blue;
    const Side winner = losses.red < losses.blue ? Side::Red : Side::Blue;
    if (bouts.size() > 1) {
        play.report({.what = Happening::LossesCounted,
                     .rule = "D13",
                     .side = level ? std::nullopt : std::optional(winner),
                     .count = static_cast<int>(std::ranges::count_if(bouts, &Bout::ours)),
                     .subject = say("{} lost {}, {} {}", play.name(Side::Red), losses.red, play.name(Side::Blue),
                                    losses.blue)});
    }
    std::vector<Task> sequels;
    for (const Combatant& each : combatants) {
        Condition& condition = play.edit(each.id).condition;
        condition.disordered = true;
        condition.rallying = condition.holding = false;
        removeFigures(play, each.id, each.losses, "D13");
        if (play.side(each.id) == winner && play.onTable(each.id)) {
            sequels.push_back({.step = Step::FollowUp,
                               .side = winner,
                               .unit = each.id,
                               .stage = each.charged ? 1 : 0,
                               .path = {play.unit(each.opponents.front()).at}});
        }
    }
    if (level || play.state().result) {
        return;
    }
    for (const Combatant& each : combatants) {
        if (play.side(each.id) != winner && play.onTable(each.id)) {
            fallBack(play, each, bouts.size() > 1);
        }
    }
    if (!alternates(play)) {
        play.edit().active = winner;
    }
    play.schedule(sequels);
}

void beginBout(Play& play, const Bout& bout) {
    play.report({.what = Happening::MeleeBegan, .rule = "D13", .unit = bout.unit, .target = bout.target});
    play.schedule({{.step = Step::Fight,
                    .side = play.side(bout.unit),
                    .unit = bout.unit,
                    .target = bout.target,
                    .count = bout.doubled ? 1 : 0,
                    .stage = bout.charged ? 1 : 0}});
}

/// The melee that the task is a bout of, and its place in that.
std::pair<std::vector<Bout>, std::size_t> meleeOf(const Situation& now, const Task& fight) {
    const std::vector<Bout>& bouts = now.state().bouts;
    const auto own = std::ranges::find_if(
        bouts, [&](const Bout& bout) { return bout.unit == fight.unit && bout.target == fight.target; });
    if (own == bouts.end()) {
        return {{wholeBout(now, fight.unit, fight.target, fight.count > 0, fight.stage > 0)}, 0};
    }
    return {bouts, own - bouts.begin()};
}
} // namespace

MeleeOdds oddsOfMelee(const Situation& now, UnitId unit, UnitId target) {
    const State& state = now.state();
    const auto isTheirs = [&](const auto& pair) { return sameUnits(pair, Fight{unit, target}); };
    if (!state.agenda.empty() && state.agenda.back().step == Step::Fight) {
        if (const std::vector<Bout> inHand = meleeOf(now, state.agenda.back()).first;
            std::ranges::any_of(inHand, isTheirs)) {
            return oddsOfMelee(now, inHand, now.side(unit));
        }
    }
    Fight fight{unit, target, true, true};
    if (inContact(now, unit, target)) {
        const auto begun = std::ranges::find_if(state.fights, isTheirs);
        fight = begun == state.fights.end() ? Fight{unit, target} : *begun;
    }
    return oddsOfMelee(now, boutsOf(now, fight), now.side(unit));
}

bool diesIfBeaten(const Situation& now, const std::vector<Bout>& bouts, UnitId unit) {
    if (!now.mechanisms().trappedDestroyed) {
        return false;
    }
    State trial = now.state();
    Events ignored;
    Play play(now.scenario(), now.space(), trial, ignored);
    for (const Combatant& each : combatantsOf(now, bouts)) {
        if (now.side(each.id) == now.side(unit) && !giveWay(play, each, bouts.size() > 1) && each.id == unit) {
            return true;
        }
    }
    return false;
}

void gatherFights(Play& play) {
    std::vector<Fight>& fights = play.edit().fights;
    for (const UnitId red : play.traysOf(Side::Red)) {
        for (const UnitId blue : play.traysOf(Side::Blue)) {
            const auto same = [&](const Fight& fight) { return sameUnits(fight, Fight{red, blue}); };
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
    if (!inContact(play, fight.unit, fight.target)) {
        return;
    }
    const std::vector<Bout> bouts = boutsOf(play, fight);
    if (bouts.size() > 1) {
        std::erase_if(fights, [&](const Fight& other) {
            return std::ranges::any_of(bouts, [&](const Bout& bout) { return sameUnits(bout, other); });
        });
    }
    play.edit().bouts = bouts.size() > 1 ? bouts : std::vector<Bout>();
    // Each bout has a pair before any has two, but a unit may touch more enemies than it has figures.
    beginBout(play, *std::ranges::find_if(bouts, &Bout::ours));
}

Pending awaitFightDice(const Situation& now, const Task& fight) {
    const auto [bouts, place] = meleeOf(now, fight);
    const auto [roller, dice] =
        fight.dice.empty() ? std::pair(fight.unit, bouts[place].ours) : std::pair(fight.target, bouts[place].theirs);
    return Pending::roll(now.side(roller), Purpose::Melee, dice, roller);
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
    const int edge = edgeOver(play, fight.unit, fight.target);
    for (int pair = 0; pair < pairs; ++pair) {
        Duel duel{diceOfPair(fight.dice, pair, pairs), diceOfPair(dice, pair, pairs)};
        duel.lead = leadOf(std::ranges::max(duel.ours), std::ranges::max(duel.theirs), event.doubled, edge);
        duel.odds = oddsOfPair(duel.ours.size() > 1, duel.theirs.size() > 1, event.doubled, edge);
        event.duels.push_back(duel);
    }
    play.report(event);
    const auto pairsWith = [&](int lead) {
        return static_cast<int>(std::ranges::count(event.duels, lead, &Duel::lead));
    };
    auto [bouts, place] = meleeOf(play, fight);
    bouts[place].ourLosses = pairsWith(-1);
    bouts[place].theirLosses = pairsWith(1);
    const auto rest = bouts | std::views::drop(place + 1);
    if (const auto next = std::ranges::find_if(rest, &Bout::ours); next != rest.end()) {
        play.edit().bouts = bouts;
        beginBout(play, *next);
    } else {
        play.edit().bouts.clear();
        settle(play, bouts);
    }
}

std::vector<Command> followUps(const Situation& now, const Task& task) {
    std::vector<Command> commands;
    if (now.onTable(task.unit) && !now.unit(task.unit).frozen && groundToTake(now, task)) {
        commands.push_back({Verb::Occupy, task.unit});
    }
    const bool mayChargeOn = task.stage > 0 && isMounted(now, task.unit) && !conditionOf(now, task.unit).chargedTwice;
    for (const UnitId enemy : now.traysOf(enemyOf(task.side))) {
        if (mayChargeOn && canCharge(now, task.unit, enemy, true)) {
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
        return refuse(
            "D13",
            said("Only cavalry that began the melee with its own charge, and has crossed no wire, may charge again"));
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
        if (wireAcross(play, marching(play, task.unit, Among::Known), {play.unit(task.unit).at, *ground})) {
            task.stage = 0;
        }
        occupy(play, task.unit, *ground);
        task.path.clear();
        play.schedule({task});
    }
    return {};
}

} // namespace sandtable::macduff
