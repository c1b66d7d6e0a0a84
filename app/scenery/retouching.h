#pragma once

#include "scenery/ground/sites.h"

/// What is painted over the lit picture. In each, `framing` says which dots the image has.
namespace sandtable::models {

/// How far from a wreck its smoke drifts.
inline constexpr float smokeReach = 3.4F;

/// A hill's outline still counts where trees or houses hide it, so it is dotted over them.
void dotHiddenContours(QImage& image, const Framing& framing, const Sites& sites);
/// So does a minefield's.
void dashHiddenTape(QImage& image, const Framing& framing, const Sites& sites);
/// It is part of the ground's picture, so trays and marks are drawn over it.
void paintSmoke(QImage& image, const Framing& framing, Vec wreck);
/// The wooden rim, over whatever has leaned on to it, and the lamp's falling off toward the corners.
void paintRim(QImage& image, const Framing& framing, Vec tableSize, float rim);

} // namespace sandtable::models
