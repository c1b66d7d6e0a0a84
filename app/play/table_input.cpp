#include "play/table_input.h"

#include <QCursor>

namespace sandtable {

void TableInput::mousePressEvent(QMouseEvent* event) {
    if (m_dragUse != DragUse::None) {
        if (m_dragUse == DragUse::Order && event->button() == Qt::RightButton) {
            m_play->order()->addWaypoint();
        }
        return;
    }
    m_button = event->button();
    m_pressedAt = m_last = event->position();
    m_dragged = false;
    m_dragUse = DragUse::Pan;
    if (m_button == Qt::LeftButton && m_play->instruments()->rulerOn()) {
        m_dragUse = DragUse::Measure;
    } else if (m_button == Qt::LeftButton && m_play->pointer()->press(inchesAt(m_pressedAt), event->modifiers())) {
        m_dragUse = DragUse::Order;
    } else if (m_button == Qt::LeftButton && m_play->selection()->mayBox() &&
               !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        m_dragUse = DragUse::Box;
    }
}

void TableInput::mouseMoveEvent(QMouseEvent* event) {
    m_dragged = m_dragged || (event->position() - m_pressedAt).manhattanLength() > dragThreshold;
    if (!m_dragged) {
        return;
    }
    const Point at = inchesAt(event->position());
    const QPointF step = event->position() - std::exchange(m_last, event->position());
    if (m_dragUse == DragUse::Pan) {
        m_play->camera()->panBy(step.x(), step.y());
    } else if (m_dragUse == DragUse::Measure) {
        m_play->instruments()->measure(inchesAt(m_pressedAt), at);
    } else if (m_dragUse == DragUse::Order) {
        m_play->pointer()->drag(at, event->modifiers());
    } else if (m_dragUse == DragUse::Box) {
        m_play->selection()->stretchBox(inchesAt(m_pressedAt), at);
    }
    m_play->readGround(at);
}

void TableInput::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != m_button) {
        return;
    }
    const DragUse use = std::exchange(m_dragUse, DragUse::None);
    if (use == DragUse::Order) {
        m_play->pointer()->release(inchesAt(event->position()), event->modifiers());
    } else if (use == DragUse::Box && m_dragged) {
        m_play->selection()->selectBox();
    } else if (use == DragUse::Measure && !m_dragged) {
        m_play->selection()->select(unitAt(m_play->session()->view().situation(), inchesAt(event->position())));
    } else if (!m_dragged && m_button == Qt::LeftButton) {
        m_play->pointer()->clickGround(inchesAt(event->position()), event->modifiers());
    } else if (!m_dragged && m_button == Qt::RightButton) {
        m_play->order()->cancel();
    }
}

void TableInput::mouseUngrabEvent() {
    m_play->selection()->dropBox();
    if (std::exchange(m_dragUse, DragUse::None) == DragUse::Order) {
        m_play->order()->cancel();
    }
}

void TableInput::hoverMoveEvent(QHoverEvent* event) {
    // Qt repeats the last hover after every frame, and answering it would ask for another frame.
    const Point at = inchesAt(event->position());
    const bool still = std::exchange(m_last, event->position()) == event->position();
    if (std::exchange(m_hoveredAt, at) == at) {
        return;
    }
    const bool measuring = m_play->instruments()->rulerOn();
    // A pointer at rest must not take the plan from the arrow keys, even if the table slides under it.
    const bool steering = still && m_play->order()->mode() == PlannedOrder::Mode::Plotting;
    m_play->pointer()->hover(measuring || steering ? std::nullopt : std::optional(at), event->modifiers());
    m_play->instruments()->pointAt(at);
    m_play->readGround(at);
    const bool onTray = unitAt(m_play->session()->view().situation(), at) != noUnit;
    const Qt::CursorShape pointing = onTray ? Qt::PointingHandCursor : Qt::ArrowCursor;
    setCursor(measuring ? Qt::CrossCursor : pointing);
}

void TableInput::hoverLeaveEvent(QHoverEvent* event) {
    m_play->pointer()->hover(std::nullopt, event->modifiers());
    m_play->readGround(std::nullopt);
}

} // namespace sandtable
