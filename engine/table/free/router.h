#pragma once

#include "table/path.h"

namespace sandtable {

/// A quick way between two points over any number of moves: round what the unit may not enter, by road where that is
/// faster, and with few terrain stops. It goes round enemies too, if it can, but for any at the goal.
std::optional<Path> findRoute(const Table& table, Mover mover, Point from, Point goal);
/// The same, by trying the legs between all corners. It is what `findRoute` does on a table that has no graph.
std::optional<Path> findRouteByAllCorners(const Table& table, Mover mover, Point from, Point goal);
/// What those two try to make least, in inches of cross-country going. Infinite if the route is barred.
double costOfRoute(const Table& table, const Mover& mover, const Path& route);

} // namespace sandtable
