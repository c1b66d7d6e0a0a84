#include "paint/qt_geometry.h"

namespace sandtable {

QPolygonF polygonOf(const Path& points) {
    QPolygonF polygon;
    for (const Point p : points) {
        polygon << toQt(p);
    }
    return polygon;
}

QPainterPath painterPathOf(const Region& region) {
    QPainterPath path;
    forEachRing(region, [&](const Ring& ring) {
        path.addPolygon(polygonOf(ring));
        path.closeSubpath();
    });
    return path;
}

QPen linePen(const QColor& colour, double width) { return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin}; }

QPen dashedPen(const QColor& colour, double width, double dash, double space) {
    QPen pen(colour, width, Qt::CustomDashLine, Qt::FlatCap, Qt::RoundJoin);
    pen.setDashPattern({dash / width, space / width});
    return pen;
}

void strokeCased(QPainter& painter, const QPainterPath& path, const QPen& pen) {
    painter.strokePath(path, linePen(QColor(18, 20, 22, 150), pen.widthF() + 2));
    painter.strokePath(path, pen);
}

} // namespace sandtable
