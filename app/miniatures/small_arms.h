#pragma once

#include "miniatures/soldier.h"

namespace sandtable::models {

/// What a man has in his hands, and whatever of it is strapped to his `body`.
void buildHeld(const Model& figure, const Model& body, const Scheme& scheme, const Man& man);
/// It points along y from its grip.
void buildRifle(const Model& model, const Scheme& scheme);

} // namespace sandtable::models
