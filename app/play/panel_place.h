#pragma once

#include <QRectF>
#include <vector>

namespace sandtable {

/// Something in view that a panel should not hide.
struct BoxToAvoid {
    QRectF box;
    /// The cost of hiding all of it, in ordinary trays.
    double cost = 1;
};

/// The top left corner at which a panel that floats over the table hides least. It stays where it is unless a move is
/// worth while. It keeps close to a `subject`, or with an empty one to the middle of the top or bottom edge.
QPointF placePanel(const QRectF& panel, QSizeF view, const QRectF& subject, const std::vector<BoxToAvoid>& avoided);

} // namespace sandtable
