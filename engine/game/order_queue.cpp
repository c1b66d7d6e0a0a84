#include "game/order_queue.h"

#include "core/speech.h"
#include "game/group_planner.h"
#include "game/ordering.h"
#include "game/planner.h"

namespace sandtable {

namespace {
bool isAmong(const std::vector<UnitId>& units, UnitId unit) { return std::ranges::count(units, unit) > 0; }

/// Whether it is worth spending a card on. Where a move can end is asked only of a unit that is `alone` on its card,
/// since others may yet make room.
Verdict checkStillOpen(const Rules& rules, const State& state, const WaitingOrder& waiting, bool alone) {
    const std::optional<Activation> activation = rules.activation(state, {waiting.unit}, waiting.order);
    if (!activation) {
        return refuse("", said("It has lost its action for this turn"));
    }
    if (!waiting.command) {
        return {};
    }
    const State& obeyed = activation->obeyed;
    if (waiting.command->verb == Verb::Move && !alone) {
        return rules.checkMayMove(obeyed, *waiting.command).map([](const Mover&) {});
    }
    const Verdict asPlanned = rules.check(obeyed, *waiting.command);
    return !asPlanned && waiting.end && planToward(rules, obeyed, *waiting.command, *waiting.end) ? Verdict()
                                                                                                  : asPlanned;
}

std::optional<Command> commandToStand(const Rules& rules, const State& state) {
    const Pending& pending = state.pending;
    if (pending.purpose == Purpose::Action) {
        const std::vector<Action> shots = prospectsOf(rules, state, pending.unit);
        const bool shoots = !shots.empty() && shots.front().command.verb == Verb::Fire;
        return shoots ? shots.front().command : Command{Verb::Pass};
    }

    std::vector<UnitId> rest = rules.situation(state).traysOf(pending.side);
    std::erase_if(rest, [&](UnitId id) { return !rules.yetToAct(state, id, pending.side); });
    if (rest.empty()) {
        return std::nullopt;
    }
    const Order order = rules.standingOrder(state, rest.front());
    std::erase_if(rest, [&](UnitId id) { return rules.standingOrder(state, id) != order; });
    const std::optional<Activation> activation = rules.activation(state, rest, order);
    return activation ? std::optional(activation->order) : std::nullopt;
}
} // namespace

WaitingOrder waitingOrderFor(const Command& command, const std::optional<Tray>& end) {
    return {command.unit, orderFor(command.verb), command, end};
}

void OrderQueue::add(const Game& game, std::vector<WaitingOrder> orders) {
    m_turn = game.state().turn;
    m_answeredAt.reset();
    std::ranges::move(orders, std::back_inserter(m_waiting[game.pending().side]));
}

void OrderQueue::standTheRest(const Game& game) {
    add(game, {});
    m_stands[game.pending().side] = true;
}

void OrderQueue::callOff(Side side) {
    m_waiting[side].clear();
    m_stands[side] = false;
    m_next.reset();
}

void OrderQueue::review(const Game& game) {
    m_next.reset();
    m_shortfall.clear();
    for (const Side side : bothSides) {
        if (game.state().turn != m_turn || game.state().result || game.seats()[side]) {
            callOff(side);
        }
        forgetWhatIsOver(game.situation(), side);
        m_stands[side] = m_stands[side] && std::ranges::any_of(game.situation().traysOf(side), [&](UnitId id) {
                             return game.rules().yetToAct(game.state(), id, side) || isAmong(game.state().ordered, id);
                         });
    }

    const Pending& pending = game.pending();
    if (pending.kind != Pending::Kind::Decision || (m_waiting[pending.side].empty() && !m_stands[pending.side])) {
        return;
    }
    const View known(game, pending.side);
    const Purpose purpose = pending.purpose;
    if (purpose == Purpose::Card) {
        m_next = nextOrder(game.rules(), known.state());
    } else if (purpose == Purpose::Action || purpose == Purpose::Orders || purpose == Purpose::Deploy) {
        m_next = nextCommand(game.rules(), known.state());
    }
    if (!m_next && m_stands[pending.side] && (purpose == Purpose::Card || purpose == Purpose::Action)) {
        m_next = commandToStand(game.rules(), known.state());
    }
}

void OrderQueue::forgetWhatIsOver(const Situation& now, Side side) {
    std::erase_if(m_waiting[side], [&](const WaitingOrder& waiting) {
        const Condition& condition = now.unit(waiting.unit).condition;
        const bool over = waiting.ordered && !isAmong(now.state().ordered, waiting.unit);
        if (waiting.ordered && condition.disobeyed && (over || condition.order != waiting.order)) {
            m_remarks[side].push_back(say("{} did not obey its order to {}", now.name(waiting.unit),
                                          waiting.order == Order::None ? said("stand") : idOf(waiting.order)));
            return true;
        }
        return over || isGone(now.unit(waiting.unit).place);
    });
}

void OrderQueue::drop(const Situation& now, UnitId unit, const Refusal& why) {
    const std::string clause = why.rule.empty() ? "" : fmt::format(" ({})", why.rule);
    m_remarks[now.side(unit)].push_back(say("The order to {} is off. {}{}", now.name(unit), why.message, clause));
    std::erase_if(m_waiting[now.side(unit)], [&](const WaitingOrder& waiting) { return waiting.unit == unit; });
}

std::optional<Command> OrderQueue::nextOrder(const Rules& rules, const State& known) {
    const std::vector<WaitingOrder>& waiting = m_waiting[known.pending.side];
    while (!waiting.empty()) {
        std::vector<UnitId> alike;
        for (const WaitingOrder& each : waiting) {
            if (each.order == waiting.front().order) {
                alike.push_back(each.unit);
            }
        }
        const std::optional<Activation> activation = rules.activation(known, alike, waiting.front().order);

        bool whole = true;
        const std::vector<UnitId> units = activation ? activation->order.units : std::vector{alike.front()};
        for (const UnitId unit : units) {
            const Verdict open =
                checkStillOpen(rules, known, *std::ranges::find(waiting, unit, &WaitingOrder::unit), units.size() == 1);
            if (!open) {
                drop(rules.situation(known), unit, open.error());
                whole = false;
            }
        }
        if (whole && activation) {
            return activation->order;
        }
    }
    return std::nullopt;
}

std::optional<Command> OrderQueue::nextCommand(const Rules& rules, const State& known) {
    const Situation now = rules.situation(known);
    for (const WaitingOrder& waiting : std::vector(m_waiting[known.pending.side])) {
        if (!waiting.command || (!known.ordered.empty() && !isAmong(known.ordered, waiting.unit))) {
            continue;
        }
        const Verdict asPlanned = rules.check(known, *waiting.command);
        if (asPlanned) {
            return waiting.command;
        }
        if (waiting.end) {
            const Checked<MemberPlan> nearest = planToward(rules, known, *waiting.command, *waiting.end);
            if (nearest && rules.check(known, nearest->command)) {
                m_shortfall = nearest->fallsShort() ? say("{} went as far as it could. {}", now.name(waiting.unit),
                                                          asPlanned.error().message)
                                                    : "";
                return nearest->command;
            }
        }
        drop(now, waiting.unit, asPlanned.error());
    }
    return std::nullopt;
}

bool OrderQueue::answer(Game& game) {
    if (!m_next) {
        return false;
    }
    const Command command = *m_next;
    const Side side = game.pending().side;
    const std::size_t place = game.inputs().size();
    if (const Verdict verdict = game.submit(command); !verdict) {
        // It would only try the same again.
        callOff(side);
        m_remarks[side].push_back(verdict.error().message);
        return false;
    }

    if (std::exchange(m_answeredAt, place + 1) == place) {
        m_joined.insert(place);
    }
    if (!m_shortfall.empty()) {
        m_remarks[side].push_back(m_shortfall);
    }
    std::erase_if(m_waiting[side], [&](const WaitingOrder& waiting) { return waiting.unit == command.unit; });
    for (WaitingOrder& waiting : m_waiting[side]) {
        waiting.ordered = waiting.ordered || isAmong(command.units, waiting.unit);
    }
    review(game);
    return true;
}

Verdict OrderQueue::undo(Game& game) {
    return game.undo().map([&] {
        while (m_joined.erase(game.inputs().size()) > 0 && game.undo()) {
        }
        m_answeredAt.reset();
        // Or it would give the same commands again at once.
        callOff(game.pending().side);
    });
}

} // namespace sandtable
