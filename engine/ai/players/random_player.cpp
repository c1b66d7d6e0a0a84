#include "ai/players/random_player.h"

#include "ai/judgement/sector.h"
#include "ai/players/offers.h"
#include "ai/players/turning.h"
#include "core/shapes.h"

namespace sandtable::ai {

namespace {
/// The inches, each way from a unit, within which it tries to put a tray down.
constexpr double placingSpread = 3;
/// It makes about this many tries for each unit, and this many more, before it ends its go.
constexpr int triesForUnit = 3;
constexpr int spareTries = 4;
/// Inches each way. A route across a whole large table is slow to find.
constexpr double farthestAimInLargeBattle = 36;

/// The commands that the rules offer the unit, with places picked by chance.
std::vector<Command> commandsFor(const View& view, UnitId unit, Random& random) {
    const Situation now = view.situation();
    std::vector<Command> commands;
    const Box table = now.table().bounds();
    const Box near = Box{now.unit(unit).at, now.unit(unit).at}.grown(farthestAimInLargeBattle);
    const Box aims = isLargeBattle(now.scenario()) ? Box{table.clamp(near.min), table.clamp(near.max)} : table;
    const auto anywhere = [&] {
        return Point{random.between(aims.min.x, aims.max.x), random.between(aims.min.y, aims.max.y)};
    };
    const auto aside = [&] { return random.between(-placingSpread, placingSpread); };
    const auto offer = [&](UnitId other) {
        for (Action& action : view.rules().actions(view.state(), unit, other)) {
            if (action.needsPlace) {
                const Point nearby = now.unit(action.command.unit).at + Point{aside(), aside()};
                action.command.at = action.command.verb == Verb::Move ? anywhere() : nearby;
            }
            if (action.command.verb == Verb::Smoke && !action.zone.empty()) {
                const Box zone = boundsOf(action.zone);
                action.command.at = {random.between(zone.min.x, zone.max.x), random.between(zone.min.y, zone.max.y)};
            }
            if (!action.refusal) {
                commands.push_back(action.command);
            }
        }
    };
    offer(noUnit);
    std::ranges::for_each(enemiesToTry(view, unit), offer);
    commands.push_back({.verb = Verb::Move, .unit = unit, .at = anywhere()});
    if (now.mechanisms().fireArc < allRound && now.onTable(unit)) {
        if (const std::optional<Command> turn = turnToShoot(view, unit)) {
            commands.push_back(*turn);
        }
    }
    return commands;
}

/// Those of every unit; in a large battle, of one that is picked by chance.
std::vector<Command> ordersToPickFrom(const View& view, Random& random) {
    std::vector<UnitId> units = unitsInPlay(view);
    const bool large = isLargeBattle(view.scenario()) && !units.empty();
    if (large) {
        std::ranges::rotate(units, units.begin() + random.below(static_cast<int>(units.size())));
    }
    std::vector<Command> orders;
    for (const UnitId unit : units) {
        for (const Action& action : view.rules().groupActions(view.state(), {unit})) {
            if (!action.refusal) {
                orders.push_back(action.command);
            }
        }
        if (large && !orders.empty()) {
            break;
        }
    }
    return orders;
}
} // namespace

Command randomCommand(const View& view, Random& random) {
    const auto pick = [&](const auto& items) { return items[random.below(static_cast<int>(items.size()))]; };
    if (const Prompt prompt = view.rules().prompt(view.state()); !prompt.choices.empty()) {
        return pick(prompt.choices).command;
    }

    const std::vector<Command> orders = ordersToPickFrom(view, random);
    if (!orders.empty()) {
        return pick(orders);
    }
    const std::vector<UnitId> units = unitsAsked(view);
    // Each try may end the go instead, so that it ends even when something can always be done.
    const int chances = triesForUnit * static_cast<int>(units.size()) + spareTries;
    while (!units.empty() && random.below(chances) > 0) {
        const Checked<Command> command =
            view.rules().routed(view.state(), pick(commandsFor(view, pick(units), random)));
        if (command && view.rules().check(view.state(), *command)) {
            return *command;
        }
    }
    return commandToGoOn(view);
}

} // namespace sandtable::ai
