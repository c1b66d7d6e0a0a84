#pragma once

#include "scenery/works.h"
#include "table/space.h"

#include <QPainter>

namespace sandtable {

class LetteredGrid;

/// The width of the wooden rim, in inches.
double rimWidth(const Table& table);
/// The table with its rim.
QRectF framedBounds(const Table& table);

/// The rim and the ground in the plain style. The painter's units are pixels from the table's corner, and only
/// `visible` (in inches) need be right.
void paintPlainTerrain(QPainter& painter, const Space& space, const models::Works& works, double pixelsPerInch,
                       const QRectF& visible);
/// Writes its name at the top of each hex in this part of the table, if there is room.
void paintHexNames(QPainter& painter, const LetteredGrid& grid, const Box& part, const QTransform& view);
/// What lies over the ground in either style: the cells, and the rim's letters and ruling.
void paintLettering(QPainter& painter, const Space& space, double pixelsPerInch, const QRectF& visible, bool modelled);

} // namespace sandtable
