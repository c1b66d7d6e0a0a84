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

models::Sprite spriteFor(const SpriteOrder& order);
/// Only if it has been made already.
std::optional<models::Sprite> keptSprite(const SpriteOrder& order);

/// Dot for dot, with the tray's middle at the dot nearest to `centre`.
void paintSprite(QPainter& painter, QPointF centre, const models::Sprite& sprite);
/// A tray that follows the pointer. It is turned and stretched from one of a few sprites, and so seldom waits for one.
void paintGhost(QPainter& painter, const QTransform& view, Point centre, models::Miniature miniature, bool modelled);

} // namespace sandtable
