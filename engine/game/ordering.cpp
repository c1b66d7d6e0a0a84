#include "game/ordering.h"

#include "core/speech.h"
#include "core/words.h"

namespace sandtable {

Order orderFor(Verb verb) {
    switch (verb) {
    case Verb::Move:
    case Verb::Demolish:
    case Verb::Clear:
        return Order::Move;
    case Verb::Fire:
    case Verb::Smoke:
        return Order::Shoot;
    case Verb::Charge:
        return Order::Charge;
    default:
        return Order::None;
    }
}

std::optional<Activation> activationFor(const Rules& rules, const State& state, const Command& command) {
    const Order order = orderFor(command.verb);
    return order == Order::None ? std::nullopt : rules.activation(state, {command.unit}, order);
}

bool mayBeOrdered(const Rules& rules, const State& state, const Action& action) {
    return !action.refusal || (action.follows && activationFor(rules, state, action.command));
}

std::string obedienceInWords(const Activation& activation) {
    if (activation.chance >= 1) {
        return said("It is sure to obey");
    }
    return say("Obeys {} of the time; if not, {}", percent(activation.chance), activation.otherwise);
}

Command usualMove(const Rules& rules, const State& state, UnitId unit) {
    Command plain{Verb::Move, unit};
    const std::optional<Activation> activation = activationFor(rules, state, plain);
    for (const Action& action : rules.actions(activation ? activation->obeyed : state, unit, noUnit)) {
        if (action.needsPlace && !action.refusal && action.command.unit == unit &&
            action.command.verb != Verb::Disembark && action.command.verb != Verb::Smoke) {
            return action.command;
        }
    }
    return plain;
}

std::vector<UnitId> unitsThatWouldStand(const Rules& rules, const State& state) {
    std::vector<UnitId> units;
    if (rules.actsUnitByUnit() && state.pending.isDecision(Purpose::Orders) && state.ordered.empty()) {
        std::ranges::copy_if(rules.situation(state).unitIds(), std::back_inserter(units),
                             [&](UnitId id) { return rules.card(state, id).toAct; });
    }
    return units;
}

std::vector<UnitId> unitsThatCouldShoot(const Rules& rules, const State& state) {
    const Situation now = rules.situation(state);
    const Side side = state.pending.side;
    const std::vector<UnitId> enemies = now.traysOf(enemyOf(side));
    std::vector<UnitId> ready;
    for (const UnitId unit : now.unitIds()) {
        // The odds are far quicker to refuse than the command is.
        const auto canShoot = [&](UnitId enemy) {
            return rules.fireOdds(state, unit, enemy) && rules.check(state, {Verb::Fire, unit, enemy});
        };
        if (state.pending.isDecision(Purpose::Orders) && now.side(unit) == side &&
            std::ranges::any_of(enemies, canShoot)) {
            ready.push_back(unit);
        }
    }
    return ready;
}

} // namespace sandtable
