#include "ai/players/offers.h"

#include "ai/judgement/sector.h"

namespace sandtable::ai {
namespace {

/// Where a place is wanted, the unit stays where it is.
std::vector<Command> leastCommandsOf(const View& view, UnitId unit) {
    std::vector<Command> commands{{Verb::Pass, unit}};
    std::ranges::copy(ordersOpenTo(view, unit), std::back_inserter(commands));
    const Situation now = view.situation();
    std::vector<UnitId> others = now.traysOf(enemyOf(now.side(unit)));
    others.push_back(noUnit);
    for (const UnitId other : others) {
        for (Action& action : view.rules().actions(view.state(), unit, other)) {
            if (action.needsPlace && action.command.verb != Verb::Move) {
                action.command.at = now.unit(unit).at;
            }
            if (!action.onlySelects) {
                commands.push_back(action.command);
            }
        }
    }
    commands.push_back({Verb::Move, unit});
    return commands;
}

} // namespace

std::vector<UnitId> unitsInPlay(const View& view) {
    const Situation now = view.situation();
    std::vector<UnitId> units;
    std::ranges::copy_if(now.unitIds(), std::back_inserter(units), [&](UnitId id) {
        return now.side(id) == view.pending().side &&
               (now.whereabouts(id) == Place::Table || now.unit(id).place == Place::OffTable);
    });
    return units;
}

bool ordersComeByCard(const View& view) {
    return view.pending().purpose == Purpose::Orders && view.situation().mechanisms().sequence == Sequence::Cards;
}

std::vector<UnitId> unitsAsked(const View& view) {
    if (view.pending().unit != noUnit) {
        return {view.pending().unit};
    }
    std::vector<UnitId> units = unitsInPlay(view);
    if (ordersComeByCard(view)) {
        const State& state = view.state();
        std::erase_if(units, [&](UnitId id) {
            return state.ordered.empty() ? state.units[id].deeds.activated : std::ranges::count(state.ordered, id) == 0;
        });
    }
    return units;
}

std::vector<UnitId> enemiesToTry(const View& view, UnitId unit) {
    const Situation now = view.situation();
    std::vector<UnitId> enemies = now.traysOf(enemyOf(now.side(unit)));
    if (isLargeBattle(now.scenario()) && now.onTable(unit)) {
        const UnitType& type = now.type(unit);
        double reach = std::max(type.move, type.roadMove);
        for (const Weapon& weapon : type.weapons) {
            reach = std::max(reach, weapon.range);
        }
        std::erase_if(enemies, [&](UnitId enemy) {
            return distance(now.unit(unit).at, now.unit(enemy).at) >
                   reach + now.type(unit).span() + now.type(enemy).span();
        });
    }
    return enemies;
}

std::vector<Command> ordersOpenTo(const View& view, UnitId unit) {
    std::vector<Command> orders;
    for (const Action& action : view.rules().groupActions(view.state(), {unit})) {
        if (!action.refusal && !action.onlySelects && view.rules().check(view.state(), action.command)) {
            orders.push_back(action.command);
        }
    }
    return orders;
}

std::optional<Action> likeliestChoice(const View& view) {
    std::vector<Action> choices = view.rules().prompt(view.state()).choices;
    std::ranges::stable_sort(choices, std::greater(), &Action::chanceOfSuccess);
    const auto taken = std::ranges::find_if(
        choices, [&](const Action& choice) { return view.rules().check(view.state(), choice.command).has_value(); });
    return taken == choices.end() ? std::nullopt : std::optional(*taken);
}

std::optional<Command> commandToStop(const View& view) {
    // To end a card that no unit has used would give up the later cards too.
    if (ordersComeByCard(view) && view.state().ordered.empty()) {
        for (const UnitId unit : unitsAsked(view)) {
            if (view.rules().check(view.state(), {Verb::Pass, unit})) {
                return Command{Verb::Pass, unit};
            }
        }
    }
    for (const Verb verb : {Verb::End, Verb::Pass}) {
        if (view.rules().check(view.state(), {verb})) {
            return Command{verb};
        }
    }
    return std::nullopt;
}

Command commandToGoOn(const View& view) {
    if (const std::optional<Command> stop = commandToStop(view)) {
        return *stop;
    }
    for (const UnitId unit : unitsAsked(view)) {
        for (const Command& command : leastCommandsOf(view, unit)) {
            if (view.rules().check(view.state(), command)) {
                return command;
            }
        }
    }
    return {Verb::Resign};
}

} // namespace sandtable::ai
