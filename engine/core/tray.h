#pragma once

#include "core/geometry.h"

#include <array>

namespace sandtable {

/// T3: things this close are touching.
inline constexpr double touchingGap = 0.1;

/// The rectangle that a unit stands on (T1).
struct Tray {
    Point centre;
    Point ahead{0, -1};
    double frontage = 0;
    double depth = 0;

    Tray movedTo(Point to) const { return {to, ahead, frontage, depth}; }
    Tray turnedTo(double facing) const { return {centre, directionOf(facing), frontage, depth}; }
    double facing() const { return facingOf(ahead); }
    double shorterSide() const { return std::min(frontage, depth); }
    double longerSide() const { return std::max(frontage, depth); }
    /// From the centre to a corner.
    double radius() const { return norm({frontage, depth}) / 2; }

    /// A table point in the tray's own frame: x to its right, y ahead.
    Point toLocal(Point p) const { return {dot(p - centre, rightOf(ahead)), dot(p - centre, ahead)}; }
    Point toTable(Point local) const { return centre + rightOf(ahead) * local.x + ahead * local.y; }
    Box localBox() const { return {{-frontage / 2, -depth / 2}, {frontage / 2, depth / 2}}; }

    /// Clockwise from the front left.
    std::array<Point, 4> corners() const;
    /// Front, right, rear, left.
    std::array<Point, 4> edgeMiddles() const;
    Box bounds() const;
};

double gap(const Tray& tray, Point p);
double gap(const Tray& tray, Segment segment);
/// T3: the shortest distance between two trays.
double gap(const Tray& a, const Tray& b);

/// How far the tray must go along `ahead`, from where it is no farther than `wanted` from `other`, to be just farther.
double runToGap(const Tray& tray, Point ahead, const Tray& other, double wanted);

/// T12: whether the point is in an arc of this many degrees about the tray's facing, measured from its centre.
bool inArc(const Tray& tray, Point p, double degrees);
/// D10: whether the point is ahead of the tray, between lines drawn out at 45 degrees from its front corners.
bool toTheFront(const Tray& tray, Point p);

/// Trays that share only an edge or a corner do not overlap.
bool overlap(const Tray& a, const Tray& b);
/// Whether the line meets the tray between its ends. Grazing counts, so that no shot slips between two that touch.
bool liesAcross(const Tray& tray, Segment line);
/// As `firstApproach`, without its quick look at whether the line comes anywhere near.
std::optional<double> firstApproachFromNear(const Tray& tray, Segment line, double clearance);

/// How far along `line` (0 to 1) a point first comes nearer to the tray than `clearance`.
inline std::optional<double> firstApproach(const Tray& tray, Segment line, double clearance) {
    // Twice the distances, from the tray's centre to the line's bounds. Most lines are far from most trays.
    const Point off = line.from + line.to - tray.centre * 2;
    const Point along = line.to - line.from;
    const double apart = std::max(std::abs(off.x) - std::abs(along.x), std::abs(off.y) - std::abs(along.y));
    return apart > tray.frontage + tray.depth + 2 * clearance ? std::nullopt
                                                              : firstApproachFromNear(tray, line, clearance);
}

} // namespace sandtable
