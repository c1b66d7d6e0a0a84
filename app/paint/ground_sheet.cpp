#include "paint/ground_sheet.h"

#include "paint/qt_geometry.h"
#include "paint/terrain_painter.h"

namespace sandtable {

QRect GroundSheet::dots() const {
    const QRectF frame = framedBounds(landscape->space().table());
    return {(frame.topLeft() * dotsPerInch()).toPoint(), (frame.size() * dotsPerInch()).toSize().expandedTo({1, 1})};
}

QTransform GroundSheet::view() const {
    const QPointF origin = -QPointF(dots().topLeft()) / dotsInAPixel;
    return {pixelsPerInch, 0, 0, pixelsPerInch, origin.x(), origin.y()};
}

QRectF GroundSheet::inchesOf(const QRect& part) const {
    return {QPointF(part.topLeft()) / dotsPerInch(), QSizeF(part.size()) / dotsPerInch()};
}

std::vector<QRect> GroundSheet::tilesIn(const QRect& part) const {
    // The plain painter goes through the whole table for each.
    const int side = landscape->modelled() ? 256 : 1024;
    const QRect whole = dots();
    const QRect wanted = (part & whole).translated(-whole.topLeft());
    std::vector<QRect> tiles;
    for (int y = wanted.top() / side * side; !wanted.isEmpty() && y <= wanted.bottom(); y += side) {
        for (int x = wanted.left() / side * side; x <= wanted.right(); x += side) {
            tiles.push_back(QRect(x, y, side, side).translated(whole.topLeft()) & whole);
        }
    }
    return tiles;
}

models::Wear GroundSheet::wearOn(const QRect& tile, const models::Wear& wear) const {
    if (wear == models::Wear()) {
        return {};
    }
    const Box box{fromQt(inchesOf(tile).topLeft()), fromQt(inchesOf(tile).bottomRight())};
    return landscape->modelled() ? landscape->diorama().within(wear, box)
                                 : models::Wear{.works = wear.works.within(box)};
}

QImage GroundSheet::paint(const QRect& tile, const models::Wear& wear, models::Care care) const {
    QImage image;
    if (landscape->modelled()) {
        image = landscape->diorama().paint(dotsPerInch(), tile, wear, care);
    } else {
        image =
            QImage(tile.size(), backdrop.alpha() == 255 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
        image.fill(backdrop);
    }
    QPainter painter(&image);
    painter.translate(-tile.topLeft());
    painter.scale(dotsInAPixel, dotsInAPixel);
    const QRectF visible = inchesOf(tile.adjusted(-2, -2, 2, 2));
    if (!landscape->modelled()) {
        paintPlainTerrain(painter, landscape->space(), wear.works, pixelsPerInch, visible);
    }
    if (lettered) {
        paintLettering(painter, landscape->space(), pixelsPerInch, visible, landscape->modelled());
    }
    painter.end();
    return image;
}

} // namespace sandtable
