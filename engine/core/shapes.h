#pragma once

#include "core/geometry.h"

/// Measures of whole shapes. Boost.Geometry does the work, and is slow to compile, so it stays behind this header.
namespace sandtable {

double area(const Region& region);
/// The region must not be empty.
Box boundsOf(const Region& region);
Box boundsOf(const Path& points);
/// Quicker than `covers`, where it does not matter which side the outline itself is on.
bool encloses(const Ring& ring, Point p);
/// An outline belongs to its region (T4).
bool covers(const Region& region, Point p);
/// Drops each point that repeats the one before, and a last one that repeats the first.
Ring withoutRepeats(Ring ring);
/// Drops the points that are within `slack` of the line through their neighbours.
Path simplified(const Path& path, double slack);
/// For each box, the others that it meets, in rising order.
std::vector<std::vector<int>> neighboursAmong(const std::vector<Box>& boxes);

} // namespace sandtable
