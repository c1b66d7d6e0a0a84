#pragma once

#include "table/table.h"

#include <QPainter>

namespace sandtable {

/// `view` takes inches to the painter's pixels.
void paintPlaceNames(QPainter& painter, const Table& table, const QTransform& view);
/// Where that writes them, in pixels, for marks to keep off.
std::vector<QRectF> placeNameBoxes(const Table& table, const QTransform& view);

} // namespace sandtable
