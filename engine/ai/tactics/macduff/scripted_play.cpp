#include "ai/tactics/macduff/scripted_play.h"

#include "ai/judgement/sector.h"
#include "ai/players/offers.h"
#include "ai/tactics/macduff/facing.h"
#include "rules/macduff/troops.h"

namespace sandtable::ai {
namespace {

bool wouldHaveTargetUnlimbered(const View& view, UnitId gun) {
    State ready = view.state();
    ready.units[gun].condition.limbered = false;
    return std::ranges::any_of(enemiesToTry(view, gun),
                               [&](UnitId enemy) { return view.rules().fireOdds(ready, gun, enemy).has_value(); });
}

/// A unit turns if that would give it a shot. A gun unlimbers as soon as it would have something to shoot at, or has
/// arrived.
std::optional<Command> scriptedMove(ScriptedPlayer& player, const View& view, UnitId unit) {
    const Situation now = view.situation();
    if (const std::optional<double> facing = facingForAShot(now, unit)) {
        if (std::optional<Command> turn =
                ScriptedPlayer::routed(view, {.verb = Verb::Move, .unit = unit, .facing = facing})) {
            return turn;
        }
    }
    Command move{.verb = Verb::Move, .unit = unit, .at = player.goalOf(view, unit)};
    if (macduff::limbers(now.type(unit))) {
        if (!now.unit(unit).condition.limbered) {
            move.before = {Drill::Limber};
        } else if (!move.at || wouldHaveTargetUnlimbered(view, unit)) {
            return ScriptedPlayer::routed(view, {.verb = Verb::Move, .unit = unit, .after = {Drill::Unlimber}});
        }
    }
    return move.at ? ScriptedPlayer::routed(view, move) : std::nullopt;
}

/// To the first unit that has an attack, or else the first that has yet to act. A large battle is not searched.
Command scriptedOrder(ScriptedPlayer& player, const View& view) {
    const Situation now = view.situation();
    std::optional<Command> first;
    for (const UnitId unit : now.traysOf(view.pending().side)) {
        const Condition& condition = now.unit(unit).condition;
        if (condition.acted) {
            continue;
        }
        Command order{.verb = Verb::Order, .units = {unit}, .order = Order::Hold};
        if (const std::optional<Command> attack = player.attack(view, unit, true)) {
            order.order = attack->verb == Verb::Fire ? Order::Shoot : Order::Charge;
            return order;
        }
        if (condition.disordered) {
            order.order = Order::Rally;
        } else if (condition.limbered || player.goalOf(view, unit) || facingForAShot(now, unit)) {
            order.order = Order::Move;
        }
        if (isLargeBattle(now.scenario())) {
            return order;
        }
        first = first.value_or(order);
    }
    return first.value_or(Command{Verb::Resign});
}

} // namespace

std::optional<Command> scriptedMacDuffCommand(ScriptedPlayer& player, const View& view) {
    const Pending& pending = view.pending();
    if (pending.purpose == Purpose::Card) {
        return scriptedOrder(player, view);
    }
    if (pending.purpose == Purpose::Action) {
        const bool moves = view.state().units[pending.unit].condition.order == Order::Move;
        return (moves ? scriptedMove(player, view, pending.unit) : player.attack(view, pending.unit, false))
            .value_or(Command{Verb::Pass});
    }
    if (pending.purpose == Purpose::FollowUp && !player.rushes()) {
        return Command{Verb::Pass};
    }
    return std::nullopt;
}

} // namespace sandtable::ai
