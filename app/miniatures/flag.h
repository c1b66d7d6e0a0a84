#pragma once

#include "miniatures/outfit.h"
#include "miniatures/shaping.h"

namespace sandtable::models {

/// The side's colours on a staff. They fly east or west, away from the middle of the tray, so that they are never seen
/// edge on and hide few men.
void buildFlag(const Model& model, const Scheme& scheme, float height);

} // namespace sandtable::models
