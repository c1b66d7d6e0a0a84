#pragma once

#include "miniatures/pieces.h"

/// Armoured cars: a small one on four wheels, and a long one with a gun.
namespace sandtable::models {

void buildScoutCar(const Stand& stand);
void buildHeavyCar(const Stand& stand);

} // namespace sandtable::models
