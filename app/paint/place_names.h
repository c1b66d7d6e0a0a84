#pragma once

#include "model/situation.h"

#include <QPainter>

namespace sandtable {

/// The name of a wood, a town or a river, and where it may be written.
struct PlaceName {
    QString text;
    /// In inches, best first.
    Path places;
};

/// Their places are slow to find, so the latest answers are kept. Any thread may ask.
std::shared_ptr<const std::vector<PlaceName>> placeNames(const Space& space);
/// The names that depend on the state, or on more than the terrain: bridges, and the zones in play.
std::vector<PlaceName> markNames(const Situation& now);
/// Of all that is painted for it, in pixels.
QSizeF sizeOfPlaceName(const QString& text, double pixelsPerInch);
void paintPlaceName(QPainter& painter, QPointF centre, const QString& text, double pixelsPerInch);

} // namespace sandtable
