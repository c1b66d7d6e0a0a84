#include "play/terrain_layer.h"

#include "paint/terrain_painter.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace sandtable {

namespace {
/// The sheet is opaque, so that the software renderer neither blends it nor draws what lies under it.
Sheet paintSheet(const Space& space, const QTransform& view, const QRectF& pixels, double density, QColor backdrop) {
    const QRect box = (view.mapRect(framedBounds(space.table())) & pixels).toAlignedRect().adjusted(-1, -1, 1, 1);
    Sheet sheet = Sheet::painted(view, box, density, [&](QPainter& painter) {
        painter.fillRect(box.adjusted(-1, -1, 1, 1), backdrop);
        paintTerrain(painter, space, view, view.inverted().mapRect(QRectF(box)));
    });
    sheet.image.reinterpretAsFormat(QImage::Format_RGB32);
    return sheet;
}
} // namespace

TerrainLayer::TerrainLayer(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    m_painter.setMaxThreadCount(1);
}

void TerrainLayer::componentComplete() {
    QQuickItem::componentComplete();
    connect(m_board->camera(), &Camera::moved, this, &QQuickItem::update);
    connect(m_board->camera(), &Camera::settled, this, &QQuickItem::polish);
    polish();
}

void TerrainLayer::updatePolish() {
    if (!m_sheets[0].image.isNull()) {
        sharpen();
        return;
    }
    // The first frame waits, having nothing else to show.
    const Camera& camera = *m_board->camera();
    const Space& space = m_board->session()->view().rules().space();
    const double density = window()->effectiveDevicePixelRatio();
    const QTransform whole = QTransform::fromScale(camera.fittingScale(), camera.fittingScale());
    m_sheets[0] = paintSheet(space, whole, whole.mapRect(framedBounds(space.table())), density, window()->color());
    show(paintSheet(space, camera.view(), boundingRect(), density, window()->color()));
}

void TerrainLayer::sharpen() {
    m_painter.clear();
    m_painter.start([this, rules = m_board->session()->view().sharedRules(), view = m_board->camera()->view(),
                     pixels = boundingRect(), density = window()->effectiveDevicePixelRatio(),
                     backdrop = window()->color()] {
        const Sheet sheet = paintSheet(rules->space(), view, pixels, density, backdrop);
        QMetaObject::invokeMethod(this, [this, sheet] { show(sheet); });
    });
}

void TerrainLayer::show(Sheet sheet) {
    m_sheets[1] = std::move(sheet);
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
            root->appendChildNode(sheet.makeNode(*window()));
        }
    }
    const QTransform view = m_board->camera()->view();
    for (int i = 0; i < root->childCount(); ++i) {
        static_cast<QSGImageNode*>(root->childAtIndex(i))->setRect(view.mapRect(m_sheets.at(i).inches));
    }
    return root;
}

} // namespace sandtable
