#include "io/rule_file_reader.h"

#include "core/speech.h"
#include "io/rule_file.h"
#include "io/rule_sets.h"
#include "io/scenario_reader.h"
#include "io/text.h"

#include <nlohmann/json.hpp>
#include <set>

namespace sandtable {

namespace {
bool checkOwnKeys(const Field& file) {
    if (!checkFormat(file, ruleFileFormat, ruleFileVersion)) {
        return false;
    }
    if (jsonText(file.json()).size() > limits::ruleFileBytes) {
        file.complain(say("these rules are larger than the limit of {} KB", limits::ruleFileBytes >> 10U));
        return false;
    }
    std::vector<std::string_view> keys{"$schema", "format", "version", "name", "basedOn", "description", "credit"};
    keys.insert(keys.end(), houseRuleKeys.begin(), houseRuleKeys.end());
    file.allowKeys(keys);
    if (trimmed(file.needed("name").text("?")).empty()) {
        file["name"].complain(said("a name cannot be empty"));
    }
    file["description"].text();
    file["credit"].text();
    return true;
}
} // namespace

std::optional<std::string_view> readRuleSet(const Field& rules) {
    const bool isFile = rules && rules.json().is_object();
    if (isFile && !checkOwnKeys(rules)) {
        return std::nullopt;
    }
    const std::vector<std::string_view> ids = ruleSetIds();
    const std::optional<int> found = (isFile ? rules.needed("basedOn") : rules).oneOf(ids, said("rule set"));
    return found ? std::optional(ids[*found]) : std::nullopt;
}

void dropEchoesOfRuleFile(Problems& problems) {
    std::set<std::string> all;
    for (const Problem& problem : problems) {
        all.insert(problem.text());
    }
    std::set<std::string> listed;
    std::erase_if(problems, [&](const Problem& problem) {
        return all.contains("rules." + problem.text()) ||
               (problem.place.starts_with("rules.") && !listed.insert(problem.text()).second);
    });
}

} // namespace sandtable
