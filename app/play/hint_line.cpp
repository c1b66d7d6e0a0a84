#include "play/hint_line.h"

#include "game/ordering.h"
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
    return m_order.inHand() ? whilePlanning() : whileIdle();
}

QString HintLine::askedSideName() const {
    const View& view = m_session.view();
    return briefName(view.situation().name(view.pending().side));
}

QString HintLine::whileOthersPlay() const {
    if (!m_session.game().seats()[m_session.view().pending().side]) {
        return m_session.callOffLabel().isEmpty()
                   ? tr("Next to play: %1").arg(askedSideName())
                   : tr("%1’s orders are being carried out · click to hurry").arg(askedSideName());
    }
    return (m_session.computer()->paused() ? tr("%1 is paused · P goes on · full stop gives one command")
                                           : tr("%1 is playing · click to hurry · P pauses"))
        .arg(askedSideName());
}

QString HintLine::whilePlanning() const {
    if (m_order.group().active()) {
        return (m_order.mode() == PlannedOrder::Mode::Dragging ? tr("Release to send them there")
                                                               : tr("Click or Enter to send them there")) +
               tr(" · R wheels the group · red outlines are places out of reach · Esc cancels");
    }
    if (m_order.mode() == PlannedOrder::Mode::Turning) {
        return tr("R and Shift+R turn the tray · Enter or a click confirms · drag it to move as well · Esc cancels");
    }
    const bool dragging = m_order.mode() == PlannedOrder::Mode::Dragging;
    if (m_order.planner()->verb() == Verb::Smoke) {
        return tr("Click where the smoke is to fall · Esc cancels");
    }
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
    const Purpose purpose = view.pending().purpose;
    if (m_selection.isGroup() &&
        (purpose == Purpose::Orders || purpose == Purpose::Card || purpose == Purpose::Deploy)) {
        return tr("Drag one to move them all") +
               (may(Verb::Fire) || may(Verb::Charge) ? tr(" · click a ringed enemy to attack it together")
                                                     : QString()) +
               tr(" · Shift-click adds or drops one · click one to select it alone");
    }
    const bool canAct = purpose == Purpose::Orders && (!m_order.reach().region.empty() || may(Verb::Fire));
    const bool orderable = m_selection.commandable() &&
                           (canAct || view.rules().activation(view.state(), {m_selection.unit()}, Order::None));
    if (const std::string asked = view.rules().prompt(view.state()).text; !asked.empty() && !orderable) {
        return withBriefNames(view.scenario(), asked);
    }
    if (!m_selection.commandable()) {
        return tr("%1: click or drag a unit, or drag a box round several · right-drag pans, scroll zooms")
            .arg(askedSideName());
    }
    return forOneUnit();
}

bool HintLine::may(Verb verb) const {
    const View& view = m_session.view();
    return std::ranges::any_of(m_selection.targets(), [&](const Action& action) {
        return action.command.verb == verb && mayBeOrdered(view.rules(), view.state(), action);
    });
}

QString HintLine::forOneUnit() const {
    const View& view = m_session.view();
    QStringList parts;
    if (!m_order.reach().region.empty()) {
        parts << tr("Drag it to move");
    }
    if (may(Verb::Fire)) {
        parts << tr("Click a ringed enemy to fire");
    }
    if (may(Verb::Charge)) {
        parts << (may(Verb::Fire) ? tr("Shift-click to charge") : tr("Click a ringed enemy to charge"));
    }
    if (view.pending().purpose == Purpose::Card) {
        return (parts << tr("Other orders are on its card")).join(QStringLiteral(" · "));
    }
    for (const Action& action : m_card.actions()) {
        if (!action.refusal) {
            parts << tr("“%1” is on its card").arg(withBriefNames(view.scenario(), action.title));
        }
    }
    return (parts.mid(0, 3) << tr("Tab picks the next unit")).join(QStringLiteral(" · "));
}

} // namespace sandtable
