#include "play/table_input.h"

#include "paint/qt_geometry.h"

#include <QCursor>

namespace sandtable {

TableInput::TableInput(QQuickItem* parent) : QQuickItem(parent) {
    setAcceptedMouseButtons(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton);
    setAcceptHoverEvents(true);
}

Point TableInput::inchesAt(QPointF pixel) const { return fromQt(m_board->camera()->toInches(pixel)); }

void TableInput::componentComplete() {
    QQuickItem::componentComplete();
    geometryChange(boundingRect(), boundingRect());
}

void TableInput::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (m_board != nullptr && !now.isEmpty()) {
        m_board->camera()->setViewport(now.size());
    }
}

bool TableInput::event(QEvent* event) {
    if (const auto* pinch = dynamic_cast<QNativeGestureEvent*>(event);
        pinch != nullptr && pinch->gestureType() == Qt::ZoomNativeGesture) {
        m_board->camera()->zoomAt(pinch->position(), 1 + pinch->value());
        return true;
    }
    return QQuickItem::event(event);
}

void TableInput::mousePressEvent(QMouseEvent* event) {
    if (m_gesture != Gesture::None) {
        if (m_gesture == Gesture::Order && event->button() == Qt::RightButton) {
            m_board->orders()->addWaypoint();
        }
        return;
    }
    m_button = event->button();
    m_pressedAt = m_last = event->position();
    m_dragged = false;
    m_gesture = Gesture::Pan;
    if (m_button == Qt::LeftButton && m_board->instruments()->rulerOn()) {
        m_gesture = Gesture::Measure;
    } else if (m_button == Qt::LeftButton && m_board->orders()->press(inchesAt(m_pressedAt), event->modifiers())) {
        m_gesture = Gesture::Order;
    }
}

void TableInput::mouseMoveEvent(QMouseEvent* event) {
    constexpr double dragThreshold = 4;
    m_dragged = m_dragged || (event->position() - m_pressedAt).manhattanLength() > dragThreshold;
    if (!m_dragged) {
        return;
    }
    const Point at = inchesAt(event->position());
    const QPointF step = event->position() - std::exchange(m_last, event->position());
    if (m_gesture == Gesture::Pan) {
        m_board->camera()->panBy(step.x(), step.y());
    } else if (m_gesture == Gesture::Measure) {
        m_board->instruments()->measure(inchesAt(m_pressedAt), at);
    } else if (m_gesture == Gesture::Order) {
        m_board->orders()->drag(at, event->modifiers());
    }
    m_board->readGround(at);
}

void TableInput::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != m_button) {
        return;
    }
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    if (gesture == Gesture::Order) {
        m_board->orders()->release(inchesAt(event->position()), event->modifiers());
    } else if (gesture == Gesture::Measure && !m_dragged) {
        m_board->orders()->select(unitAt(m_board->session()->view().situation(), inchesAt(event->position())));
    } else if (!m_dragged && m_button == Qt::LeftButton) {
        m_board->orders()->clickGround(inchesAt(event->position()), event->modifiers());
    } else if (!m_dragged && m_button == Qt::RightButton) {
        m_board->orders()->cancel();
    }
}

void TableInput::mouseUngrabEvent() {
    if (std::exchange(m_gesture, Gesture::None) == Gesture::Order) {
        m_board->orders()->cancel();
    }
}

void TableInput::hoverMoveEvent(QHoverEvent* event) {
    // Qt repeats the last hover after every frame, and answering it would ask for another frame.
    const Point at = inchesAt(event->position());
    if (std::exchange(m_hoveredAt, at) == at) {
        return;
    }
    const bool measuring = m_board->instruments()->rulerOn();
    m_board->orders()->hover(measuring ? std::nullopt : std::optional(at), event->modifiers());
    m_board->instruments()->pointAt(at);
    m_board->readGround(at);
    const bool onTray = unitAt(m_board->session()->view().situation(), at) != noUnit;
    const Qt::CursorShape pointing = onTray ? Qt::PointingHandCursor : Qt::ArrowCursor;
    setCursor(measuring ? Qt::CrossCursor : pointing);
}

void TableInput::hoverLeaveEvent(QHoverEvent* event) {
    m_board->orders()->hover(std::nullopt, event->modifiers());
    m_board->readGround(std::nullopt);
}

void TableInput::wheelEvent(QWheelEvent* event) {
    constexpr double notch = 120;
    const bool twoFingers =
        event->phase() != Qt::NoScrollPhase || event->deviceType() == QInputDevice::DeviceType::TouchPad;
    if (twoFingers && !event->modifiers().testFlag(Qt::ControlModifier)) {
        const QPointF step =
            event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : QPointF(event->pixelDelta());
        m_board->camera()->panBy(step.x(), step.y());
    } else {
        m_board->camera()->zoomAt(event->position(), std::pow(1.2, event->angleDelta().y() / notch));
    }
}

} // namespace sandtable
