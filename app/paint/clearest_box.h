#pragma once

#include <QList>
#include <QRectF>
#include <vector>

/// Finding a place for words where they hide least.
namespace sandtable {

/// The area that the box shares with the others.
double overlapArea(const QRectF& box, const std::vector<QRectF>& others);
/// The first of the boxes round `centre` that covers least and stays on the table.
QRectF clearestBox(QSizeF size, QPointF centre, const QList<QPointF>& offsets, const std::vector<QRectF>& taken,
                   const QRectF& table);

} // namespace sandtable
