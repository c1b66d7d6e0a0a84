#pragma once

#include "io/field.h"
#include "model/scenario.h"

namespace sandtable {

/// Reads `bridges`, `events` and `chanceDeck`, into a scenario that has all that they may refer to. `table` is the
/// rule table, whose deck serves if the scenario has none. Each event keeps its place, whatever is wrong with it.
void readPlot(const Field& root, const Json& table, Scenario& scenario);

} // namespace sandtable
