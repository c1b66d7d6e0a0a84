#pragma once

#include "model/scenario.h"
#include "modelling/model.h"

/// What a battle leaves of its armies. The scenery lays these on the ground.
namespace sandtable::models {

/// A burnt-out vehicle or a broken gun, within about a quarter more than the type's tray.
void buildWreck(const Model& model, const UnitType& type, Uniform uniform, Whim& whim);
/// One figure of the type, lying within an inch of the model's middle.
void buildFallen(const Model& model, const UnitType& type, Uniform uniform, Whim& whim);

} // namespace sandtable::models
