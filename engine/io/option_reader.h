#pragma once

#include "io/field.h"
#include "model/rule_table.h"

/// A rule table's options, as a scenario sets them.
namespace sandtable {

/// The scenario's own setting of an option or, failing that, its rule file's.
Field optionSetBy(const Field& scenario, std::string_view id);
/// Fills in `rules.options` and `rules.mechanisms`. The procedure must be known already.
void readOptions(const Json& table, const Field& scenario, RuleTable& rules);
/// A table may give a tick `changes` to its own types and numbers, as `shortMoves` has. This makes those that are on.
void applyOptionsChanges(Json& table, const Field& scenario);

} // namespace sandtable
