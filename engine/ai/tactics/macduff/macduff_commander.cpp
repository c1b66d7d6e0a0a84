#include "ai/tactics/macduff/macduff_commander.h"

#include "ai/judgement/fieldworks.h"
#include "core/speech.h"
#include "rules/macduff/command.h"
#include "rules/macduff/melee.h"
#include "rules/macduff/reactions.h"

#include <fmt/format.h>

namespace sandtable::ai {
namespace {

/// Taken off a commander's haste, so that he goes after any troops that are in no more danger.
constexpr double commanderWaits = 0.01;
/// How much the danger that troops are in adds to their haste.
constexpr double hasteOfDanger = 0.5;
/// Inches beyond its move within which a unit's places may lie.
constexpr double marginOfMove = 1;

/// The best that the unit could do by a shot, a charge, a rally or a fieldwork, by the study's ranges. The rules are
/// asked only about the unit that gets the card.
double roughGainOfStanding(const BattlePlan& plan, const BattlePlan::Friend& own) {
    if (plan.now().unit(own.id).condition.disordered) {
        return plan.doctrine().rally * own.stake * plan.chanceOfAnotherTurn();
    }
    const std::optional<Fieldwork> work = bestFieldwork(plan, own);
    double best = work ? work->merit : 0;
    for (const BattlePlan::Enemy& enemy : plan.enemies()) {
        const int quarters = enemy.seen ? enemy.menace->standing.at(own.spot.post) : DistanceMap::never;
        if (quarters == DistanceMap::never) {
            continue;
        }
        const double prize = enemy.stake + plan.caution() * enemy.eagerness * enemy.reply(plan.doctrine().spread);
        for (const Attack& attack : plan.attacks(own.id, enemy.id)) {
            if (attack.means != Attack::Means::Shot && quarters <= quartersOf(attack.most)) {
                best = std::max(best, tollOn(attack, enemy.spot, own.spot) * prize - attack.price * own.stake);
            }
        }
    }
    return best;
}

Choice reactionTo(const View& view) {
    const Situation now = view.situation();
    const Task& task = view.state().agenda.back();
    const std::vector<Command> open = macduff::reactions(now, task);
    if (open.empty()) {
        return {{Verb::Pass}};
    }
    if (open.front().verb == Verb::Fire) {
        return {open.front(), task.step == Step::MeetCharge
                                  ? said("To stop the charge")
                                  : say("{} has come into the fire that it was holding", now.name(task.target))};
    }
    // Cover already denies the charge its doubled dice, and a countercharge would give the cover up.
    if (now.stance(task.unit).inCover) {
        return {{Verb::Pass}, said("It is better off in its cover")};
    }
    return {open.front(), said("To meet the charge on equal terms")};
}

} // namespace

Choice MacDuffCommander::command(const View& view) {
    const Pending& pending = view.pending();
    switch (pending.purpose) {
    case Purpose::Action:
        return act(view.state(), pending.unit);
    case Purpose::Reaction:
        return reactionTo(view);
    case Purpose::FollowUp:
        return followUp(view);
    default:
        return playCard(view.state());
    }
}

/// The first unit of an order does what it was given the order for, if nothing has happened meanwhile.
Choice MacDuffCommander::act(const State& state, UnitId unit) {
    const Condition& is = state.units[unit].condition;
    const auto standsAsPlanned = [](const UnitState& now, const UnitState& then) {
        return now.place == then.place && now.at == then.at && now.strength == then.strength;
    };
    const std::optional<Candidate> planned = std::exchange(m_ordered, std::nullopt);
    if (planned && planned->action.command.unit == unit && planned->order == is.order && !is.disobeyed && hasPlan() &&
        plan().now().state().turn == state.turn && plan().now().state().plot == state.plot &&
        std::ranges::equal(state.units, plan().now().state().units, standsAsPlanned)) {
        return planned->action;
    }
    newPlanFor(state, unit);
    return bestOrder(unit, is.order).action;
}

void MacDuffCommander::newPlanFor(State state, UnitId unit) {
    state.units[unit].condition.acted = true;
    focusOn(state, unit);
    newPlan(state);
}

IntentScorer MacDuffCommander::liftedScorer(int unit) {
    const BattlePlan::Friend& own = plan().friends()[unit];
    plan().lift(unit);
    return {plan(), unit, own.spot.at, study().mover(own.gait).move + marginOfMove};
}

/// A shot or a charge may be gone by the next card. A move can wait, and is better for seeing the enemy's first; a
/// commander's, for seeing his own troops'.
double MacDuffCommander::hasteOf(UnitId unit) {
    const BattlePlan::Friend& own = plan().friends()[plan().indexOf(unit)];
    double danger = 0;
    for (const auto& [enemy, harm] : own.entry->harms) {
        // D17: no enemy acts in the middle of a go.
        danger += rules().actsUnitByUnit() && plan().yetToAct(plan().enemies()[enemy].id) ? harm : 0;
    }
    if (own.leadsOthers) {
        return danger - commanderWaits;
    }
    return roughGainOfStanding(plan(), own) + danger * hasteOfDanger;
}

/// V2: leaving uses no card, so a unit need not wait for its next order.
std::optional<Choice> MacDuffCommander::freeExit() {
    const Situation now = plan().now();
    for (int unit = 0; !now.scenario().exits.empty() && unit < std::ssize(plan().friends()); ++unit) {
        const BattlePlan::Friend& own = plan().friends()[unit];
        const Command exit{Verb::Exit, own.id};
        if (!now.onTable(own.id) || !touchesExit(now.tray(own.id)) || !rules().check(now.state(), exit)) {
            continue;
        }
        IntentScorer scorer = liftedScorer(unit);
        // One that could still fight in this turn is left to choose when its order comes, which it may not obey.
        const bool mayFight =
            plan().yetToAct(own.id) && std::ranges::any_of(scorer.nearbyEnemies(), [](const auto& near) {
                return near.enemy->seen && !near.ours->empty();
            });
        const std::optional<double> bonus = mayFight ? std::nullopt : bonusForLeaving(scorer, now.tray(own.id));
        if (bonus && scorer.score({.to = own.spot, .leaves = true, .bonus = *bonus}) > scorer.score({own.spot})) {
            return Choice{exit, scorer.reasonForLeaving()};
        }
        plan().intend(unit, plan().staying(unit));
    }
    return std::nullopt;
}

Choice MacDuffCommander::playCard(const State& state) {
    const Situation now = rules().situation(state);
    std::vector<UnitId> left = macduff::leftToAct(now, state.pending.side);
    if (isLargeBattle(now.scenario())) {
        std::vector<bool> done(state.units.size(), true);
        for (const UnitId id : left) {
            done[id] = false;
        }
        focusOn(state, foremost(state, done));
    }
    newPlan(state);
    if (std::optional<Choice> exit = freeExit()) {
        return *exit;
    }
    const auto unplanned = [this](UnitId id) { return plan().indexOf(id) < 0; };
    std::erase_if(left, unplanned);
    std::vector<double> hastes;
    std::ranges::transform(left, std::back_inserter(hastes), [this](UnitId id) { return hasteOf(id); });
    const UnitId first = left[std::ranges::max_element(hastes) - hastes.begin()];

    if (isLargeBattle(now.scenario())) {
        newPlanFor(state, first);
        std::erase_if(left, unplanned);
    }
    plan().beginActionOf(first);
    const Candidate best = m_ordered.emplace(bestOrder(first, std::nullopt));
    std::vector<UnitId> willing{first};
    for (const UnitId id : macduff::chainFrom(now, first, left)) {
        if (rules().actsUnitByUnit() && id != first && best.order != Order::None &&
            bestOrder(id, std::nullopt).order == best.order) {
            willing.push_back(id);
        }
    }
    const std::vector<UnitId> group = macduff::chainFrom(now, first, willing);
    if (const std::optional<Candidate> change = group.size() == 1 ? changeOfSeat(state, first, best) : std::nullopt) {
        m_ordered = change;
        return {{.verb = Verb::Order, .units = group, .order = Order::Move}, change->action.reason};
    }
    // Where an action follows, it gives the reason itself.
    const bool hasAction = best.order == Order::Move || best.order == Order::Shoot || best.order == Order::Charge;
    return {{.verb = Verb::Order, .units = group, .order = best.order},
            hasAction && group.size() > 1 ? said("They touch, so one card serves them all") : best.action.reason};
}

Choice MacDuffCommander::followUp(const View& view) {
    const Situation now = view.situation();
    const Task& task = view.state().agenda.back();
    newPlanFor(view.state(), task.unit);
    const int unit = plan().indexOf(task.unit);
    IntentScorer scorer = liftedScorer(unit);
    Choice best{{Verb::Pass}, said("It is better off where it is")};
    double most = scorer.score(plan().staying(unit));
    for (const Command& command : macduff::followUps(now, task)) {
        const bool charges = command.verb == Verb::Charge;
        const std::optional<Intent> intent =
            charges ? charging(task.unit, command.target, true)
                    : Intent{spotOf(study(), now.tray(task.unit).movedTo(task.path.front()))};
        if (const double merit = intent ? scorer.score(*intent) : most; merit > most) {
            most = merit;
            best = {command, charges ? say("To ride on into {}", now.name(command.target))
                                     : said("To ") + scorer.reasonFor(*intent)};
        }
    }
    return best;
}

} // namespace sandtable::ai
