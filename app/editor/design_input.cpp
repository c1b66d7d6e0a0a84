#include "editor/design_input.h"

#include <QCursor>

namespace sandtable {

void DesignInput::dragUnit(QPointF scenePoint, bool dropped) {
    Tools& tools = *m_design->tools();
    const QPointF pixel = mapFromScene(scenePoint);
    if (!contains(pixel)) {
        tools.leave();
    } else if (dropped) {
        tools.drop(inchesAt(pixel));
    } else {
        tools.follow(inchesAt(pixel), {});
    }
}

void DesignInput::mousePressEvent(QMouseEvent* event) {
    if (m_button != Qt::NoButton) {
        return;
    }
    m_button = event->button();
    m_pressedAt = m_last = event->position();
    m_dragged = false;
    if (m_button == Qt::LeftButton) {
        m_design->tools()->press(inchesAt(m_pressedAt), event->modifiers());
    }
}

void DesignInput::mouseMoveEvent(QMouseEvent* event) {
    m_dragged = m_dragged || (event->position() - m_pressedAt).manhattanLength() > dragThreshold;
    if (m_dragged && m_button == Qt::LeftButton) {
        m_design->tools()->follow(inchesAt(event->position()), event->modifiers());
    } else if (m_dragged) {
        const QPointF step = event->position() - std::exchange(m_last, event->position());
        camera()->panBy(step.x(), step.y());
    }
}

void DesignInput::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != m_button) {
        return;
    }
    m_button = Qt::NoButton;
    if (event->button() == Qt::LeftButton) {
        m_design->tools()->release(inchesAt(event->position()), event->modifiers(), m_dragged);
    } else if (!m_dragged && event->button() == Qt::RightButton) {
        m_design->tools()->secondaryClick(inchesAt(event->position()), false);
    }
}

void DesignInput::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_design->tools()->secondaryClick(inchesAt(event->position()), true);
    }
}

void DesignInput::mouseUngrabEvent() {
    if (std::exchange(m_button, Qt::NoButton) == Qt::LeftButton) {
        m_design->tools()->cancel();
    }
}

void DesignInput::hoverMoveEvent(QHoverEvent* event) {
    // Qt repeats the last hover after every frame, and answering it would ask for another frame.
    const Point at = inchesAt(event->position());
    if (std::exchange(m_hoveredAt, at) != at && m_button == Qt::NoButton) {
        m_design->tools()->follow(at, event->modifiers());
        setCursor(m_design->tools()->tool() == Tools::Tool::Select ? Qt::ArrowCursor : Qt::CrossCursor);
    }
}

void DesignInput::hoverLeaveEvent(QHoverEvent* /*event*/) { m_design->tools()->leave(); }

} // namespace sandtable
