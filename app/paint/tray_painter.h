#pragma once

#include "miniatures/miniature.h"

#include <QPainter>

namespace sandtable {

/// Paints a unit in the plain style, so that it faces up and fills `box`. Red's corners are square and blue's round, so
/// that colour is not all that tells them apart.
void paintPlainTray(QPainter& painter, const QRectF& box, const models::Miniature& unit);
/// Paints it where it stands. `view` takes inches to the painter's pixels.
void paintPlainTray(QPainter& painter, const QTransform& view, Point centre, const models::Miniature& unit);

} // namespace sandtable
