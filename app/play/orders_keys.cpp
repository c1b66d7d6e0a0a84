// Giving orders with no pointer: the arrows steer the tray, and a key goes round its targets.

#include "play/orders.h"

namespace sandtable {

bool Orders::steer(double east, double south) {
    if (!commandsSelected() || (!m_planner && !view().situation().onTable(m_selected))) {
        return false;
    }
    if (m_mode == Mode::Previewing) {
        dropPlan();
    }
    const Point from = m_plan && m_mode != Mode::Turning ? m_pointer : view().state().units[m_selected].at;
    if (beginPlan()) {
        const double square = view().situation().lengths().square;
        const Point step = square > 0 ? normalised({east, south}) * square : Point{east, south};
        m_mode = Mode::Plotting;
        // A small step is for fine work, which snapping would undo.
        aim(view().rules().table().bounds().clamp(from + step), norm(step) < 1 ? Qt::AltModifier : Qt::NoModifier);
        emit steered(m_pointer.x, m_pointer.y);
    }
    return true;
}

void Orders::nextTarget() {
    std::vector<Command> attacks;
    for (const Action& action : m_targets) {
        if (!action.refusal && !action.follows) {
            attacks.push_back(action.command);
        }
    }
    if (attacks.empty()) {
        m_session.tell(
            {"", (commandsSelected() ? tr("It can attack nothing now") : tr("Select one of your units first, with Tab"))
                     .toStdString()});
        return;
    }
    const auto shown = m_mode == Mode::Previewing ? std::ranges::find(attacks, m_previewed) : attacks.end();
    preview(shown == attacks.end() || shown + 1 == attacks.end() ? attacks.front() : shown[1]);
}

void Orders::selectAny() {
    const Situation now = view().situation();
    const int count = static_cast<int>(now.state().units.size());
    for (int step = 1; step <= count; ++step) {
        const UnitId id = (m_selected + step) % count;
        if (now.whereabouts(id) == Place::Table || now.unit(id).place == Place::OffTable) {
            select(id);
            return;
        }
    }
}

} // namespace sandtable
