#include "paint/room.h"

#include "paint/qt_geometry.h"

namespace sandtable {

bool isDrawn(const Situation& now, UnitId id) {
    if (now.unit(id).place != Place::Hidden) {
        return now.onTable(id);
    }
    const std::optional<UnitState>& last = now.state().sightings[id].last;
    return last && last->place == Place::Table;
}

double opacityOf(const Situation& now, UnitId id) {
    if (now.onTable(id)) {
        return 1;
    }
    return isDrawn(now, id) ? 0.42 : 0;
}

QRectF scaled(const Box& box, double pixelsPerInch) {
    return toQt(Box{box.min * pixelsPerInch, box.max * pixelsPerInch});
}

std::vector<QRectF> trayBoxes(const Situation& now, double pixelsPerInch) {
    std::vector<QRectF> boxes;
    for (const UnitId id : now.unitIds()) {
        if (isDrawn(now, id)) {
            boxes.push_back(scaled(now.tray(id).bounds(), pixelsPerInch));
        }
    }
    return boxes;
}

double covered(const QRectF& box, const std::vector<QRectF>& others) {
    double total = 0;
    for (const QRectF& other : others) {
        const QRectF shared = box & other;
        total += shared.width() * shared.height();
    }
    return total;
}

QRectF clearest(QSizeF size, QPointF centre, const QList<QPointF>& offsets, const std::vector<QRectF>& taken,
                const QRectF& table) {
    std::vector<QRectF> places;
    for (const QPointF offset : offsets) {
        places.emplace_back(QPointF(), size).moveCenter(centre + offset);
    }
    return *std::ranges::min_element(places, {}, [&](const QRectF& place) {
        return std::round(covered(place, taken) - 3 * covered(place, {table}));
    });
}

} // namespace sandtable
