#pragma once

#include "table/space.h"

#include <QPainter>
#include <QPainterPath>

namespace sandtable {

/// A name on the table, in pixels from the table's corner.
struct PlaceName {
    QPainterPath letters;
    /// All that is painted for it, for marks to keep off.
    QRectF box;
};

/// They are slow to place, so the latest answers are kept. Any thread may ask.
std::shared_ptr<const std::vector<PlaceName>> placeNames(const Space& space, double pixelsPerInch);
void paintPlaceName(QPainter& painter, const PlaceName& name);
/// Their boxes. `view` takes inches to pixels.
std::vector<QRectF> placeNameBoxes(const Space& space, const QTransform& view);

} // namespace sandtable
