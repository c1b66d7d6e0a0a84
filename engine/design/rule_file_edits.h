#pragma once

#include "design/pieces.h"
#include "io/rule_file.h"

/// Putting a drawing under a rule file, and making one of its house rules. Each gives the scenario as changed.
namespace sandtable::design {

/// Whether a scenario's `rules` are this file, at its own scale or another.
bool isACopyOf(const Json& rules, const Json& file);
/// A scale that the last file brought with it goes with it, as long as undo could bring the old one back.
Read<Json> underRuleFile(const Draft& draft, const RuleFile& file, Remarks& remarks);
Json withItsRuleFileOff(const Draft& draft);

/// All its house rules as a rule file, but for its own fog, which belongs to the battle.
Json rulesToSave(const Draft& draft, std::string_view name);
/// With what `rulesToSave` gave as its rule file, in place of all that went into that.
Json underSavedRules(const Draft& draft, const Json& file);

} // namespace sandtable::design
