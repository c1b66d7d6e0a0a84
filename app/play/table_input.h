#pragma once

#include "play/board.h"

#include <QQuickItem>

namespace sandtable {

/// Takes the mouse and trackpad over the table, and hands each gesture to the camera, the ruler or the orders.
class TableInput : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Board* board MEMBER m_board NOTIFY boardChanged REQUIRED)

public:
    explicit TableInput(QQuickItem* parent = nullptr);

signals:
    void boardChanged();

protected:
    bool event(QEvent* event) override;
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Gesture : std::uint8_t { None, Pan, Measure, Order };

    Point inchesAt(QPointF pixel) const;

    Board* m_board = nullptr;
    Gesture m_gesture = Gesture::None;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_pressedAt;
    QPointF m_last;
    Point m_hoveredAt;
    bool m_dragged = false;
};

} // namespace sandtable
