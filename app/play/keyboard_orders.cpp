#include "play/keyboard_orders.h"

#include "game/ordering.h"
#include "paint/qt_geometry.h"

namespace sandtable {

bool KeyboardOrders::steer(double east, double south) {
    const View& view = m_session.view();
    const UnitId unit = m_selection.unit();
    if (!m_selection.commandable() || (!m_order.planner() && !view.situation().onTable(unit))) {
        return false;
    }
    if (m_order.mode() == Mode::Previewing) {
        m_order.drop();
    }
    const Point from =
        m_order.inHand() && m_order.mode() != Mode::Turning ? m_order.aimedAt() : view.state().units[unit].at;
    if (m_order.planIn(Mode::Plotting)) {
        const Point step = view.rules().space().oneStep({east, south}, from);
        // A small step is for fine work, which snapping would undo.
        m_order.aim(view.rules().table().bounds().clamp(from + step), norm(step) >= 1);
        emit steered(toQt(m_order.aimedAt()));
    }
    return true;
}

void KeyboardOrders::nextTarget() {
    std::vector<Command> attacks;
    for (const Action& action : m_selection.targets()) {
        if (mayBeOrdered(m_session.view().rules(), m_session.view().state(), action)) {
            attacks.push_back(action.command);
        }
    }
    if (attacks.empty()) {
        const QString why = m_selection.commandable() ? tr("It can attack nothing now")
                                                      : tr("Select one of your units first, with Tab");
        m_session.showRefusal({"", why.toStdString()});
        return;
    }
    const auto shown =
        m_order.mode() == Mode::Previewing ? std::ranges::find(attacks, m_order.previewed()) : attacks.end();
    m_order.preview(shown == attacks.end() || shown + 1 == attacks.end() ? attacks.front() : shown[1]);
}

} // namespace sandtable
