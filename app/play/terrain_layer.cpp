#include "play/terrain_layer.h"

#include "paint/terrain_painter.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace sandtable {

TerrainLayer::TerrainLayer(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    m_settling.setSingleShot(true);
    m_settling.setInterval(140);
    connect(&m_settling, &QTimer::timeout, this, &QQuickItem::polish);
}

void TerrainLayer::componentComplete() {
    QQuickItem::componentComplete();
    connect(m_board->camera(), &Camera::moved, this, [this] {
        m_settling.start();
        update();
    });
    polish();
}

TerrainLayer::Sheet TerrainLayer::paintSheet(const QTransform& view, const QRectF& pixels) const {
    const Table& table = m_board->session()->game().rules().table();
    const QRect box = (view.mapRect(framedBounds(table)) & pixels).toAlignedRect().adjusted(-1, -1, 1, 1);
    const double density = window()->effectiveDevicePixelRatio();
    Sheet sheet{QImage(box.size() * density, QImage::Format_ARGB32_Premultiplied),
                view.inverted().mapRect(QRectF(box))};
    sheet.image.fill(Qt::transparent);
    QPainter painter(&sheet.image);
    painter.scale(density, density);
    painter.translate(-box.topLeft());
    paintTerrain(painter, m_board->session()->game().rules().space(), view, sheet.inches);
    return sheet;
}

void TerrainLayer::updatePolish() {
    const Camera& camera = *m_board->camera();
    if (m_sheets[0].image.isNull()) {
        const QTransform whole = QTransform::fromScale(camera.fittingScale(), camera.fittingScale());
        m_sheets[0] = paintSheet(whole, whole.mapRect(framedBounds(m_board->session()->game().rules().table())));
    }
    m_sheets[1] = paintSheet(camera.view(), boundingRect());
    m_repainted = true;
    update();
}

QSGNode* TerrainLayer::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    if (m_sheets[0].image.isNull()) {
        return old;
    }
    QSGNode* root = old;
    if (std::exchange(m_repainted, false) || root == nullptr) {
        delete old;
        root = new QSGNode;
        for (const Sheet& sheet : m_sheets) {
            QSGImageNode* node = window()->createImageNode();
            node->setTexture(window()->createTextureFromImage(sheet.image));
            node->setSourceRect(sheet.image.rect());
            node->setOwnsTexture(true);
            root->appendChildNode(node);
        }
    }
    const QTransform view = m_board->camera()->view();
    for (int i = 0; i < root->childCount(); ++i) {
        static_cast<QSGImageNode*>(root->childAtIndex(i))->setRect(view.mapRect(m_sheets.at(i).inches));
    }
    return root;
}

} // namespace sandtable
