#pragma once

#include "play/camera_input.h"
#include "play/play_screen_model.h"

namespace sandtable {

/// Takes the mouse and trackpad over the table, and hands each gesture to the camera, the ruler, the selection or the
/// orders.
class TableInput : public sandtable::CameraInput {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::PlayScreenModel* play MEMBER m_play NOTIFY playChanged REQUIRED)

public:
    using CameraInput::CameraInput;

signals:
    void playChanged();

protected:
    Camera* camera() const override { return m_play->camera(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;

private:
    enum class DragUse : std::uint8_t { None, Pan, Measure, Order, Box };

    PlayScreenModel* m_play = nullptr;
    DragUse m_dragUse = DragUse::None;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_pressedAt;
    QPointF m_last;
    Point m_hoveredAt;
    bool m_dragged = false;
};

} // namespace sandtable
