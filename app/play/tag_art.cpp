#include "play/tag_art.h"

namespace sandtable {

void TagArt::componentComplete() {
    QQuickPaintedItem::componentComplete();
    connect(m_play->session(), &Session::changed, this, &TagArt::readUnit);
    connect(m_play->tags(), &TagPlaces::moved, this, &TagArt::follow);
    connect(this, &TagArt::atChanged, this, &TagArt::follow);
    connect(this, &TagArt::spentChanged, this, [this] { update(); });
    readUnit();
    follow();
}

void TagArt::readUnit() {
    const View& view = m_play->session()->view();
    // An item can outlive its game for a moment.
    if (m_unit < 0 || m_unit >= std::ssize(view.state().units)) {
        return;
    }
    if (const TrayTag tag = tagOf(view.rules(), view.state(), m_unit); std::exchange(m_tag, tag) != tag) {
        update();
    }
}

void TagArt::follow() {
    const Camera& camera = *m_play->camera();
    const QRectF box = m_play->tags()->fromTray(m_unit);
    setPosition(camera.onWholeDots(m_at * camera.scale() + box.topLeft()));
    setSize(box.size());
}

void TagArt::paint(QPainter* painter) { paintTag(*painter, boundingRect(), m_tag, m_spent); }

} // namespace sandtable
