#pragma once

#include "play/camera.h"
#include "play/table_image.h"

#include <QQuickItem>

namespace sandtable {

/// Something painted over the table, again at each `polish`. Like the terrain, it is slid and stretched until a gesture
/// settles.
class PaintedLayer : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit PaintedLayer(QQuickItem* parent = nullptr) : QQuickItem(parent) { setFlag(ItemHasContents); }

protected:
    virtual Camera* camera() const = 0;
    /// In the camera's pixels.
    virtual void paint(QPainter& painter) const = 0;

    void componentComplete() override;
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    TableImage m_image;
    bool m_repainted = false;
};

} // namespace sandtable
