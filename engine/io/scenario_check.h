#pragma once

#include "io/problem.h"
#include "rules/rules.h"

/// What can only be found wrong in a scenario once its table is laid out.
namespace sandtable {

/// Units that cannot stand where the scenario puts them.
Problems placementProblems(const Rules& rules);
/// What was repaired or looks unintended, but does not stop play.
Problems scenarioWarnings(const Rules& rules);
/// V1: whether the side has an armed unit that can come on to the table in time.
bool hasArmedUnit(const Scenario& scenario, Side side);

} // namespace sandtable
