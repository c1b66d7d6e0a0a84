#include "io/rule_file.h"

#include "core/user_text.h"
#include "io/built_in_tables.h"
#include "io/files.h"
#include "io/scenario_reader.h"
#include "io/scenario_writer.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
/// Of those about a scenario's `rules`, with their places as they are in the file alone.
Problems withinRules(Problems problems) {
    constexpr std::string_view outer = "rules.";
    std::erase_if(problems, [&](const Problem& problem) {
        return problem.place != "rules" && !problem.place.starts_with(outer);
    });
    for (Problem& problem : problems) {
        problem.place.erase(0, outer.size());
    }
    return problems;
}
} // namespace

Json blankRuleFile(std::string_view name, std::string_view basedOn) {
    return {{"format", ruleFileFormat}, {"version", ruleFileVersion}, {"name", name}, {"basedOn", basedOn}};
}

Json emptyScenario(const Json& rules) {
    return {{"format", scenarioFormat},
            {"version", scenarioVersion},
            {"rules", rules},
            {"table", {{"width", 48}, {"height", 48}}},
            {"units", Json::array()}};
}

Read<RuleFile> readRuleFile(const Json& json) {
    // Read as the rules of a scenario, so that the two can never differ over a file.
    const Read<LoadedScenario> loaded = readScenario(emptyScenario(json.is_object() ? json : Json::object()));
    if (!loaded) {
        const Problems own = withinRules(loaded.error());
        return tl::unexpected(own.empty() ? loaded.error() : own);
    }
    const Scenario& scenario = loaded->rules->scenario();
    const auto usual = std::make_shared<const Json>(Json::parse(scenario.source)["rules"]);
    Problems ignored;
    return RuleFile{usual, scenario.rules, asProse(Field(*usual, ignored)["description"].text()),
                    withinRules(loaded->warnings)};
}

Read<RuleFile> openRuleFile(const std::filesystem::path& path) {
    return readFile(path).and_then(parseJson).and_then(readRuleFile);
}

Read<void> writeRuleFile(const std::filesystem::path& path, const Json& json) {
    return readRuleFile(json).and_then([&](const RuleFile& file) { return writeScenario(path, *file.json); });
}

const std::map<std::string, RuleFile>& shippedRuleFiles() {
    static const std::map<std::string, RuleFile> files = [] {
        std::map<std::string, RuleFile> read;
        for (const auto& [id, text] : builtInRuleFiles()) {
            if (Read<RuleFile> file = parseJson(text).and_then(readRuleFile)) {
                read.emplace(id, std::move(*file));
            }
        }
        return read;
    }();
    return files;
}

} // namespace sandtable
