#pragma once

#include "core/tray.h"
#include "rules/advice.h"

#include <QPainter>

namespace sandtable {

/// Paints a unit that faces up and fills `box`. Red's corners are square and blue's round, so that colour is not all
/// that tells them apart.
void paintTray(QPainter& painter, const QRectF& box, const Look& look, Side side, double facing);
/// Paints a unit where it stands. `view` takes inches to the painter's pixels.
void paintTray(QPainter& painter, const QTransform& view, const Tray& tray, const Look& look, Side side);

} // namespace sandtable
