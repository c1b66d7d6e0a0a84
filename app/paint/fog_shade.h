#pragma once

#include "game/seen_ground.h"

#include <QImage>

namespace sandtable {

/// A soft shade, to be stretched over the table, that is clear where the ground is seen.
QImage fogShade(const SeenGround& ground, const Table& table, int longerSide);

/// Shades the ground that the viewer does not see. `view` takes inches to the image's dots.
void paintFogShade(QImage& picture, const Rules& rules, const State& state, Side viewer, const QTransform& view);

} // namespace sandtable
