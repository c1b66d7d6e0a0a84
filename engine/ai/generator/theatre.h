#pragma once

/// Its released name.
#include "ai/generator/setting.h"
#include "ai/generator/time_and_place.h"

namespace sandtable::ai::generator {

/// Its released name.
using Words = NameList;
/// Its released name.
using Theatre = TimeAndPlace;
/// Its released name.
inline TimeAndPlace pickTheatre(ArmyScale scale, RandomChoices& random) {
    return pickTimeAndPlace(armyStyleOf(scale).timesAndPlaces(), random);
}

} // namespace sandtable::ai::generator
