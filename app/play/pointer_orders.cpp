#include "play/pointer_orders.h"

#include "core/shapes.h"

namespace sandtable {

PointerOrders::PointerOrders(Session& session, UnitSelection& selection, PlannedOrder& order)
    : m_session(session), m_selection(selection), m_order(order) {
    connect(&order, &PlannedOrder::dropped, this, [this] { m_hovered = noUnit; });
}

void PointerOrders::aim(Point at, Qt::KeyboardModifiers keys) {
    m_order.aim(at, !keys.testFlag(Qt::AltModifier) && !keys.testFlag(Qt::ControlModifier));
}

bool PointerOrders::press(Point at, Qt::KeyboardModifiers keys) {
    m_session.hurry();
    if (m_order.mode() == Mode::Previewing) {
        m_order.drop();
    }
    if (m_order.mode() == Mode::Plotting) {
        return true;
    }
    const UnitId unit = unitAt(view().situation(), at);
    if (m_order.mode() == Mode::Turning) {
        unit == m_selection.unit() ? m_order.hold() : m_order.confirm();
        return true;
    }
    if (keys.testFlag(Qt::ShiftModifier) && unit == noUnit && m_selection.commandable()) {
        m_order.planIn(Mode::Plotting);
        return true;
    }
    if (keys.testFlag(Qt::ShiftModifier) && unit != noUnit && m_selection.toggleInGroup(unit)) {
        return true;
    }
    if (unit != noUnit && !attack(unit)) {
        if (unit != m_selection.unit()) {
            m_selection.select(unit);
        }
        m_order.hold();
    }
    return unit != noUnit;
}

std::vector<Action> PointerOrders::actionsOn(UnitId other) const {
    const bool able = other != noUnit && other != m_selection.unit() && m_selection.commandable() &&
                      !m_selection.umpiring() && view().pending().purpose != Purpose::Deploy;
    return able ? view().rules().actions(view().state(), m_selection.unit(), other) : std::vector<Action>();
}

bool PointerOrders::attack(UnitId other) {
    const Situation now = view().situation();
    if (m_selection.unit() == noUnit || now.side(other) == now.side(m_selection.unit())) {
        return false;
    }
    const std::vector<Action> actions = actionsOn(other);
    if (!actions.empty()) {
        m_session.submit(actions.front().command);
    }
    return !actions.empty();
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
    if (m_order.mode() == Mode::Held) {
        m_order.letGo();
    }
    const std::optional<Planner>& planner = m_order.planner();
    if (!planner || (m_order.mode() != Mode::Dragging && m_order.mode() != Mode::Plotting)) {
        return;
    }
    // A tray that is put back where it was has not moved.
    constexpr double putBack = 0.2;
    const bool untouched = m_order.mode() == Mode::Dragging && !planner->turned() && planner->waypoints().empty();
    if (untouched && distance(at, view().state().units[m_selection.unit()].at) < putBack) {
        m_order.drop();
        return;
    }
    const bool moving = planner->reach() != nullptr;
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
        m_order.weigh(actionsOn(unit));
    }
}

} // namespace sandtable
