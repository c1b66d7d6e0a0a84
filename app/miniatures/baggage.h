#pragma once

#include "miniatures/pieces.h"

/// What horses draw, and the camp that it is bound for.
namespace sandtable::models {

void buildLimber(const Stand& stand);
void buildWagon(const Stand& stand);
void buildHeadquarters(const Stand& stand);

} // namespace sandtable::models
