// What QML shows of the orders in hand: the card, the buttons, the odds and the hint.

#include "play/orders.h"

#include "paint/qt_geometry.h"
#include "play/rows.h"

namespace sandtable {

QVariant Orders::card() const {
    if (m_selected == noUnit) {
        return {};
    }
    QStringList names;
    for (const UnitId id : m_group) {
        names << toQt(view().situation().name(id));
    }
    QVariantMap row = rows::card(view(), m_selected);
    row["name"] = names.join(QStringLiteral(" + "));
    return row;
}

QVariantList Orders::buttons() const { return rows::actions(buttonActions()); }

QVariantList Orders::odds() const {
    if (m_plan && m_plan->refusal) {
        return rows::actions({{.title = tr("Not there").toStdString(), .refusal = m_plan->refusal}});
    }
    std::vector<Action> shown = m_inView;
    for (Action& action : shown) {
        if (m_plan && action.command != m_plan->command) {
            action.title = tr("From here: %1").arg(toQt(action.title)).toStdString();
        }
    }
    return rows::actions(shown);
}

QRectF Orders::oddsSubject() const {
    QRectF subject = m_plan ? toQt(m_plan->tray.bounds()) : QRectF();
    for (const Action& action : m_inView) {
        subject |= toQt(view().situation().tray(action.command.target).bounds());
    }
    return subject;
}

QString Orders::hint() const {
    if (!m_session.hasGame() || view().state().result) {
        return {};
    }
    if (m_session.inThePast()) {
        return {};
    }
    if (view().pending().isChance()) {
        return m_session.awaitsDice() ? QString() : tr("Rolling… click to hurry the dice");
    }
    if (m_umpiring) {
        return tr("Umpire: drag any tray anywhere, or change its strength on its card · U goes back to playing");
    }
    if (!m_session.personDecides() && !m_session.game().seats()[view().pending().side]) {
        return tr("Next to play: %1").arg(toQt(view().situation().name(view().pending().side)));
    }
    if (!m_session.personDecides()) {
        return (m_session.paused() ? tr("%1 is paused · P goes on · full stop gives one command")
                                   : tr("%1 is playing · click to hurry · P pauses"))
            .arg(toQt(view().situation().name(view().pending().side)));
    }
    if (m_mode == Mode::Previewing) {
        return m_inView.empty() ? tr("Enter does it · Esc leaves it")
                                : tr("Enter does it · X shows the next target · Esc leaves it");
    }
    if (m_mode == Mode::Turning) {
        return tr("R and Shift+R turn the tray · Enter or a click confirms · drag it to move as well · Esc cancels");
    }
    if (m_planner && m_planner->reach() == nullptr) {
        return (m_mode == Mode::Dragging ? tr("Release to place it") : tr("Click to place it")) +
               tr(" · R turns the tray · Esc cancels");
    }
    if (m_planner) {
        return (m_mode == Mode::Dragging ? tr("Release to move · Space adds a waypoint")
                                         : tr("Click or Enter to move · Space adds a waypoint")) +
               tr(" · R turns the tray · Alt stops snapping · Esc cancels");
    }
    return idleHint();
}

QString Orders::idleHint() const {
    if (const std::string asked = view().rules().prompt(view().state()).text; !asked.empty()) {
        return toQt(asked);
    }
    if (!commandsSelected()) {
        return tr("%1: click one of your units, or drag it to move · drag the table to pan, scroll to zoom")
            .arg(toQt(view().situation().name(view().pending().side)));
    }
    QStringList parts;
    if (!m_reach.region.empty()) {
        parts << tr("Drag it to move");
    }
    if (std::ranges::any_of(m_targets, [](const Action& action) { return !action.follows && !action.movesTray; })) {
        parts << tr("Click a ringed enemy to fire");
    }
    for (const Action& action : buttonActions()) {
        if (!action.refusal) {
            parts << tr("“%1” is on its card").arg(toQt(action.title));
        }
    }
    return (parts.mid(0, 3) << tr("Tab picks the next unit")).join(QStringLiteral(" · "));
}

} // namespace sandtable
