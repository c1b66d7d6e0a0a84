#include "ai/players/random_player.h"

namespace sandtable::ai {

namespace {
/// The commands that the rules offer the unit, with places picked by chance.
std::vector<Command> commandsFor(const View& view, UnitId unit, Random& random) {
    const Situation now = view.situation();
    std::vector<Command> commands;
    const Point corner = now.table().bounds().max;
    const auto anywhere = [&] { return Point{random.between(0, corner.x), random.between(0, corner.y)}; };
    const auto offer = [&](UnitId other) {
        for (Action& action : view.rules().actions(view.state(), unit, other)) {
            if (action.needsPlace) {
                const Point nearby =
                    now.unit(action.command.unit).at + Point{random.between(-3, 3), random.between(-3, 3)};
                action.command.at = action.command.verb == Verb::Move ? anywhere() : nearby;
            }
            if (!action.refusal) {
                commands.push_back(action.command);
            }
        }
    };
    offer(noUnit);
    std::ranges::for_each(now.traysOf(enemyOf(now.side(unit))), offer);
    commands.push_back({.verb = Verb::Move, .unit = unit, .at = anywhere()});
    return commands;
}
} // namespace

Command randomCommand(const View& view, Random& random) {
    const auto pick = [&](const auto& items) { return items[random.below(static_cast<int>(items.size()))]; };
    if (const Prompt prompt = view.rules().prompt(view.state()); !prompt.choices.empty()) {
        return pick(prompt.choices).command;
    }

    const Situation now = view.situation();
    std::vector<UnitId> units;
    std::ranges::copy_if(now.unitIds(), std::back_inserter(units), [&](UnitId id) {
        return now.side(id) == view.pending().side &&
               (now.whereabouts(id) == Place::Table || now.unit(id).place == Place::OffTable);
    });
    std::vector<Command> orders;
    for (const UnitId unit : units) {
        for (const Action& action : view.rules().groupActions(view.state(), {unit})) {
            if (!action.refusal) {
                orders.push_back(action.command);
            }
        }
    }
    if (!orders.empty()) {
        return pick(orders);
    }
    if (view.pending().unit != noUnit) {
        units = {view.pending().unit};
    }
    // Each try may end the go instead, so that it ends even when something can always be done.
    const int chances = 3 * static_cast<int>(units.size()) + 4;
    while (!units.empty() && random.below(chances) > 0) {
        const Checked<Command> command =
            view.rules().routed(view.state(), pick(commandsFor(view, pick(units), random)));
        if (command && view.rules().check(view.state(), *command)) {
            return *command;
        }
    }
    return {Verb::End};
}

} // namespace sandtable::ai
