#include "play/camera_input.h"

#include "paint/qt_geometry.h"

namespace sandtable {

CameraInput::CameraInput(QQuickItem* parent) : QQuickItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    setAcceptHoverEvents(true);
}

Point CameraInput::inchesAt(QPointF pixel) const { return fromQt(camera()->toInches(pixel)); }

void CameraInput::componentComplete() {
    QQuickItem::componentComplete();
    geometryChange(boundingRect(), boundingRect());
}

void CameraInput::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (isComponentComplete() && !now.isEmpty()) {
        camera()->setViewport(now.size());
    }
}

bool CameraInput::event(QEvent* event) {
    if (const auto* pinch = dynamic_cast<QNativeGestureEvent*>(event);
        pinch != nullptr && pinch->gestureType() == Qt::ZoomNativeGesture) {
        camera()->zoomAt(pinch->position(), 1 + pinch->value());
        return true;
    }
    return QQuickItem::event(event);
}

void CameraInput::wheelEvent(QWheelEvent* event) {
    constexpr double notch = 120;
    const bool twoFingers =
        event->phase() != Qt::NoScrollPhase || event->deviceType() == QInputDevice::DeviceType::TouchPad;
    if (twoFingers && !event->modifiers().testFlag(Qt::ControlModifier)) {
        const QPointF step =
            event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : QPointF(event->pixelDelta());
        camera()->panBy(step.x(), step.y());
    } else {
        camera()->zoomAt(event->position(), std::pow(1.2, event->angleDelta().y() / notch));
    }
}

} // namespace sandtable
