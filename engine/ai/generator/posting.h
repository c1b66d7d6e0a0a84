#pragma once

/// Its released name.
#include "ai/generator/armies.h"
#include "ai/generator/orders.h"
#include "ai/generator/starting_places.h"

namespace sandtable::ai::generator {

/// Its released name.
inline bool postArmies(PerSide<Force>& forces, Mission mission, const Landscape& land, const MissionTerms& terms,
                       RandomChoices& random) {
    return placeArmies(forces, mission, land, terms, random);
}

} // namespace sandtable::ai::generator
