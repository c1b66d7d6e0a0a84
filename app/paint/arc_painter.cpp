#include "paint/arc_painter.h"

#include "paint/qt_geometry.h"
#include "paint/style.h"

#include <QPainterPath>

namespace sandtable {

void paintArcOfFire(QPainter& painter, const Situation& now, const QTransform& view, UnitId unit, const Tray& tray) {
    const double degrees = now.mechanisms().fireArc;
    const std::vector<Weapon>& weapons = now.type(unit).weapons;
    if (degrees >= allRound || weapons.empty()) {
        return;
    }
    const double range = std::ranges::max(weapons, {}, &Weapon::range).range;
    const double reach = std::min(range + tray.depth, norm(now.table().bounds().max));
    const style::PainterGuard guard(painter);
    painter.setClipRect(view.mapRect(toQt(now.table().bounds())));
    const QPointF centre = view.map(toQt(tray.centre));
    const double radius = reach * view.m11();
    QPainterPath fan(centre);
    // Qt counts anticlockwise from the east.
    fan.arcTo(QRectF(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)),
              90 - tray.facing() - degrees / 2, degrees);
    painter.fillPath(fan, QColor(255, 120, 60, 44));
    // The far end is only a guide, since range is measured from edge to edge, so it has no line.
    for (const double aside : {-degrees / 2, degrees / 2}) {
        const Point way = directionOf(tray.facing() + aside);
        for (const QPen& pen : {linePen(QColor(20, 24, 20, 110), 3.6), linePen(QColor(255, 150, 80), 1.8)}) {
            painter.setPen(pen);
            painter.drawLine(view.map(toQt(tray.centre + way * tray.radius())),
                             view.map(toQt(tray.centre + way * reach)));
        }
    }
}

} // namespace sandtable
