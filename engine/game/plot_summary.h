#pragma once

#include "game/summary.h"

/// Part E of a scenario, for playing it on a real table. The first row of each table is its heading.
namespace sandtable {

/// The events that are this side's secret or, with none, nobody's. Messages are given in full.
Rows eventRows(const Scenario& scenario, std::optional<Side> secretOf);
Rows chanceCardRows(const Scenario& scenario);
/// The side's minefields that fog hides, the zones that only its secret events watch, and the units that they bring.
Rows secretRows(const Scenario& scenario, Side side);
/// The clauses that the scenario needs. Each has a name, and then what to do.
std::vector<std::pair<std::string, std::string>> plotRulesInBrief(const Scenario& scenario,
                                                                  std::optional<Side> reader = std::nullopt);

} // namespace sandtable
