#pragma once

#include "core/tray.h"

namespace sandtable {

/// A place where a shortest path may bend: just off the point of a corner.
struct Corner {
    Point at;
    /// The directions of the two edges that leave the corner. Zero for a place that any path may use.
    Point oneWay;
    Point otherWay;

    /// Whether a leg between here and `other` skims the corner. No shortest path uses one that does not.
    bool skimmedFrom(Point other) const {
        const Point leg = other - at;
        const double one = cross(leg, oneWay);
        const double two = cross(leg, otherWay);
        // The slack allows for the corner standing a little off its outline.
        return one * two >= 0 || std::min(std::abs(one), std::abs(two)) < 0.06 + 0.02 * norm(leg);
    }
};

/// Adds a corner for each bend of the outlines, on the outside of the bend.
void addCorners(const Region& region, std::vector<Corner>& corners);
/// Adds the corners of a way round the tray that keeps `clearance` from it.
void addCorners(const Tray& tray, double clearance, std::vector<Corner>& corners);

} // namespace sandtable
