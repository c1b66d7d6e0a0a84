#pragma once

#include "io/rule_file.h"

/// Putting a scenario under other rules. Each takes the JSON of one that can be laid out, in the usual spelling, such
/// as a `Scenario::source` or a draft's. What each gives is still to be checked, by `readScenario`.
namespace sandtable {

/// Whether the two have one procedure, and so the file can be applied.
bool sameFamily(const RuleTable& a, const RuleTable& b);

/// The file takes the place of any that the scenario had, and wins over the scenario's own house rules where both
/// speak. A file that is based on its family's plain rule set leaves the scenario at its own scale. Units that no
/// longer fit where they stood go to the nearest place, and an option that now clashes is switched off; `notes` is
/// told of both. Refuses a file of another family.
Read<Json> withRuleFile(const Json& scenario, const RuleFile& file, Problems* notes = nullptr);
/// Under the rule set that its file was based on. It keeps the types that its pieces need.
Json withoutRuleFile(const Json& scenario);
/// Gives it the size and shape of cell that some `former` house rules had, unless it has its own.
void keepScale(Json& scenario, const Json& former);
/// Sets one of the scenario's own options from words, as in "meleeRounds" and "one".
Read<Json> withSetting(const Json& scenario, std::string_view option, std::string_view value,
                       Problems* notes = nullptr);

/// Its rule file and its own house rules together, as one file that plays the same.
Json houseRulesOf(const Json& scenario, std::string_view name);
/// For after a change of rules. The rules and the scenario each made sense alone, so neither is refused for an option
/// that the other leaves with nothing to do.
void switchOffIdleOptions(Json& scenario, Problems& notes);

} // namespace sandtable
