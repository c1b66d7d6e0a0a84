#pragma once

#include <QImage>
#include <QPainter>
#include <functional>

namespace sandtable {

/// A picture of part of the table, which can be slid and stretched far sooner than it can be painted.
struct TableImage {
    QImage image;
    /// The part of the table that it shows, in inches.
    QRectF inches;

    /// Where it lies in a view whose units are dots. Neighbours meet with no gap.
    QRect dotsIn(const QTransform& view) const;
};
using TableImages = std::vector<TableImage>;

/// Paints in a view's pixels.
using Painting = std::function<void(QPainter&)>;

/// Paints a view, and keeps only the pieces that are not clear, since those would cost as much to draw as the rest.
TableImages paintedPieces(const QTransform& view, QSizeF pixels, double dotsInAPixel, const Painting& paint);

} // namespace sandtable
