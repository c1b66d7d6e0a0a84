#pragma once

#include "io/json_text.h"
#include "model/rule_table.h"

#include <filesystem>
#include <memory>

/// House rules with a name and a file of their own.
namespace sandtable {

inline constexpr std::string_view ruleFileFormat = "sandtable-rules";
inline constexpr int ruleFileVersion = 1;
namespace limits {
/// Without its spaces and comments. Every scenario that uses it carries it, and so does every save of one.
inline constexpr std::size_t ruleFileBytes = std::size_t{256} << 10U;
} // namespace limits
/// What a rule file and a scenario both have.
inline constexpr auto houseRuleKeys =
    std::to_array<const char*>({"options", "numbers", "unitTypes", "weaponTypes", "terrainTypes"});

struct RuleFile {
    /// In the usual spelling.
    std::shared_ptr<const Json> json;
    /// The rules that it gives. Their `name` is the file's, and their `id` is the rule set that it is based on.
    RuleTable table;
    std::string description;
    Problems warnings;
};

/// One that changes nothing.
Json blankRuleFile(std::string_view name, std::string_view basedOn);
/// A bare table under these rules: a rule set's id, or a rule file.
Json emptyScenario(const Json& rules);
Read<RuleFile> readRuleFile(const Json& json);
Read<RuleFile> openRuleFile(const std::filesystem::path& path);
/// Refuses one that would not open again.
Read<void> writeRuleFile(const std::filesystem::path& path, const Json& json);

/// Those of scenarios/rules, by their names without the extension.
const std::map<std::string, RuleFile>& shippedRuleFiles();

} // namespace sandtable
