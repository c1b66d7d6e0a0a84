#pragma once

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

namespace sandtable {

/// Inches from the table's north-west corner: x runs east, y south (T1).
struct Point {
    double x = 0;
    double y = 0;

    friend bool operator==(const Point&, const Point&) = default;
    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

struct Segment {
    Point from;
    Point to;

    Point at(double share) const { return from + (to - from) * share; }
    Segment reversed() const { return {to, from}; }
};

struct Box {
    Point min;
    Point max;

    Box grown(double by) const { return {min - Point{by, by}, max + Point{by, by}}; }
    bool contains(Point p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }
    Point clamp(Point p) const { return {std::clamp(p.x, min.x, max.x), std::clamp(p.y, min.y, max.y)}; }
};

using Path = std::vector<Point>;
/// The last point joins the first, and does not repeat it.
using Ring = std::vector<Point>;

struct Polygon {
    Ring outline;
    std::vector<Ring> holes;
};

using Region = std::vector<Polygon>;

/// Absorbs rounding, so that a limit includes its end however the table is turned (T1).
inline constexpr double tolerance = 1e-6;

inline bool within(double length, double limit) { return length <= limit + tolerance; }
inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline double norm(Point a) { return std::sqrt(dot(a, a)); }
inline double distance(Point a, Point b) { return norm(b - a); }
inline double length(Segment segment) { return distance(segment.from, segment.to); }
/// A quarter turn clockwise, as seen on the table.
inline Point rightOf(Point ahead) { return {-ahead.y, ahead.x}; }

inline Point normalised(Point a) {
    const double size = norm(a);
    return size > 0 ? a * (1 / size) : Point{};
}

/// How far along `line` (0 to 1) it meets `edge`. Parallel segments never meet.
inline std::optional<double> crossing(Segment line, Segment edge) {
    const Point along = line.to - line.from;
    const double fromSide = cross(along, edge.from - line.from);
    const double toSide = cross(along, edge.to - line.from);
    const double part = cross(edge.from - line.from, edge.to - edge.from);
    const double whole = toSide - fromSide;
    // Most edges miss. One branch for both ways of missing is one that the processor can foresee.
    if (std::max(fromSide * toSide, part * (part - whole)) > 0 || whole == 0) {
        return std::nullopt;
    }
    return part / whole;
}

/// The unit vector for a facing in degrees clockwise from north.
Point directionOf(double facing);
double facingOf(Point direction);
/// The same facing, from 0 up to 360.
double wrappedFacing(double facing);

Point nearestOn(Segment segment, Point p);
/// To the line itself, even from inside a `closed` one. Infinite if it has no leg.
double distanceToLine(const Path& line, bool closed, Point p);
/// The shares of `line` between which it is inside `box`.
std::optional<std::pair<double, double>> clip(Segment line, const Box& box);

double length(const Path& path);
/// The point this far along a path; its last point if the path is shorter.
Point pointAlong(const Path& path, double travelled);
/// The part of a path between two distances along it.
Path partOf(const Path& path, double from, double to);
Ring ringOf(const Box& box);

/// Calls `visit(ring)` for every outline and hole.
template <class Visit> void forEachRing(const Region& region, Visit visit) {
    for (const Polygon& polygon : region) {
        visit(polygon.outline);
        for (const Ring& hole : polygon.holes) {
            visit(hole);
        }
    }
}

template <class Visit> void forEachEdge(const Region& region, Visit visit) {
    forEachRing(region, [&](const Ring& ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            visit(Segment{ring[i], ring[(i + 1) % ring.size()]});
        }
    });
}

} // namespace sandtable
