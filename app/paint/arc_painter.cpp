#include "paint/arc_painter.h"

#include "paint/qt_geometry.h"
#include "paint/style.h"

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
    for (const double aside : {-degrees / 2, degrees / 2}) {
        const Point way = directionOf(tray.facing() + aside);
        for (const QPen& pen : {linePen(QColor(20, 24, 20, 110), 3.2), linePen(style::accent, 1.4)}) {
            painter.setPen(pen);
            painter.drawLine(view.map(toQt(tray.centre + way * tray.radius())),
                             view.map(toQt(tray.centre + way * reach)));
        }
    }
    // A small bow between the two says which side of them is inside. Qt counts sixteenths, anticlockwise from the east.
    const double bow = std::min(reach, tray.radius() + 1.5) * view.m11();
    painter.drawArc(QRectF(centre - QPointF(bow, bow), QSizeF(2 * bow, 2 * bow)),
                    qRound(16 * (90 - tray.facing() - degrees / 2)), qRound(16 * degrees));
}

} // namespace sandtable
