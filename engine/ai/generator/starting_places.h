#pragma once

#include "ai/generator/armies.h"
#include "ai/generator/mission_terms.h"

namespace sandtable::ai::generator {

/// Gives each unit a place to start, or to come on. False if one of them has no room.
bool placeArmies(PerSide<Force>& forces, Mission mission, const Landscape& land, const MissionTerms& terms,
                 RandomChoices& random);

} // namespace sandtable::ai::generator
