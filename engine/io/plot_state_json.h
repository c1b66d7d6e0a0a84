#pragma once

#include "io/field.h"
#include "model/scenario.h"
#include "model/state.h"

/// Part E's share of a stored state.
namespace sandtable {

/// An empty object for a game that has none of it.
Json plotStateJson(const State& state, const Scenario& scenario);
void readPlotState(const Field& field, const Scenario& scenario, State& state);

Json resultJson(const Result& result);
Result readResult(const Field& field, const Scenario& scenario);

} // namespace sandtable
