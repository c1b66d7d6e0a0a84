#pragma once

#include "miniatures/pieces.h"

/// From afar each is known by its earthwork: a chevron for a machine gun, a ring for a mortar, a square for a heavy
/// one.
namespace sandtable::models {

void buildMgNest(const Stand& stand);
void buildMortarPit(const Stand& stand);
void buildHeavyMortarPit(const Stand& stand);
void buildMixedWeapons(const Stand& stand);
void buildMixedHeavyWeapons(const Stand& stand);
void buildLoneMg(const Stand& stand);

/// Without a mount. It points along y from its pivot.
void buildMachineGun(const Model& model, const Scheme& scheme);

} // namespace sandtable::models
