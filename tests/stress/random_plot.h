#pragma once

#include "io/field.h"
#include "rules/rules.h"

namespace sandtable::stress {

/// The scenario's JSON with anything of part E added: new ground, a river with bridges, frozen units, engineers,
/// reinforcements on call, a deck of its own, and events with any conditions and effects, which may loop.
Json withRandomPlot(Json json, Random& random);

} // namespace sandtable::stress
