#pragma once

#include "io/field.h"
#include "model/rule_table.h"

namespace sandtable {

std::vector<std::string_view> ruleSetIds();
/// The whole table of a rule set that `ruleSetIds` lists, with those that it is based on merged in.
Json builtInTable(std::string_view id);

/// The table of the scenario's rule set, which must be a built-in one, with the scenario's changes made.
Json changedTable(const Json& scenario);
/// Reads `table` with the scenario's options and its changes to types and numbers.
RuleTable readRuleTable(const Json& table, const Field& scenario);

} // namespace sandtable
