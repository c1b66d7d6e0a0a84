#pragma once

#include "miniatures/miniature.h"

#include <QPainter>

/// Trays as small pictures, which are kept for as long as there is room. Any thread may ask for one.
namespace sandtable {

/// A tray of the side's, in its colour and uniform.
models::Miniature miniatureOf(const Scenario& scenario, Side side, const Tray& tray, Look look);
models::Miniature miniatureOf(const Situation& now, UnitId id, Look look);

/// All that decides a sprite.
struct SpriteOrder {
    models::Miniature miniature;
    double dotsPerInch = 0;
    bool modelled = true;

    friend bool operator==(const SpriteOrder&, const SpriteOrder&) = default;
};

struct TraySprite : models::Sprite {
    double facing = 0;
    /// Less than was ordered, if that would have been very large.
    double dotsPerInch = 1;
};

TraySprite spriteFor(const SpriteOrder& order);
/// Only if it has been made already.
std::optional<TraySprite> keptSprite(const SpriteOrder& order);

/// With the tray's middle at the dot nearest to `centre`.
void paintSprite(QPainter& painter, QPointF centre, double dotsPerInch, const TraySprite& sprite);
/// For a tray that follows the pointer: one of a few facings, and never very large.
SpriteOrder ghostOrder(models::Miniature miniature, double dotsPerInch, bool modelled);
/// Turned and stretched to fit the tray. `view` takes inches to the painter's pixels.
void paintGhost(QPainter& painter, const QTransform& view, const Tray& tray, const TraySprite& sprite);

/// In the middle of a clear picture of so many pixels.
QImage spriteInABox(const SpriteOrder& sprite, QSizeF pixels, double dotsInAPixel);

} // namespace sandtable
