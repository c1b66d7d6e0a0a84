#pragma once

#include "io/field.h"
#include "model/scenario.h"
#include "model/state.h"

/// The whole state, as a saved game holds it. What the game waits for follows from the rest, and is not stored.
namespace sandtable {

Json toJson(const State& state, const Scenario& scenario);
/// Complains of any state that the rules could not safely go on from.
State readState(const Field& field, const Scenario& scenario);
/// The names of what a unit has done.
std::vector<std::string_view> namesOf(const Deeds& deeds);
std::vector<std::string_view> namesOf(const Condition& condition);

} // namespace sandtable
