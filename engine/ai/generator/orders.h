#pragma once

/// Its released name.
#include "ai/generator/landscape.h"
#include "ai/generator/mission_terms.h"

namespace sandtable::ai::generator {

/// Its released name.
using Prize = PlannedObjective;
/// Its released name.
using Orders = MissionTerms;
/// Its released name.
inline MissionTerms writeOrders(Mission mission, const Landscape& land, const TimeAndPlace& locale,
                                RandomChoices& random) {
    return missionTermsFor(mission, land, locale, random);
}

} // namespace sandtable::ai::generator
