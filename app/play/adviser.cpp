#include "play/adviser.h"

#include "game/narrative.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"

namespace sandtable {

Adviser::Adviser(Session& session, const UnitSelection& selection, PlannedOrder& order)
    : m_session(session), m_selection(selection), m_order(order) {
    connect(&session, &Session::changed, this, [this] {
        ++m_moment;
        clear();
    });
    connect(&order, &PlannedOrder::previewEnded, this, &Adviser::clear);
}

void Adviser::ask() {
    m_session.hurry();
    if (!m_session.personDecides()) {
        m_session.showRefusal({"", tr("There is nothing for you to decide just now").toStdString()});
        return;
    }
    m_session.computer()->advise(m_session.view(), [this, moment = m_moment](const ai::Choice& choice) {
        if (moment == m_moment) {
            show(choice);
        }
    });
}

void Adviser::show(const ai::Choice& choice) {
    const View& view = m_session.view();
    m_order.preview(choice.command);
    m_command = choice.command;
    m_advice = withBriefNames(view.scenario(), describe(view.scenario(), choice.command));
    m_reason = withBriefNames(view.scenario(), choice.reason);
    if (const UnitId unit = m_selection.unit(); unit != noUnit && view.situation().onTable(unit)) {
        emit pointedAt(toQt(choice.command.at.value_or(view.state().units[unit].at)));
    }
    emit changed();
}

void Adviser::follow() {
    if (const std::optional<Command> command = m_command) {
        m_session.submit(*command);
    }
}

void Adviser::dismiss() { m_order.cancel(); }

void Adviser::clear() {
    if (std::exchange(m_command, std::nullopt)) {
        m_advice.clear();
        m_reason.clear();
        emit changed();
    }
}

} // namespace sandtable
