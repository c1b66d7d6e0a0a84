#pragma once

#include "table/space.h"

#include <QPainter>

namespace sandtable {

/// The width of the wooden rim, in inches.
double rimWidth(const Table& table);
/// How far apart the numbers on the rim are, in the units that are shown: six inches or twenty centimetres.
int rimNumberStep();
/// The table with its rim.
QRectF framedBounds(const Table& table);

/// Paints the rim, the ground and the names of places. `view` takes inches to the painter's pixels, and only `visible`
/// (in inches) need be right.
void paintTerrain(QPainter& painter, const Space& space, const QTransform& view, const QRectF& visible);

} // namespace sandtable
