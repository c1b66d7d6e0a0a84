#include "play/go_ending.h"

#include "game/ordering.h"
#include "paint/qt_geometry.h"
#include "play/unit_names.h"

namespace sandtable {

GoEnding::GoEnding(Session& session, UnitSelection& selection) : m_session(session), m_selection(selection) {
    // That follows every change to the game too.
    connect(&selection, &UnitSelection::selected, this, &GoEnding::dismiss);
}

QString GoEnding::question() const {
    if (m_couldAct.empty()) {
        return {};
    }
    return (m_givesUpCards ? tr("%1 could still act on a later card.") : tr("%1 could still shoot."))
        .arg(namesOfUnits(m_session.view().scenario(), m_couldAct));
}

void GoEnding::press() {
    if (m_session.pacer()->waiting()) {
        m_session.hurry();
        return;
    }
    if (!m_session.pacer()->acceptEndOfGo()) {
        return;
    }

    const View& view = m_session.view();
    const bool asks = m_couldAct.empty() && m_session.personDecides();
    m_couldAct = asks ? unitsThatWouldStand(view.rules(), view.state()) : std::vector<UnitId>();
    m_givesUpCards = !m_couldAct.empty();
    if (asks && !m_givesUpCards) {
        m_couldAct = unitsThatCouldShoot(view.rules(), view.state());
    }
    emit changed();
    if (m_couldAct.empty()) {
        m_session.endGo();
    }
}

void GoEnding::showShooter() {
    if (m_couldAct.empty()) {
        return;
    }
    const UnitId unit = m_couldAct.front();
    m_selection.select(unit);
    if (const Situation now = m_session.view().situation(); now.onTable(unit)) {
        emit pointedAt(toQt(now.unit(unit).at));
    }
}

void GoEnding::dismiss() {
    if (!std::exchange(m_couldAct, {}).empty()) {
        emit changed();
    }
}

} // namespace sandtable
