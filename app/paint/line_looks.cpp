#include "paint/patch_art.h"
#include "paint/qt_geometry.h"

#include <map>

namespace sandtable {

namespace {
void drawAcross(QPainter& painter, Point at, Point direction, double half) {
    painter.drawLine(toQt(at - direction * half), toQt(at + direction * half));
}

void paintRoad(const PatchCanvas& canvas) {
    canvas.fill(QColor(0xd4, 0xbe, 0x94));
    canvas.strokeLines(linePen(QColor(0xe0, 0xcd, 0xa5), 0.62));
    canvas.strokeLines(linePen(QColor(0xd9, 0xc5, 0x9c), 0.14));
    canvas.edge(QColor(0x96, 0x7d, 0x55), 0.06);
}

void paintStream(const PatchCanvas& canvas) {
    canvas.fill(QColor(0x6c, 0xa2, 0xbc));
    canvas.strokeLines(linePen(QColor(0x92, 0xc0, 0xd3), 0.4));
    canvas.edge(QColor(0x6e, 0x83, 0x54), 0.06);
}

void paintWall(const PatchCanvas& canvas) {
    canvas.painter.fillPath(canvas.outline.translated(0.07, 0.09), QColor(30, 35, 20, 90));
    canvas.fill(QColor(0xa6, 0xa2, 0x98));
    canvas.along(0.27, [&](Point at, Point direction, Random& random) {
        canvas.painter.setPen(
            QPen(QColor(0xc2, 0xbe, 0xb2).darker(96 + random.below(26)), 0.22, Qt::SolidLine, Qt::FlatCap));
        drawAcross(canvas.painter, at, rightOf(direction), 0.5);
    });
    canvas.edge(QColor(0x62, 0x5f, 0x58), 0.04);
}

void paintHedge(const PatchCanvas& canvas) {
    canvas.painter.fillPath(canvas.outline.translated(0.07, 0.09), QColor(20, 40, 20, 80));
    canvas.fill(QColor(0x35, 0x5c, 0x31));
    canvas.edge(QColor(0x2b, 0x4a, 0x28), 0.04);
    canvas.along(0.24, [&](Point at, Point, Random& random) {
        if (canvas.hasRoom(at, 0.05)) {
            paintBush(canvas.painter, at, random.between(0.17, 0.22), random);
        }
    });
}

void paintTrench(const PatchCanvas& canvas) {
    canvas.fill(QColor(0xa3, 0x89, 0x5e));
    canvas.painter.strokePath(canvas.outline, dashedPen(QColor(0xcb, 0xb9, 0x8c), 0.32, 0.26, 0.05));
    // The traverses: a fire trench is dug in bays, never straight.
    std::optional<Point> last;
    int bay = 0;
    canvas.painter.setPen(linePen(QColor(0x4d, 0x3b, 0x28), 0.2));
    canvas.along(0.36, [&](Point at, Point direction, Random&) {
        const Point next = at + rightOf(direction) * (bay++ / 2 % 2 == 0 ? 0.13 : -0.13);
        if (last && distance(*last, next) < 0.7) {
            canvas.painter.drawLine(toQt(*last), toQt(next));
        }
        last = next;
    });
    canvas.edge(QColor(0x6b, 0x56, 0x38), 0.05);
}

void paintWire(const PatchCanvas& canvas) {
    canvas.fill(QColor(110, 100, 70, 70));
    canvas.painter.setBrush(Qt::NoBrush);
    canvas.painter.setPen(linePen(QColor(0x4b, 0x4d, 0x50), 0.028));
    canvas.along(0.19, [&](Point at, Point, Random&) { canvas.painter.drawEllipse(toQt(at), 0.17, 0.17); });
    canvas.painter.setPen(linePen(QColor(0x4a, 0x36, 0x22), 0.07));
    canvas.along(1, [&](Point at, Point direction, Random&) {
        drawAcross(canvas.painter, at, direction + rightOf(direction), 0.18);
        drawAcross(canvas.painter, at, direction - rightOf(direction), 0.18);
    });
    canvas.edge(QColor(70, 65, 50, 110), 0.025);
}
} // namespace

bool paintLineLook(const PatchCanvas& canvas, std::string_view look) {
    static const std::map<std::string_view, void (*)(const PatchCanvas&)> looks{
        {"road", paintRoad},   {"stream", paintStream}, {"wall", paintWall},
        {"hedge", paintHedge}, {"trench", paintTrench}, {"wire", paintWire}};
    const auto found = looks.find(look);
    if (found != looks.end()) {
        found->second(canvas);
    }
    return found != looks.end();
}

} // namespace sandtable
