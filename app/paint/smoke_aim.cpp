#include "paint/smoke_aim.h"

#include "paint/qt_geometry.h"
#include "paint/style.h"

namespace sandtable {

void paintSmokeAim(QPainter& painter, const QTransform& view, const Plan& plan) {
    const double radius = Smoke::radius * view.m11();
    painter.setPen(QPen(plan.refusal ? style::warning : QColor(Qt::white), 2, Qt::DashLine));
    painter.setBrush(QColor(255, 255, 255, plan.refusal ? 40 : 150));
    painter.drawEllipse(view.map(toQt(plan.tray.centre)), radius, radius);
}

} // namespace sandtable
