#include "core/geometry.h"

#include <numbers>

namespace sandtable {

namespace {
constexpr double radiansPerDegree = std::numbers::pi / 180;

/// Right angles give exact zeros, so that square-on trays measure in whole inches.
double tidied(double value) { return std::abs(value) < 1e-15 ? 0 : value; }

Point workedOutDirection(double facing) {
    return {tidied(std::sin(facing * radiansPerDegree)), tidied(-std::cos(facing * radiansPerDegree))};
}
} // namespace

/// It is wanted for every tray that is looked at, and most face a whole number of degrees.
Point directionOf(double facing) {
    constexpr int degrees = 360;
    static const std::array<Point, degrees> whole = [] {
        std::array<Point, degrees> all;
        std::ranges::generate(all, [next = 0]() mutable { return workedOutDirection(next++); });
        return all;
    }();
    const int index = facing > 0 && facing < degrees ? static_cast<int>(facing) : 0;
    return index == facing ? whole[index] : workedOutDirection(facing);
}

double facingOf(Point direction) { return wrappedFacing(std::atan2(direction.x, -direction.y) / radiansPerDegree); }

double wrappedFacing(double facing) {
    const double wrapped = facing - 360 * std::floor(facing / 360);
    return wrapped > 0 && wrapped < 360 ? wrapped : 0;
}

Point nearestOn(Segment segment, Point p) {
    const Point along = segment.to - segment.from;
    const double squared = dot(along, along);
    return squared > 0 ? segment.at(std::clamp(dot(p - segment.from, along) / squared, 0.0, 1.0)) : segment.from;
}

std::optional<std::pair<double, double>> clip(Segment line, const Box& box) {
    double enter = 0;
    double leave = 1;
    const auto narrow = [&](double from, double to, double low, double high) {
        if (from == to) {
            return from >= low && from <= high;
        }
        const double a = (low - from) / (to - from);
        const double b = (high - from) / (to - from);
        enter = std::max(enter, std::min(a, b));
        leave = std::min(leave, std::max(a, b));
        return enter <= leave;
    };
    if (narrow(line.from.x, line.to.x, box.min.x, box.max.x) && narrow(line.from.y, line.to.y, box.min.y, box.max.y)) {
        return std::pair(enter, leave);
    }
    return std::nullopt;
}

double length(const Path& path) {
    double total = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        total += distance(path[i - 1], path[i]);
    }
    return total;
}

Point pointAlong(const Path& path, double travelled) {
    if (travelled >= length(path)) {
        return path.back();
    }
    for (std::size_t i = 1; i < path.size(); ++i) {
        const double leg = distance(path[i - 1], path[i]);
        if (travelled < leg) {
            return path[i - 1] + normalised(path[i] - path[i - 1]) * travelled;
        }
        travelled -= leg;
    }
    return path.back();
}

Path partOf(const Path& path, double from, double to) {
    Path part{pointAlong(path, from)};
    double travelled = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        travelled += distance(path[i - 1], path[i]);
        if (travelled > from && travelled < to) {
            part.push_back(path[i]);
        }
    }
    part.push_back(pointAlong(path, to));
    return part;
}

Ring ringOf(const Box& box) { return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}; }

double distanceToLine(const Path& line, bool closed, Point p) {
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i + (closed ? 0 : 1) < line.size(); ++i) {
        least = std::min(least, distance(p, nearestOn({line[i], line[(i + 1) % line.size()]}, p)));
    }
    return least;
}

} // namespace sandtable
