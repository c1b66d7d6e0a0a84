#pragma once

#include "io/field.h"
#include "io/rule_sets.h"
#include "model/rule_table.h"

namespace sandtable {

/// The table of the scenario's rule set, which must be a built-in one, with the scenario's changes made.
Json changedTable(const Json& scenario);
/// Reads `table` with the scenario's options and its changes to types and numbers.
RuleTable readRuleTable(const Json& table, const Field& scenario);

} // namespace sandtable
