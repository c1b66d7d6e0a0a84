#pragma once

#include <QRectF>
#include <vector>

namespace sandtable {

/// Something in view that a panel should not hide.
struct Shunned {
    QRectF box;
    /// The cost of hiding it, in ordinary trays.
    double cost = 1;
};

/// The top left corner at which a panel that floats over the table hides least.
QPointF placePanel(QSizeF panel, QSizeF view, const std::vector<Shunned>& shunned);

} // namespace sandtable
