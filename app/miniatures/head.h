#pragma once

#include "miniatures/outfit.h"
#include "miniatures/shaping.h"

namespace sandtable::models {

/// A face and its hat, about the middle of the skull.
void buildHead(const Model& model, const Outfit& outfit, Whim& whim);

} // namespace sandtable::models
