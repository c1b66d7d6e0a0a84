#pragma once

/// Its released name.
#include "ai/generator/armies.h"
#include "ai/generator/orders.h"
#include "ai/generator/scenario_json.h"

#include <nlohmann/json.hpp>

namespace sandtable::ai::generator {

/// Its released name.
inline Json writtenOut(Mission mission, const Landscape& land, const MissionTerms& terms, const TimeAndPlace& locale,
                       const PerSide<Force>& forces) {
    return scenarioJsonOf(mission, land, terms, locale, forces);
}

} // namespace sandtable::ai::generator
