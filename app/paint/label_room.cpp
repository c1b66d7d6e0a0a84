#include "paint/label_room.h"

#include "paint/qt_geometry.h"
#include "paint/tray_boxes.h"

namespace sandtable {

namespace {
constexpr double barred = std::numeric_limits<double>::infinity();
/// A tray's rim is drawn outside it.
constexpr double rimPixels = 3;
constexpr double labelGap = 2;
constexpr double ringPitch = 15;

Tray trayOver(const QRectF& box) { return {fromQt(box.center()), {0, -1}, box.width(), box.height()}; }

double halfWidthAlong(const Tray& tray, Point axis) {
    return (std::abs(dot(tray.ahead, axis)) * tray.depth + std::abs(dot(rightOf(tray.ahead), axis)) * tray.frontage) /
           2;
}

/// How far one must go from the other's centre, that way, for the two to part.
double runToPart(const Tray& moving, const Tray& fixed, Point way) {
    double least = barred;
    for (const Point axis : {moving.ahead, rightOf(moving.ahead), fixed.ahead, rightOf(fixed.ahead)}) {
        if (const double rate = std::abs(dot(way, axis)); rate > tolerance) {
            least = std::min(least, (halfWidthAlong(moving, axis) + halfWidthAlong(fixed, axis)) / rate);
        }
    }
    return least;
}

QRectF boxAbout(QPointF centre, QSizeF size) {
    return {QPointF((centre - QPointF(size.width(), size.height()) / 2).toPoint()), size};
}

/// The point of the label's middle line that is nearest to its tray.
Point rootOfStem(const QRectF& label, Point tray) {
    const double half = std::max(0.0, label.width() - label.height()) / 2;
    return {std::clamp(tray.x, label.center().x() - half, label.center().x() + half), label.center().y()};
}
} // namespace

LabelRoom::LabelRoom(const Situation& now, const QTransform& view, const QRectF& viewport)
    : m_view(view), m_limits(view.mapRect(toQt(now.table().bounds()))) {
    if (!viewport.isEmpty()) {
        m_limits &= viewport;
    }
    for (const UnitId id : now.unitIds()) {
        if (isDrawn(now, id)) {
            bar(now.tray(id));
        }
    }
}

Tray LabelRoom::inPixels(const Tray& tray) const {
    return {fromQt(m_view.map(toQt(tray.centre))), tray.ahead, tray.frontage * m_view.m11() + 2 * rimPixels,
            tray.depth * m_view.m11() + 2 * rimPixels};
}

void LabelRoom::bar(const Tray& tray) {
    const Tray shape = inPixels(tray);
    m_obstacles.push_back({toQt(shape.bounds()), barred, shape});
}

void LabelRoom::bar(const QRectF& box) { shun(box.adjusted(-labelGap, -labelGap, labelGap, labelGap), barred); }

void LabelRoom::shun(const QRectF& box, double weight) { m_obstacles.push_back({box, weight}); }

void LabelRoom::shun(const Path& line, double weight) {
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Segment leg{line[i - 1], line[i]};
        if (length(leg) > tolerance) {
            const Tray shape = inPixels({leg.at(0.5), normalised(leg.to - leg.from), 0, length(leg)});
            m_obstacles.push_back({toQt(shape.bounds()), weight, shape});
        }
    }
}

std::optional<QRectF> LabelRoom::find(QSizeF size, const QList<QPointF>& centres) const {
    QRectF around;
    for (const QPointF centre : centres) {
        around |= boxAbout(centre, size);
    }
    std::vector<const Obstacle*> near;
    for (const Obstacle& obstacle : m_obstacles) {
        if (obstacle.bounds.intersects(around)) {
            near.push_back(&obstacle);
        }
    }
    std::optional<QRectF> best;
    double least = barred;
    for (int rank = 0; rank < centres.size() && rank < least; ++rank) {
        const QRectF box = boxAbout(centres[rank], size);
        double cost = m_limits.contains(box) ? rank : barred;
        for (auto each = near.begin(); each != near.end() && cost < least; ++each) {
            const auto& [bounds, weight, shape] = **each;
            cost += bounds.intersects(box) && (!shape || overlap(*shape, trayOver(box))) ? weight : 0;
        }
        if (cost < least) {
            least = cost;
            best = box;
        }
    }
    return best;
}

std::optional<QRectF> LabelRoom::take(QSizeF size, const QList<QPointF>& centres) {
    const std::optional<QRectF> box = find(size, centres);
    if (box) {
        bar(*box);
    }
    return box;
}

QList<QPointF> LabelRoom::placesRound(const Tray& tray, QSizeF size, int rings, Point first) const {
    const Tray shape = inPixels(tray);
    const Tray label = trayOver({{}, size});
    QList<QPointF> places;
    for (int ring = 0; ring <= rings; ++ring) {
        for (const double turn : {0, 180, 30, -30, 150, -150, 90, -90, 60, -60, 120, -120}) {
            const Point way = directionOf(facingOf(first) + turn);
            places << toQt(shape.centre + way * (runToPart(label, shape, way) + labelGap + 1 + ring * ringPitch));
        }
    }
    return places;
}

QList<QPointF> LabelRoom::inPlainView(const Tray& tray, QSizeF size, QList<QPointF> places) const {
    const Tray own = inPixels(tray);
    const QRectF around = QPolygonF(places).boundingRect();
    for (const auto& [bounds, weight, shape] : m_obstacles) {
        const Tray other = shape.value_or(trayOver(bounds));
        // One that shares its place, as a wreck and its victor may, hides nothing.
        if (weight == barred && bounds.intersects(around) && gap(other, own.centre) > 0) {
            places.removeIf([&](QPointF place) {
                return liesAcross(other, {rootOfStem(boxAbout(place, size), own.centre), own.centre});
            });
        }
    }
    return places;
}

QLineF LabelRoom::stemOf(const QRectF& label, const Tray& tray) const {
    const Tray shape = inPixels(tray);
    const Point from = rootOfStem(label, shape.centre);
    const Point way = normalised(from - shape.centre);
    const Tray dot{from, {0, -1}, 0, 0};
    return {toQt(from), toQt(shape.centre + way * std::max(0.0, runToPart(dot, shape, way) - rimPixels))};
}

} // namespace sandtable
