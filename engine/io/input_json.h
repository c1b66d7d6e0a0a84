#pragma once

#include "io/field.h"
#include "model/input.h"
#include "model/scenario.h"

/// Inputs as they are written in the line protocol and in saved games.
namespace sandtable {

Input readInput(const Field& field, const Scenario& scenario);
UnitId readUnitId(const Field& field, const Scenario& scenario);
Json toJson(const Input& input, const Scenario& scenario);
std::vector<UnitId> readUnitIds(const Field& field, const Scenario& scenario);
std::vector<Drill> readDrills(const Field& field);
Json unitIdsJson(const std::vector<UnitId>& units, const Scenario& scenario);
Json toJson(const std::vector<Drill>& drills);
Json toJson(Point point);
Json toJson(const Path& path);
Json toJson(std::optional<Side> side);

} // namespace sandtable
