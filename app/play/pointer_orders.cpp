#include "play/pointer_orders.h"

#include "core/shapes.h"
#include "game/ordering.h"

namespace sandtable {

PointerOrders::PointerOrders(Session& session, UnitSelection& selection, PlannedOrder& order)
    : m_session(session), m_selection(selection), m_order(order) {
    connect(&order, &PlannedOrder::dropped, this, [this] { m_hovered = noUnit; });
}

void PointerOrders::aim(Point at, Qt::KeyboardModifiers keys) {
    // A group is held by the point that was pressed, which may be on any of its trays.
    if (m_order.group().active() && m_order.mode() == Mode::Dragging) {
        at = view().state().units[m_selection.unit()].at + (at - m_pressedAt);
    }
    m_order.aim(at, !keys.testFlag(Qt::AltModifier) && !keys.testFlag(Qt::ControlModifier));
}

bool PointerOrders::press(Point at, Qt::KeyboardModifiers keys) {
    m_session.hurry();
    m_pressedAt = at;
    if (m_order.mode() == Mode::Previewing) {
        m_order.drop();
    }
    if (m_order.mode() == Mode::Plotting) {
        return true;
    }
    const UnitId unit = unitAt(view().situation(), at);
    if (m_order.mode() == Mode::Turning) {
        m_selection.holds(unit) ? m_order.hold() : m_order.confirm();
        return true;
    }
    if (keys.testFlag(Qt::ShiftModifier) && unit == noUnit && m_selection.commandable() && !m_selection.isGroup()) {
        m_order.planIn(Mode::Plotting);
        return true;
    }
    if (keys.testFlag(Qt::ShiftModifier) && unit != noUnit && m_selection.toggleInGroup(unit)) {
        return true;
    }
    if (unit != noUnit && !attack(unit, keys)) {
        if (!m_selection.holds(unit)) {
            m_selection.select(unit);
        }
        m_order.hold();
    }
    return unit != noUnit;
}

std::vector<Action> PointerOrders::actionsOn(UnitId unit, UnitId other) const {
    const bool able = other != noUnit && !m_selection.holds(other) && m_selection.commandable() &&
                      !m_selection.umpiring() && view().pending().purpose != Purpose::Deploy;
    return able ? view().rules().actions(view().state(), unit, other) : std::vector<Action>();
}

std::vector<Action> PointerOrders::attacksOn(UnitId other, Qt::KeyboardModifiers keys) const {
    std::vector<Action> shots;
    std::vector<Action> charges;
    bool everCharges = false;
    for (const UnitId unit : m_selection.group()) {
        for (Action& action : actionsOn(unit, other)) {
            const Verb verb = action.command.verb;
            everCharges = everCharges || verb == Verb::Charge;
            if ((verb == Verb::Fire || verb == Verb::Charge) && mayBeOrdered(view().rules(), view().state(), action)) {
                (verb == Verb::Fire ? shots : charges).push_back(std::move(action));
            }
        }
    }
    return shots.empty() || (everCharges && keys.testFlag(Qt::ShiftModifier)) ? charges : shots;
}

bool PointerOrders::attack(UnitId other, Qt::KeyboardModifiers keys) {
    const Situation now = view().situation();
    if (m_selection.unit() == noUnit || now.side(other) == now.side(m_selection.unit())) {
        return false;
    }

    const std::vector<Action> attacks = attacksOn(other, keys);
    if (attacks.size() > 1) {
        std::vector<WaitingOrder> orders;
        std::ranges::transform(attacks, std::back_inserter(orders),
                               [](const Action& action) { return waitingOrderFor(action.command); });
        m_session.order(std::move(orders));
        return true;
    }

    const std::vector<Action> actions = attacks.empty() ? actionsOn(m_selection.unit(), other) : attacks;
    if (actions.empty()) {
        return false;
    }
    const auto charge = std::ranges::find(actions, Verb::Charge, [](const Action& each) { return each.command.verb; });
    const Action& meant = keys.testFlag(Qt::ShiftModifier) && charge != actions.end() ? *charge : actions.front();
    if (attacks.empty() && meant.refusal) {
        m_session.showRefusal(*meant.refusal);
    } else {
        m_session.order(meant.command);
    }
    return true;
}

void PointerOrders::drag(Point at, Qt::KeyboardModifiers keys) {
    if (m_order.mode() == Mode::Held) {
        m_order.planIn(Mode::Dragging);
    }
    if (m_order.mode() == Mode::Dragging || m_order.mode() == Mode::Plotting) {
        aim(at, keys);
    }
}

void PointerOrders::release(Point at, Qt::KeyboardModifiers keys) {
    if (m_order.mode() == Mode::Held && m_selection.isGroup() && !m_order.inHand()) {
        m_selection.select(unitAt(view().situation(), m_pressedAt));
    } else if (m_order.mode() == Mode::Held) {
        m_order.letGo();
    }
    const std::optional<Planner>& planner = m_order.planner();
    if (!m_order.inHand() || (m_order.mode() != Mode::Dragging && m_order.mode() != Mode::Plotting)) {
        return;
    }
    // A tray that is put back where it was has not moved.
    constexpr double putBack = 0.2;
    const bool altered = planner ? planner->turned() || !planner->waypoints().empty() : m_order.group().turned();
    const Point start = planner ? view().state().units[m_selection.unit()].at : m_pressedAt;
    if (m_order.mode() == Mode::Dragging && !altered && distance(at, start) < putBack) {
        m_order.drop();
        return;
    }
    const bool moving = planner && planner->reach() != nullptr;
    aim(at, keys);
    if (moving && keys.testFlag(Qt::ShiftModifier)) {
        m_order.planIn(Mode::Plotting);
        m_order.addWaypoint();
    } else {
        m_order.confirm();
    }
}

void PointerOrders::clickGround(Point at, Qt::KeyboardModifiers keys) {
    if (m_selection.commandable() && covers(m_order.reach().region, at) && m_order.planIn(Mode::Plotting)) {
        aim(at, keys);
    } else {
        m_order.cancel();
    }
}

void PointerOrders::hover(std::optional<Point> at, Qt::KeyboardModifiers keys) {
    if (m_order.mode() == Mode::Plotting && at) {
        aim(*at, keys);
    }
    const UnitId unit = at ? unitAt(view().situation(), *at) : noUnit;
    if (m_order.mode() == Mode::Idle && std::exchange(m_hovered, unit) != unit) {
        const std::vector<Action> together = m_selection.isGroup() ? attacksOn(unit, keys) : std::vector<Action>();
        m_order.weigh(together.empty() ? actionsOn(m_selection.unit(), unit) : together);
    }
}

} // namespace sandtable
