#pragma once

#include "play/board.h"
#include "play/camera_input.h"

namespace sandtable {

/// Takes the mouse and trackpad over the table, and hands each gesture to the camera, the ruler or the orders.
class TableInput : public sandtable::CameraInput {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Board* board MEMBER m_board NOTIFY boardChanged REQUIRED)

public:
    using CameraInput::CameraInput;

signals:
    void boardChanged();

protected:
    Camera* camera() const override { return m_board->camera(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;

private:
    enum class Gesture : std::uint8_t { None, Pan, Measure, Order };

    Board* m_board = nullptr;
    Gesture m_gesture = Gesture::None;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_pressedAt;
    QPointF m_last;
    Point m_hoveredAt;
    bool m_dragged = false;
};

} // namespace sandtable
