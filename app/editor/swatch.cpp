#include "editor/swatch.h"

#include "paint/qt_geometry.h"
#include "paint/terrain_painter.h"
#include "paint/tray_painter.h"

namespace sandtable {

void Swatch::componentComplete() {
    QQuickPaintedItem::componentComplete();
    connect(this, &Swatch::subjectChanged, this, [this] { update(); });
    connect(m_designer, &Designer::typesChanged, this, [this] { update(); });
}

void Swatch::paint(QPainter* painter) {
    const design::TypeSamples& catalogue = m_designer->typeSamples();
    const std::vector<UnitType>& types = m_designer->draft().scenario().rules.unitTypes;
    painter->setRenderHint(QPainter::Antialiasing);
    if (m_side < 0) {
        const double scale = height() / 3.8;
        const QPointF origin = boundingRect().center() - toQt(design::TypeSamples::placeOf(m_type)) * scale;
        const QTransform view(scale, 0, 0, scale, origin.x(), origin.y());
        paintTerrain(*painter, catalogue.ground(), view, view.inverted().mapRect(boundingRect()));
    } else if (m_type < std::ssize(types)) {
        QRectF box(
            {}, QSizeF(types[m_type].frontage, types[m_type].depth).scaled(size() - QSizeF(6, 6), Qt::KeepAspectRatio));
        box.moveCenter(boundingRect().center());
        paintTray(*painter, box, catalogue.lookOf(m_type), static_cast<Side>(m_side), 0);
    }
}

} // namespace sandtable
