#pragma once

#include "model/scenario.h"

/// A scenario's rules and ground in brief, for playing it on a real table. Every figure comes from its own tables.
namespace sandtable {

/// The first row is the heading.
using Rows = std::vector<std::vector<std::string>>;

/// Each has a name, and then what to do.
std::vector<std::pair<std::string, std::string>> rulesInBrief(const RuleTable& rules);
/// Its released name.
inline std::vector<std::pair<std::string, std::string>> procedureOf(const RuleTable& rules) {
    return rulesInBrief(rules);
}
/// Of the types that the scenario uses.
Rows unitTypeRows(const Scenario& scenario);
Rows weaponRows(const Scenario& scenario);
Rows terrainTypeRows(const Scenario& scenario);

/// Each feature by its number, with its size and its place.
Rows featureRows(const Scenario& scenario);
/// Objectives, zones, exits and named bridges. A zone that is one side's secret is left out.
Rows markRows(const Scenario& scenario);
/// How the unit comes into the game, with its quality and command.
std::string startOf(const Scenario& scenario, UnitId id);
/// One to cross off for each hit, with any that it has had crossed already.
std::string hitCircles(const Unit& unit);

/// Where in the lettered grid each of the `featureRows` is, each of the `markRows`, and a unit as it comes into the
/// game.
std::vector<std::string> squaresOfFeatures(const Scenario& scenario);
std::vector<std::string> squaresOfMarks(const Scenario& scenario);
std::string squareOfUnit(const Scenario& scenario, UnitId id);

} // namespace sandtable
