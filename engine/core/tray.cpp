#include "core/tray.h"

#include <numbers>

#include <limits>
#include <utility>

namespace sandtable {

namespace {
Segment inFrameOf(const Tray& tray, Segment line) { return {tray.toLocal(line.from), tray.toLocal(line.to)}; }

double halfWidthAlong(const Tray& tray, Point axis) {
    return (std::abs(dot(axis, tray.ahead)) * tray.depth + std::abs(cross(axis, tray.ahead)) * tray.frontage) / 2;
}

std::optional<double> entryIntoCircle(Segment line, Point centre, double radius) {
    const Point along = line.to - line.from;
    const Point offset = line.from - centre;
    const double a = dot(along, along);
    const double b = dot(along, offset);
    const double c = dot(offset, offset) - radius * radius;
    if (c < 0) {
        return 0;
    }
    const double discriminant = b * b - a * c;
    if (b >= 0 || discriminant <= 0) {
        return std::nullopt;
    }
    const double share = (-b - std::sqrt(discriminant)) / a;
    return share <= 1 ? std::optional(share) : std::nullopt;
}
} // namespace

std::array<Point, 4> Tray::corners() const {
    const double x = frontage / 2;
    const double y = depth / 2;
    return {toTable({-x, y}), toTable({x, y}), toTable({x, -y}), toTable({-x, -y})};
}

std::array<Point, 4> Tray::edgeMiddles() const {
    const double x = frontage / 2;
    const double y = depth / 2;
    return {toTable({0, y}), toTable({x, 0}), toTable({0, -y}), toTable({-x, 0})};
}

Box Tray::bounds() const {
    const Point half{halfWidthAlong(*this, {1, 0}), halfWidthAlong(*this, {0, 1})};
    return {centre - half, centre + half};
}

double gap(const Tray& tray, Point p) {
    const Point local = tray.toLocal(p);
    return distance(local, tray.localBox().clamp(local));
}

double gap(const Tray& tray, Segment segment) {
    if (clip(inFrameOf(tray, segment), tray.localBox())) {
        return 0;
    }
    double least = std::min(gap(tray, segment.from), gap(tray, segment.to));
    for (const Point corner : tray.corners()) {
        least = std::min(least, distance(corner, nearestOn(segment, corner)));
    }
    return least;
}

double gap(const Tray& a, const Tray& b) {
    if (overlap(a, b)) {
        return 0;
    }
    double least = std::numeric_limits<double>::infinity();
    for (const Point corner : a.corners()) {
        least = std::min(least, gap(b, corner));
    }
    for (const Point corner : b.corners()) {
        least = std::min(least, gap(a, corner));
    }
    return least;
}

double runToGap(const Tray& tray, Point ahead, const Tray& other, double wanted) {
    constexpr double hair = tolerance / 1000;
    const auto excessAt = [&](double run) {
        return gap(tray.movedTo(tray.centre + ahead * run), other) - wanted - hair;
    };
    // The gap is convex along the run, so secants drawn from beyond the answer close on it without passing it.
    double near = distance(tray.centre, other.centre) + tray.radius() + other.radius() + wanted + 1;
    double far = near + 1;
    double nearExcess = excessAt(near);
    double farExcess = excessAt(far);
    while (nearExcess > hair && farExcess > nearExcess && near > 0) {
        const double next = std::max(0.0, near - nearExcess * (far - near) / (farExcess - nearExcess));
        far = std::exchange(near, next);
        farExcess = std::exchange(nearExcess, excessAt(next));
    }
    return near;
}

bool inArc(const Tray& tray, Point p, double degrees) {
    const Point local = tray.toLocal(p);
    return degrees >= 360 || within(std::atan2(std::abs(local.x), local.y) * 180 / std::numbers::pi, degrees / 2);
}

bool toTheFront(const Tray& tray, Point p) {
    const Point local = tray.toLocal(p);
    const double ahead = local.y - tray.depth / 2;
    return within(0, ahead) && within(std::abs(local.x) - tray.frontage / 2, ahead);
}

bool overlap(const Tray& a, const Tray& b) {
    const std::array axes{a.ahead, rightOf(a.ahead), b.ahead, rightOf(b.ahead)};
    return std::ranges::none_of(axes, [&](Point axis) {
        return within(halfWidthAlong(a, axis) + halfWidthAlong(b, axis), std::abs(dot(b.centre - a.centre, axis)));
    });
}

bool liesAcross(const Tray& tray, Segment line) {
    constexpr double trimmed = 0.001;
    return length(line) > trimmed &&
           clip(inFrameOf(tray, {line.at(trimmed), line.at(1 - trimmed)}), tray.localBox().grown(tolerance))
               .has_value();
}

std::optional<double> firstApproachFromNear(const Tray& tray, Segment line, double clearance) {
    // The keep-out shape is a rounded rectangle: two crossed boxes and four circles.
    const double keepOut = clearance - 2 * tolerance;
    const Segment local = inFrameOf(tray, line);
    const Box box = tray.localBox();
    if (!clip(local, box.grown(keepOut))) {
        return std::nullopt;
    }
    std::optional<double> first;
    const auto consider = [&](double share) { first = std::min(share, first.value_or(1)); };
    for (const Point growth : {Point{keepOut, 0}, Point{0, keepOut}}) {
        if (const auto inside = clip(local, {box.min - growth, box.max + growth})) {
            consider(inside->first);
        }
    }
    for (const Point corner : tray.corners()) {
        if (const auto entry = entryIntoCircle(line, corner, keepOut)) {
            consider(*entry);
        }
    }
    return first;
}

} // namespace sandtable
