#pragma once

#include "model/situation.h"

#include <QList>
#include <QRectF>

/// Finding room for words among the trays. Boxes are in pixels from the table's corner.
namespace sandtable {

/// It has a tray on the table, or a marker where it was last seen.
bool isDrawn(const Situation& now, UnitId id);
/// A marker is faint, and what is not drawn has none.
double opacityOf(const Situation& now, UnitId id);
QRectF scaled(const Box& box, double pixelsPerInch);
std::vector<QRectF> trayBoxes(const Situation& now, double pixelsPerInch);
/// The area that the box shares with the others.
double covered(const QRectF& box, const std::vector<QRectF>& others);
/// The first of the boxes round `centre` that covers least and stays on the table.
QRectF clearest(QSizeF size, QPointF centre, const QList<QPointF>& offsets, const std::vector<QRectF>& taken,
                const QRectF& table);

} // namespace sandtable
