#include "play/tray_art.h"

#include "paint/qt_geometry.h"

namespace sandtable {

void TrayArt::componentComplete() {
    QQuickPaintedItem::componentComplete();
    connect(m_session, &Session::changed, this, &TrayArt::readSubject);
    connect(this, &TrayArt::subjectChanged, this, &TrayArt::readSubject);
    readSubject();
}

void TrayArt::readSubject() {
    const Situation now = m_session->game().situation();
    // An item can outlive its game for a moment.
    if (m_unit < 0 || m_unit >= std::ssize(now.state().units)) {
        return;
    }
    const auto subject = std::tuple(toQt(now.type(m_unit).art), now.side(m_unit), tagOf(now, m_unit));
    if (std::tie(m_art, m_side, m_tag) != subject) {
        std::tie(m_art, m_side, m_tag) = subject;
        update();
    }
}

void TrayArt::paint(QPainter* painter) {
    if (m_showsTag) {
        paintTag(*painter, {}, m_tag);
    } else if (!m_art.isEmpty()) {
        paintTray(*painter, boundingRect().adjusted(1, 1, -1, -1), m_art, m_side);
    }
}

} // namespace sandtable
