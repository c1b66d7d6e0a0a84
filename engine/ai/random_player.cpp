#include "ai/random_player.h"

namespace sandtable {

namespace {
/// The commands that the rules offer the unit, with places picked by chance.
std::vector<Command> commandsFor(const Game& game, UnitId unit, Random& random) {
    const Situation now = game.situation();
    std::vector<Command> commands;
    const Point corner = now.table().bounds().max;
    const auto anywhere = [&] { return Point{random.between(0, corner.x), random.between(0, corner.y)}; };
    const auto offer = [&](UnitId other) {
        for (Action& action : game.rules().actions(game.state(), unit, other)) {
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

Command randomCommand(const Game& game) {
    Random random(Random(~game.seed()).next() + game.inputs().size());
    const auto pick = [&](const auto& items) { return items[random.below(static_cast<int>(items.size()))]; };
    if (const Prompt prompt = game.rules().prompt(game.state()); !prompt.choices.empty()) {
        return pick(prompt.choices).command;
    }

    const Situation now = game.situation();
    std::vector<UnitId> units;
    std::ranges::copy_if(now.unitIds(), std::back_inserter(units), [&](UnitId id) {
        return now.side(id) == game.pending().side &&
               (now.whereabouts(id) == Place::Table || now.unit(id).place == Place::OffTable);
    });
    std::vector<Command> orders;
    for (const UnitId unit : units) {
        for (const Action& action : game.rules().groupActions(game.state(), {unit})) {
            if (!action.refusal) {
                orders.push_back(action.command);
            }
        }
    }
    if (!orders.empty()) {
        return pick(orders);
    }
    if (game.pending().unit != noUnit) {
        units = {game.pending().unit};
    }
    // Each try may end the go instead, so that it ends even when something can always be done.
    const int chances = 3 * static_cast<int>(units.size()) + 4;
    while (!units.empty() && random.below(chances) > 0) {
        const Checked<Command> command =
            game.rules().routed(game.state(), pick(commandsFor(game, pick(units), random)));
        if (command && game.rules().check(game.state(), *command)) {
            return *command;
        }
    }
    return {Verb::End};
}

} // namespace sandtable
