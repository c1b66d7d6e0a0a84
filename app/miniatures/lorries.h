#pragma once

#include "miniatures/pieces.h"

/// The carriers, which show their passengers or the gun that they tow.
namespace sandtable::models {

void buildLorry(const Stand& stand);
void buildArmedLorry(const Stand& stand);
void buildHalfTrack(const Stand& stand);
void buildArmedHalfTrack(const Stand& stand);

} // namespace sandtable::models
