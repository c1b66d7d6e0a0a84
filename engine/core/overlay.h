#pragma once

#include "core/tray.h"

#include <span>

/// Cutting, joining and repairing shapes. GEOS does the work, because Boost.Geometry's union and difference go wrong on
/// shapes that touch, and touching shapes are what people draw. All but `repaired` and `isSound` need sound regions.
namespace sandtable {

/// False for an outline that crosses itself or has no area.
bool isSound(const Polygon& polygon);
/// The ground that an outline encloses, however it was drawn. Empty if it encloses none.
Region repaired(const Polygon& polygon);
/// Everything within half of `width` of the line.
Region widened(const Path& line, double width);
/// Everything within `reach` of the tray.
Region around(const Tray& tray, double reach);
/// Moves every edge outward, keeping corners sharp. Negative shrinks.
Region grown(const Region& region, double by);
/// Moves every edge outward, rounding the corners. Negative shrinks.
Region offset(const Region& region, double by);
/// Drops corners that are within `slack` of the line through their neighbours, but never so that edges cross.
Region simplified(const Region& region, double slack);

Region unionOf(std::span<const Region> regions);
Region difference(const Region& from, const Region& removed);
Region intersection(const Region& a, const Region& b);
bool intersects(const Region& a, const Region& b);
/// The middle of the largest circle that fits: the place for a label. The region must not be empty.
Point heartOf(const Region& region);

} // namespace sandtable
