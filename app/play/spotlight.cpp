#include "play/spotlight.h"

namespace sandtable {

Spotlight::Spotlight(Session& session, Camera& camera) : m_session(session), m_camera(camera) {
    // The rows and trays move on under a pointer that has not, and what one side knew must not stay for the other.
    connect(&session, &Session::changed, this, [this] {
        clear();
        pointAt(noUnit);
    });
}

void Spotlight::show(const QList<int>& units) {
    m_units = units;
    m_row = -1;
    m_marks.reset();
    m_site = {};
    emit changed();
}

void Spotlight::showEpisode(int row) {
    const std::span<const Episode> all = m_session.log()->episodes();
    if (row < 0 || row >= std::ssize(all) || all[row].kind == Episode::Kind::Turn) {
        clear();
        return;
    }
    const auto first = all.begin() + row;
    const auto end =
        first->isHeading() ? std::find_if(first + 1, all.end(), std::mem_fn(&Episode::isHeading)) : first + 1;
    const Events& story = m_session.log()->story();
    const Situation now = m_session.view().situation();
    const std::span<const Event> events = first->eventsIn(story);
    const std::vector<UnitId> units = unitsIn(events);
    m_units = {units.begin(), units.end()};
    m_row = row;
    m_marks = goMarksOf(now, story, {first, end});
    m_site = {};
    for (const Event& event : events) {
        m_site = m_site.isEmpty() ? siteOf(now, event) : m_site;
    }
    emit changed();
}

void Spotlight::leaveEpisode(int row) {
    if (row == m_row) {
        clear();
    }
}

void Spotlight::reveal() {
    if (!m_site.isEmpty()) {
        m_camera.reveal(m_site.center());
    }
}

void Spotlight::clear() {
    if (!m_units.isEmpty() || m_marks) {
        show({});
    }
}

void Spotlight::pointAt(UnitId tray) {
    if (std::exchange(m_pointed, tray) != tray) {
        emit pointedChanged();
    }
}

} // namespace sandtable
