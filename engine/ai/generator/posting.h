#pragma once

#include "ai/generator/armies.h"
#include "ai/generator/orders.h"

namespace sandtable::ai::generator {

/// Gives each unit a place to start, or to come on. False if one of them has no room.
bool postArmies(PerSide<Force>& forces, Mission mission, const Landscape& land, const Orders& orders, Luck& luck);

} // namespace sandtable::ai::generator
