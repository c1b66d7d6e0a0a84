#include "paint/weather.h"

#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "scenery/cotton_wool.h"

namespace sandtable {

void paintDusk(QPainter& painter, const Situation& now, const QTransform& view) {
    // Some rule sets have no limit by day.
    constexpr double fullDay = 36;
    if (now.spotting() < now.numbers().spotting) {
        const double left = std::min(1.0, now.spotting() / std::min(now.numbers().spotting, fullDay));
        painter.fillRect(view.mapRect(toQt(now.table().bounds())),
                         style::faded({0x0e, 0x16, 0x40}, std::lerp(0.52, 0.26, left)));
    }
}

void paintSmokeScreens(QPainter& painter, const Situation& now, const QTransform& view) {
    const style::PainterGuard guard(painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const double radius = Smoke::radius * view.m11();
    for (const Smoke& smoke : now.state().smoke) {
        const QRectF box = view.mapRect(toQt(Box{smoke.at, smoke.at}.grown(models::cottonWoolReach * Smoke::radius)));
        painter.drawImage(box, models::cottonWool(smoke.at, box.width() * painter.deviceTransform().m11()));
    }
    for (const Smoke& smoke : now.state().smoke) {
        QPainterPath circle;
        circle.addEllipse(view.map(toQt(smoke.at)), radius, radius);
        painter.strokePath(circle, QPen(QColor(30, 32, 36, 130), 2.4));
        painter.strokePath(circle, dashedPen(Qt::white, 1.3, 3, 3));
    }
}

} // namespace sandtable
