#pragma once

#include "io/json_text.h"
#include "model/rule_table.h"

#include <filesystem>
#include <memory>

/// House rules with a name and a file of their own.
namespace sandtable {

inline constexpr std::string_view ruleFileFormat = "sandtable-rules";
inline constexpr int ruleFileVersion = 1;
/// What a rule file and a scenario both have.
inline constexpr auto houseRuleKeys =
    std::to_array<const char*>({"options", "numbers", "unitTypes", "weaponTypes", "terrainTypes"});

struct RuleFile {
    /// In the usual spelling.
    std::shared_ptr<const Json> json;
    /// The rules that it gives. Their `name` is the file's, and their `id` is the rule set that it is based on.
    RuleTable table;
    std::string description;
};

/// One that changes nothing.
Json blankRuleFile(std::string_view name, std::string_view basedOn);
Read<RuleFile> readRuleFile(const Json& json);
Read<RuleFile> openRuleFile(const std::filesystem::path& path);
/// Refuses one that would not open again.
Read<void> writeRuleFile(const std::filesystem::path& path, const Json& json);

/// Those of scenarios/rules, by their names without the extension.
const std::map<std::string, RuleFile>& shippedRuleFiles();

} // namespace sandtable
