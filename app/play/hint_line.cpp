#include "play/hint_line.h"

#include "paint/name_text.h"
#include "paint/qt_geometry.h"

namespace sandtable {

HintLine::HintLine(Session& session, const RealDice& dice, const UnitSelection& selection, const PlannedOrder& order,
                   const UnitCardModel& card)
    : m_session(session), m_dice(dice), m_selection(selection), m_order(order), m_card(card) {
    connect(&order, &PlannedOrder::aimChanged, this, &HintLine::changed);
}

QString HintLine::text() const {
    if (!m_session.hasGame() || m_session.view().state().result || m_session.replaying()) {
        return {};
    }
    if (m_session.view().pending().isChance()) {
        return m_dice.awaited() ? QString() : tr("Rolling… click to hurry the dice");
    }
    if (m_selection.umpiring()) {
        return tr("Umpire: drag any tray anywhere, or change its strength on its card · U goes back to playing");
    }
    if (!m_session.personDecides()) {
        return whileOthersPlay();
    }
    if (m_order.mode() == PlannedOrder::Mode::Previewing) {
        return m_order.weighed().empty() ? tr("Enter does it · Esc leaves it")
                                         : tr("Enter does it · X shows the next target · Esc leaves it");
    }
    return m_order.planner() ? whilePlanning() : whileIdle();
}

QString HintLine::askedSideName() const {
    const View& view = m_session.view();
    return briefName(view.situation().name(view.pending().side));
}

QString HintLine::whileOthersPlay() const {
    if (!m_session.game().seats()[m_session.view().pending().side]) {
        return tr("Next to play: %1").arg(askedSideName());
    }
    return (m_session.computer()->paused() ? tr("%1 is paused · P goes on · full stop gives one command")
                                           : tr("%1 is playing · click to hurry · P pauses"))
        .arg(askedSideName());
}

QString HintLine::whilePlanning() const {
    if (m_order.mode() == PlannedOrder::Mode::Turning) {
        return tr("R and Shift+R turn the tray · Enter or a click confirms · drag it to move as well · Esc cancels");
    }
    const bool dragging = m_order.mode() == PlannedOrder::Mode::Dragging;
    if (m_order.planner()->reach() == nullptr) {
        return (dragging ? tr("Release to place it") : tr("Click to place it")) +
               tr(" · R turns the tray · Esc cancels");
    }
    return (dragging ? tr("Release to move · Space adds a waypoint")
                     : tr("Click or Enter to move · Space adds a waypoint")) +
           tr(" · R turns the tray · Alt stops snapping · Esc cancels");
}

QString HintLine::whileIdle() const {
    const View& view = m_session.view();
    if (const std::string asked = view.rules().prompt(view.state()).text; !asked.empty()) {
        return withBriefNames(view.scenario(), asked);
    }
    if (!m_selection.commandable()) {
        return tr("%1: click one of your units, or drag it to move · drag the table to pan, scroll to zoom")
            .arg(askedSideName());
    }
    QStringList parts;
    if (!m_order.reach().region.empty()) {
        parts << tr("Drag it to move");
    }
    if (std::ranges::any_of(m_selection.targets(),
                            [](const Action& action) { return !action.follows && !action.movesTray; })) {
        parts << tr("Click a ringed enemy to fire");
    }
    for (const Action& action : m_card.actions()) {
        if (!action.refusal) {
            parts << tr("“%1” is on its card").arg(withBriefNames(view.scenario(), action.title));
        }
    }
    return (parts.mid(0, 3) << tr("Tab picks the next unit")).join(QStringLiteral(" · "));
}

} // namespace sandtable
