#pragma once

#include "model/scenario.h"
#include "table/table.h"

namespace sandtable {

/// The name of what the point is in: a named wood, town or the like, or else an objective, or else a named hill. Empty
/// in nameless country.
std::string landmarkAt(const Scenario& scenario, const Table& table, Point p);

} // namespace sandtable
