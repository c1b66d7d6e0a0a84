#pragma once

#include "io/field.h"

namespace sandtable {

/// The rule set that a scenario's `rules` names or, if that is a rule file, is based on. A file's own keys are checked
/// here, and its house rules by `readRuleTable`.
std::optional<std::string_view> readRuleSet(const Field& rules);
/// What is wrong in a scenario's rule file is wrong in its own table too, and is listed only where it can be mended.
void dropEchoesOfRuleFile(Problems& problems);

} // namespace sandtable
