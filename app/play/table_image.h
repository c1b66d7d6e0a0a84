#pragma once

#include <QImage>
#include <QPainter>
#include <functional>

class QQuickWindow;
class QSGImageNode;

namespace sandtable {

/// A picture of part of the table, which can be slid and stretched far sooner than it can be painted.
struct TableImage {
    QImage image;
    /// The part of the table that it shows, in inches.
    QRectF inches;

    /// The `pixels` of a view, with `density` dots to each. The painter's units are the view's pixels.
    static TableImage painted(const QTransform& view, const QRect& pixels, double density,
                              const std::function<void(QPainter&)>& paint);
    /// Without its clear margins, which cost as much to draw as the rest. Null if it is all clear.
    TableImage trimmed() const;
    /// The caller owns the node, and gives it its place.
    QSGImageNode* makeNode(const QQuickWindow& window) const;
};

} // namespace sandtable
