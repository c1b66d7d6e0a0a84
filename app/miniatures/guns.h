#pragma once

#include "miniatures/pieces.h"

/// From afar each is known by its trail and its barrel.
namespace sandtable::models {

void buildAntiTankGun(const Stand& stand);
/// It is of the 1920s, even in an army of 1900.
void buildLightAntiTankGun(const Stand& stand);
void buildMountainGun(const Stand& stand);
void buildFieldGun(const Stand& stand);
void buildMediumGun(const Stand& stand);
void buildHeavyGun(const Stand& stand);

/// A gun closed up for the road, trailing from a hook at the model's middle. Other art gives a machine gun's cart.
void buildTowedGun(const Model& model, const Scheme& scheme, std::string_view art);

} // namespace sandtable::models
