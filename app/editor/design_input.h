#pragma once

#include "editor/design_screen_model.h"
#include "play/camera_input.h"

namespace sandtable {

/// Takes the mouse over the designer's table: the left button is the tool's, and the others pan.
class DesignInput : public sandtable::CameraInput {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::DesignScreenModel* design MEMBER m_design NOTIFY designChanged REQUIRED)

public:
    using CameraInput::CameraInput;

    /// For a unit that is dragged from the palette, to a point in the scene.
    Q_INVOKABLE void dragUnit(QPointF scenePoint, bool dropped);

signals:
    void designChanged();

protected:
    Camera* camera() const override { return m_design->camera(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;

private:
    DesignScreenModel* m_design = nullptr;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_pressedAt;
    QPointF m_last;
    Point m_hoveredAt;
    bool m_dragged = false;
};

} // namespace sandtable
