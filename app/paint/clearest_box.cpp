#include "paint/clearest_box.h"

#include <algorithm>
#include <cmath>

namespace sandtable {

double overlapArea(const QRectF& box, const std::vector<QRectF>& others) {
    double total = 0;
    for (const QRectF& other : others) {
        const QRectF shared = box & other;
        total += shared.width() * shared.height();
    }
    return total;
}

QRectF clearestBox(QSizeF size, QPointF centre, const QList<QPointF>& offsets, const std::vector<QRectF>& taken,
                   const QRectF& table) {
    std::vector<QRectF> places;
    for (const QPointF offset : offsets) {
        places.emplace_back(QPointF(), size).moveCenter(centre + offset);
    }
    return *std::ranges::min_element(places, {}, [&](const QRectF& place) {
        return std::round(overlapArea(place, taken) - 3 * overlapArea(place, {table}));
    });
}

} // namespace sandtable
