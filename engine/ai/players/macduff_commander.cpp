#include "ai/players/macduff_commander.h"

#include "core/speech.h"
#include "rules/macduff/command.h"
#include "rules/macduff/melee.h"
#include "rules/macduff/reactions.h"
#include "rules/macduff/troops.h"

#include <fmt/format.h>

namespace sandtable::ai {

using namespace macduff;

Choice MacDuffCommander::command(const View& view) {
    const Pending& pending = view.pending();
    switch (pending.purpose) {
    case Purpose::Action: {
        newBoardFor(view.state(), pending.unit);
        Choice choice = bestOption(pending.unit, view.state().units[pending.unit].condition.order).action;
        choice.command.unit = pending.unit;
        return choice;
    }
    case Purpose::Reaction:
        return react(view);
    case Purpose::FollowUp:
        return followUp(view);
    default:
        return playCard(view.state());
    }
}

void MacDuffCommander::newBoardFor(State state, UnitId unit) {
    state.units[unit].condition.acted = true;
    newBoard(state);
}

Choice MacDuffCommander::playCard(const State& state) {
    const Situation now = rules().situation(state);
    const std::vector<UnitId> left = leftToAct(now, state.pending.side);
    newBoard(state);
    // A shot or a charge may be gone by the next card. A move can wait, and is better for seeing the enemy's first;
    // a commander's, for seeing his own troops'.
    const auto haste = [&](UnitId id) {
        const Board::Friend& own = board().friends()[board().placeOf(id)];
        double danger = 0;
        for (const auto& [enemy, harm] : own.entry->harms) {
            danger += board().yetToAct(board().enemies()[enemy].id) ? harm : 0;
        }
        if (isCommander(now.type(id))) {
            return danger - 0.01;
        }
        return bestOption(id, std::nullopt, false).gain + danger / 2;
    };
    std::vector<double> hastes;
    std::ranges::transform(left, std::back_inserter(hastes), haste);
    const UnitId first = left[std::ranges::max_element(hastes) - hastes.begin()];

    newBoardFor(state, first);
    const Option option = bestOption(first, std::nullopt);
    std::vector<UnitId> willing{first};
    for (const UnitId id : chainFrom(now, first, left)) {
        if (id != first && option.order != Order::None && bestOption(id, std::nullopt).order == option.order) {
            willing.push_back(id);
        }
    }
    const std::vector<UnitId> group = chainFrom(now, first, willing);
    const bool hasAction = option.order == Order::Move || option.order == Order::Shoot || option.order == Order::Charge;
    const std::string together = group.size() > 1 ? said("They touch, so one card serves them all") : "";
    return {{.verb = Verb::Order, .units = group, .order = option.order},
            hasAction && !together.empty() ? together : option.action.reason};
}

Choice MacDuffCommander::react(const View& view) const {
    const Situation now = view.situation();
    const Task& task = view.state().agenda.back();
    const std::vector<Command> open = reactions(now, task);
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

Choice MacDuffCommander::followUp(const View& view) {
    const Situation now = view.situation();
    const Task& task = view.state().agenda.back();
    newBoardFor(view.state(), task.unit);
    const int unit = board().placeOf(task.unit);
    board().lift(unit);
    const Board::Friend& own = board().friends()[unit];
    Outlook outlook(board(), unit, own.spot.at, atlas().mover(own.gait).move + 1);
    const auto meritOf = [&](const Intent& intent) {
        outlook.lookAt(intent.to);
        return outlook.merit(intent).total();
    };
    Choice best{{Verb::Pass}, said("It is better off where it is")};
    double most = meritOf(board().staying(unit));
    for (const Command& command : followUps(now, task)) {
        const bool charges = command.verb == Verb::Charge;
        const std::optional<Intent> intent =
            charges ? charging(task.unit, command.target, true)
                    : Intent{spotOf(atlas(), now.tray(task.unit).movedTo(task.path.front()))};
        if (const double merit = intent ? meritOf(*intent) : most; merit > most) {
            most = merit;
            best = {command, charges ? said("To ride on into ") + now.name(command.target)
                                     : said("To ") + outlook.purposeOf(*intent)};
        }
    }
    return best;
}

} // namespace sandtable::ai
