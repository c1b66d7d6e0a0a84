#include "play/painted_layer.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace sandtable {

void PaintedLayer::componentComplete() {
    QQuickItem::componentComplete();
    connect(camera(), &Camera::moved, this, &QQuickItem::update);
    connect(camera(), &Camera::settled, this, &QQuickItem::polish);
    polish();
}

void PaintedLayer::updatePolish() {
    m_image = TableImage::painted(camera()->view(), boundingRect().toAlignedRect(),
                                  window()->effectiveDevicePixelRatio(), [this](QPainter& painter) { paint(painter); })
                  .trimmed();
    m_repainted = true;
    update();
}

QSGNode* PaintedLayer::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    auto* node = static_cast<QSGImageNode*>(old);
    if (std::exchange(m_repainted, false) || node == nullptr) {
        delete node;
        node = m_image.image.isNull() ? nullptr : m_image.makeNode(*window());
    }
    if (node != nullptr) {
        node->setRect(camera()->view().mapRect(m_image.inches));
    }
    return node;
}

} // namespace sandtable
