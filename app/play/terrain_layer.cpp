#include "play/terrain_layer.h"

#include "paint/terrain_painter.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace sandtable {

namespace {
/// The image is opaque, so that the software renderer neither blends it nor draws what lies under it.
TableImage paintPart(const Space& space, const QTransform& view, const QRectF& pixels, double density,
                     QColor backdrop) {
    const QRect box = (view.mapRect(framedBounds(space.table())) & pixels).toAlignedRect().adjusted(-1, -1, 1, 1);
    TableImage part = TableImage::painted(view, box, density, [&](QPainter& painter) {
        painter.fillRect(box.adjusted(-1, -1, 1, 1), backdrop);
        paintTerrain(painter, space, view, view.inverted().mapRect(QRectF(box)));
    });
    part.image.reinterpretAsFormat(QImage::Format_RGB32);
    return part;
}

TableImage paintWhole(const Space& space, double scale, double density, QColor backdrop) {
    const QTransform whole = QTransform::fromScale(scale, scale);
    return paintPart(space, whole, whole.mapRect(framedBounds(space.table())), density, backdrop);
}
} // namespace

TerrainLayer::TerrainLayer(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    m_painter.setMaxThreadCount(1);
}

void TerrainLayer::componentComplete() {
    QQuickItem::componentComplete();
    connect(m_camera, &Camera::moved, this, &QQuickItem::update);
    connect(m_camera, &Camera::settled, this, &QQuickItem::polish);
    connect(m_camera, &Camera::spaceChanged, this, [this](bool resized) {
        m_images[0] = resized ? TableImage() : m_images[0];
        polish();
    });
    polish();
}

void TerrainLayer::updatePolish() {
    if (!m_images[0].image.isNull()) {
        sharpen();
        return;
    }
    // The first frame waits, having nothing else to show.
    m_whole = m_camera->space();
    const double density = window()->effectiveDevicePixelRatio();
    show(0, paintWhole(*m_whole, m_camera->fittingScale(), density, window()->color()));
    show(1, paintPart(*m_whole, m_camera->view(), boundingRect(), density, window()->color()));
}

void TerrainLayer::sharpen() {
    m_painter.clear();
    m_painter.start([this, space = m_camera->space(), whole = m_whole, view = m_camera->view(),
                     scale = m_camera->fittingScale(), pixels = boundingRect(),
                     density = window()->effectiveDevicePixelRatio(), backdrop = window()->color()] {
        const auto deliver = [&](int which, const TableImage& part) {
            QMetaObject::invokeMethod(this, [this, space, which, part] {
                if (space == m_camera->space()) {
                    m_whole = which == 0 ? space : m_whole;
                    show(which, part);
                }
            });
        };
        deliver(1, paintPart(*space, view, pixels, density, backdrop));
        if (whole != space) {
            deliver(0, paintWhole(*space, scale, density, backdrop));
        }
    });
}

void TerrainLayer::show(int which, TableImage part) {
    m_images.at(which) = std::move(part);
    m_repainted = true;
    update();
}

QSGNode* TerrainLayer::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    if (m_images[0].image.isNull()) {
        return old;
    }
    QSGNode* root = old;
    if (std::exchange(m_repainted, false) || root == nullptr) {
        delete old;
        root = new QSGNode;
        for (const TableImage& part : m_images) {
            root->appendChildNode(part.makeNode(*window()));
        }
    }
    const QTransform view = m_camera->view();
    for (int i = 0; i < root->childCount(); ++i) {
        static_cast<QSGImageNode*>(root->childAtIndex(i))->setRect(view.mapRect(m_images.at(i).inches));
    }
    return root;
}

} // namespace sandtable
