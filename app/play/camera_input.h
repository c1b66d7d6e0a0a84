#pragma once

#include "play/camera.h"

#include <QQuickItem>

namespace sandtable {

/// The part of taking input over a table that is the camera's: the wheel, the trackpad and the size of the view.
class CameraInput : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit CameraInput(QQuickItem* parent = nullptr);

protected:
    /// Pixels that the pointer must go for a click to become a drag.
    static constexpr double dragThreshold = 4;

    virtual Camera* camera() const = 0;
    Point inchesAt(QPointF pixel) const;

    bool event(QEvent* event) override;
    void componentComplete() override;
    void updatePolish() override { tellCamera(); }
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void tellCamera();
};

} // namespace sandtable
