#include "play/tag_places.h"

#include "paint/qt_geometry.h"
#include "paint/tray_boxes.h"
#include "paint/tray_tags.h"

namespace sandtable {

TagPlaces::TagPlaces(const Session& session, const Camera& camera) : m_session(session), m_camera(camera) {
    connect(&session, &Session::changed, this, &TagPlaces::place);
    connect(&camera, &Camera::zoomed, this, &TagPlaces::moved);
    connect(&camera, &Camera::settled, this, [this] {
        if (m_session.hasGame() && m_camera.scale() != m_placedScale) {
            place();
        }
    });
}

void TagPlaces::place() {
    const View& view = m_session.view();
    m_placedScale = m_camera.scale();
    m_boxes = placeTags(view.rules(), view.state(), m_placedScale);
    m_reaches.clear();
    for (const UnitId id : view.situation().unitIds()) {
        const QSizeF half = toQt(view.situation().tray(id).bounds()).size() / 2;
        const QPointF offset = m_boxes[id].center() / m_placedScale;
        m_reaches.emplace_back(std::clamp(offset.x(), -half.width(), half.width()),
                               std::clamp(offset.y(), -half.height(), half.height()));
    }
    emit moved();
}

QRectF TagPlaces::fromTray(UnitId id) const {
    if (id < 0 || id >= std::ssize(m_boxes)) {
        return {};
    }
    return m_boxes[id].translated(m_reaches[id] * (m_camera.scale() - m_placedScale));
}

QRectF TagPlaces::inView(UnitId id) const {
    return fromTray(id).translated(m_camera.view().map(toQt(m_session.view().situation().tray(id).centre)));
}

std::vector<QRectF> TagPlaces::allInView() const {
    const Situation now = m_session.view().situation();
    std::vector<QRectF> boxes;
    for (const UnitId id : now.unitIds()) {
        if (isDrawn(now, id)) {
            boxes.push_back(inView(id));
        }
    }
    return boxes;
}

} // namespace sandtable
