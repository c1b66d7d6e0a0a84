#include "ai/tactics/macduff/macduff_commander.h"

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
    case Purpose::Action: {
        newPlanFor(view.state(), pending.unit);
        Choice choice = bestOrder(pending.unit, view.state().units[pending.unit].condition.order).action;
        choice.command.unit = pending.unit;
        return choice;
    }
    case Purpose::Reaction:
        return reactionTo(view);
    case Purpose::FollowUp:
        return followUp(view);
    default:
        return playCard(view.state());
    }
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
    return bestOrder(unit, std::nullopt, false).gain + danger * hasteOfDanger;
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
    const auto unplanned = [this](UnitId id) { return plan().indexOf(id) < 0; };
    std::erase_if(left, unplanned);
    std::vector<double> hastes;
    std::ranges::transform(left, std::back_inserter(hastes), [this](UnitId id) { return hasteOf(id); });
    const UnitId first = left[std::ranges::max_element(hastes) - hastes.begin()];

    newPlanFor(state, first);
    std::erase_if(left, unplanned);
    const Candidate best = bestOrder(first, std::nullopt);
    std::vector<UnitId> willing{first};
    for (const UnitId id : macduff::chainFrom(now, first, left)) {
        if (rules().actsUnitByUnit() && id != first && best.order != Order::None &&
            bestOrder(id, std::nullopt).order == best.order) {
            willing.push_back(id);
        }
    }
    const std::vector<UnitId> group = macduff::chainFrom(now, first, willing);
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
