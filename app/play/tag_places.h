#pragma once

#include "play/camera.h"
#include "play/session.h"

namespace sandtable {

/// Where each unit's tag is. They are placed when the game changes or a zoom settles, and meanwhile keep to their sides
/// of the trays.
class TagPlaces : public QObject {
    Q_OBJECT

public:
    TagPlaces(const Session& session, const Camera& camera);

    /// In pixels from the middle of the unit's tray.
    QRectF fromTray(UnitId id) const;
    /// In the view's pixels.
    QRectF inView(UnitId id) const;
    /// Of those that are shown.
    std::vector<QRectF> allInView() const;

signals:
    void moved();

private:
    void place();

    const Session& m_session;
    const Camera& m_camera;
    double m_placedScale = 0;
    std::vector<QRectF> m_boxes;
    /// The part of each box's offset that grows with its tray, in inches.
    std::vector<QPointF> m_reaches;
};

} // namespace sandtable
