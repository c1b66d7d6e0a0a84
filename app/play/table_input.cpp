#include "play/table_input.h"

#include <QCursor>

namespace sandtable {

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

} // namespace sandtable
