#include "play/camera_input.h"

#include "paint/qt_geometry.h"
#include "play/magnification.h"

namespace sandtable {

CameraInput::CameraInput(QQuickItem* parent) : QQuickItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    setAcceptHoverEvents(true);
}

Point CameraInput::inchesAt(QPointF pixel) const { return fromQt(camera()->toInches(pixel)); }

void CameraInput::componentComplete() {
    QQuickItem::componentComplete();
    tellCamera();
}

void CameraInput::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    tellCamera();
}

void CameraInput::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if (change == ItemDevicePixelRatioHasChanged || change == ItemSceneChange) {
        tellCamera();
    }
}

void CameraInput::tellCamera() {
    if (isComponentComplete() && window() != nullptr && !size().isEmpty()) {
        camera()->setViewport(size(), dotsInAPixelOf(*this));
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
    constexpr int notch = 120;
    // Under Wayland and XWayland Qt takes every wheel for a touchpad, so whole notches outweigh the device.
    const QPoint angle = event->angleDelta();
    const bool wholeNotches = angle.x() == 0 && angle.y() != 0 && angle.y() % notch == 0;
    const bool twoFingers = event->phase() != Qt::NoScrollPhase ||
                            (event->deviceType() == QInputDevice::DeviceType::TouchPad && !wholeNotches);
    if (twoFingers && !event->modifiers().testFlag(Qt::ControlModifier)) {
        const QPointF step = event->pixelDelta().isNull() ? QPointF(angle) / 2 : QPointF(event->pixelDelta());
        camera()->panBy(step.x(), step.y());
    } else {
        camera()->zoomAt(event->position(), std::pow(1.2, 1.0 * angle.y() / notch));
    }
}

} // namespace sandtable
