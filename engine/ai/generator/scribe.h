#pragma once

#include "ai/generator/armies.h"
#include "ai/generator/orders.h"
#include "io/json_text.h"

namespace sandtable::ai::generator {

/// The scenario, turned if it is fought lengthwise.
Json writtenOut(Mission mission, const Landscape& land, const Orders& orders, const Theatre& theatre,
                const PerSide<Force>& forces);

} // namespace sandtable::ai::generator
