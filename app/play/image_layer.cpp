#include "play/image_layer.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace sandtable {

namespace {
/// It keeps the node of each image that stays, so that only what has changed is drawn again. The software renderer
/// would misplace a child that was added to a plain node.
struct ImageNodes : QSGTransformNode {
    std::map<qint64, QSGImageNode*> byImage;
};
} // namespace

void ImageLayer::componentComplete() {
    QQuickItem::componentComplete();
    connect(camera(), &Camera::moved, this, &QQuickItem::update);
}

QSGNode* ImageLayer::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    auto* root = old != nullptr ? static_cast<ImageNodes*>(old) : new ImageNodes;
    const TableImages wanted = images();
    std::map<qint64, QSGImageNode*> unwanted = std::exchange(root->byImage, {});
    for (const TableImage& each : wanted) {
        root->byImage.insert(unwanted.extract(each.image.cacheKey()));
    }
    for (const auto& [key, node] : unwanted) {
        delete node;
    }

    const double density = camera()->dotsInAPixel();
    const QTransform view = camera()->viewInDots();
    QSGNode* next = root->firstChild();
    for (const TableImage& each : wanted) {
        QSGImageNode*& node = root->byImage[each.image.cacheKey()];
        if (node == nullptr) {
            node = window()->createImageNode();
            node->setTexture(window()->createTextureFromImage(each.image));
            node->setSourceRect(each.image.rect());
            node->setOwnsTexture(true);
        }
        const QRect dots = each.dotsIn(view);
        if (const QRectF place(QPointF(dots.topLeft()) / density, QSizeF(dots.size()) / density);
            node->rect() != place) {
            node->setRect(place);
        }
        if (node == next) {
            next = next->nextSibling();
            continue;
        }
        if (node->parent() != nullptr) {
            root->removeChildNode(node);
        }
        next != nullptr ? root->insertChildNodeBefore(node, next) : root->appendChildNode(node);
    }
    return root;
}

} // namespace sandtable
