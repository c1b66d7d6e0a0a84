#pragma once

#include "io/field.h"
#include "io/rule_sets.h"
#include "model/rule_table.h"

namespace sandtable {

/// The one that its `rules` names, or that its rule file is based on.
std::string ruleSetOf(const Json& scenario);
/// The table of the scenario's rule set, which must be a built-in one, with its rule file's changes and then its own.
Json changedTable(const Json& scenario);
/// Reads `table` with the options, and the changes to types and numbers, of the scenario and its rule file.
RuleTable readRuleTable(const Json& table, const Field& scenario);

} // namespace sandtable
