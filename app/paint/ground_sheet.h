#pragma once

#include "paint/landscape.h"

#include <QColor>

namespace sandtable {

/// A landscape at one scale, with its rim and lettering, to be painted a tile at a time on any thread. Dots are counted
/// from the table's corner.
struct GroundSheet {
    std::shared_ptr<const Landscape> landscape;
    /// Lettering is sized in pixels.
    double pixelsPerInch = 1;
    double dotsInAPixel = 1;
    /// It shows behind the round corners of the plain style's rim.
    QColor backdrop = Qt::transparent;

    double dotsPerInch() const { return pixelsPerInch * dotsInAPixel; }
    /// The table and its rim.
    QRect dots() const;
    QRectF inchesOf(const QRect& part) const;
    /// The tiles that meet a part of it.
    std::vector<QRect> tilesIn(const QRect& part) const;
    /// All the wear that shows on a tile.
    models::Wear wearOn(const QRect& tile, const models::Wear& wear) const;
    QImage paint(const QRect& tile, const models::Wear& wear, models::Care care) const;
    /// The same, with no lettering and no grid.
    QImage paintGround(const QRect& tile, const models::Wear& wear, models::Care care) const;

    friend bool operator==(const GroundSheet&, const GroundSheet&) = default;
};

} // namespace sandtable
