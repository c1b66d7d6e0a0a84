#pragma once

#include <map>
#include <string_view>

namespace sandtable {

/// The text of each file in assets/rules, by its name without the extension.
const std::map<std::string_view, std::string_view>& builtInTables();
/// The same for scenarios/rules.
const std::map<std::string_view, std::string_view>& builtInRuleFiles();

} // namespace sandtable
