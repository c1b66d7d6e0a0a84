#pragma once

#include "miniatures/pieces.h"

/// Each maker has a pattern of its own.
namespace sandtable::models {

void buildTank(const Stand& stand);
void buildSelfPropelledGun(const Stand& stand);

/// It points along y from its trunnions.
void buildBarrel(const Model& model, Colour colour, float length, float radius, bool muzzleBrake);
/// The hatch is shut once the man of its post is lost.
void buildHatch(const Stand& stand, int post, const Model& place);

} // namespace sandtable::models
