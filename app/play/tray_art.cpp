#include "play/tray_art.h"

#include "paint/tray_painter.h"

namespace sandtable {

void TrayArt::componentComplete() {
    QQuickPaintedItem::componentComplete();
    connect(m_session, &Session::changed, this, &TrayArt::readSubject);
    connect(this, &TrayArt::subjectChanged, this, &TrayArt::readSubject);
    connect(this, &TrayArt::spentChanged, this, [this] { update(); });
    readSubject();
}

void TrayArt::readSubject() {
    const Situation now = m_session->view().situation();
    // An item can outlive its game for a moment.
    if (m_unit < 0 || m_unit >= std::ssize(now.state().units)) {
        return;
    }
    const Rules& rules = m_session->view().rules();
    const auto subject = std::tuple(rules.look(now.state(), m_unit), now.unit(m_unit).facing, now.side(m_unit),
                                    tagOf(rules, now.state(), m_unit));
    if (std::tie(m_look, m_facing, m_side, m_tag) != subject) {
        std::tie(m_look, m_facing, m_side, m_tag) = subject;
        update();
    }
}

void TrayArt::paint(QPainter* painter) {
    if (m_showsTag) {
        paintTag(*painter, boundingRect(), m_tag, m_spent);
    } else {
        paintTray(*painter, boundingRect().adjusted(1, 1, -1, -1), m_look, m_side, m_facing);
    }
}

} // namespace sandtable
