#pragma once

#include "paint/landscape.h"

#include <QColor>
#include <QTransform>

namespace sandtable {

/// A landscape at one scale, with its rim, to be painted a tile at a time on any thread. Dots are counted
/// from the table's corner.
struct GroundSheet {
    std::shared_ptr<const Landscape> landscape;
    /// Lettering is sized in pixels.
    double pixelsPerInch = 1;
    double dotsInAPixel = 1;
    /// It shows behind the round corners of the plain style's rim.
    QColor backdrop = Qt::transparent;
    /// With the cells, and the rim's letters and ruling.
    bool lettered = true;

    double dotsPerInch() const { return pixelsPerInch * dotsInAPixel; }
    /// The table and its rim.
    QRect dots() const;
    /// Takes inches to the pixels of a picture of them all.
    QTransform view() const;
    QRectF inchesOf(const QRect& part) const;
    /// The tiles that meet a part of it.
    std::vector<QRect> tilesIn(const QRect& part) const;
    /// All the wear that shows on a tile.
    models::Wear wearOn(const QRect& tile, const models::Wear& wear) const;
    QImage paint(const QRect& tile, const models::Wear& wear, models::Care care) const;

    friend bool operator==(const GroundSheet&, const GroundSheet&) = default;
};

} // namespace sandtable
