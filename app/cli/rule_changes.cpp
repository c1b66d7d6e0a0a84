#include "cli/rule_changes.h"

#include "cli/commands.h"
#include "io/scenario_reader.h"
#include "io/scenario_rules.h"

#include <nlohmann/json.hpp>

namespace sandtable::cli {

namespace {
Read<RuleFile> ruleFileNamed(const std::string& name) {
    std::error_code ignored;
    const bool shipped = !std::filesystem::exists(pathFrom(name), ignored) && shippedRuleFiles().contains(name);
    return shipped ? shippedRuleFiles().at(name) : openRuleFile(pathFrom(name));
}

/// False after a complaint.
bool takeOrComplain(Json& scenario, Read<Json> changed, const std::string& source) {
    if (!changed) {
        complain(source, changed.error());
        return false;
    }
    scenario = std::move(*changed);
    return true;
}
} // namespace

std::optional<OpenedGame> changeOrComplain(const std::string& file, const OpenedGame& opened,
                                           const RuleChanges& changes) {
    if (changes.rules.empty() && changes.settings.empty()) {
        return opened;
    }
    if (opened.wasSaved) {
        complain(file,
                 {{"format", "a saved game keeps the rules that it began with; --rules and --set need a scenario"}});
        return std::nullopt;
    }
    Json scenario = Json::parse(opened.game.scenario().source);
    std::string changed = file;
    Problems notes;
    if (!changes.rules.empty()) {
        const auto apply = [&](const RuleFile& rules) {
            warn(changes.rules, rules.warnings);
            return withRuleFile(scenario, rules, &notes);
        };
        if (!takeOrComplain(scenario, ruleFileNamed(changes.rules).and_then(apply), changes.rules)) {
            return std::nullopt;
        }
        changed += " --rules " + changes.rules;
    }
    for (const std::string& setting : changes.settings) {
        const std::size_t equals = setting.find('=');
        if (!takeOrComplain(scenario,
                            withSetting(scenario, setting.substr(0, equals), setting.substr(equals + 1), &notes),
                            "--set " + setting)) {
            return std::nullopt;
        }
        changed += " --set " + setting;
    }
    const Read<LoadedScenario> loaded = readScenario(scenario);
    if (!loaded) {
        // `check` could not list the rest.
        complain(changed, {loaded.error().front()});
        return std::nullopt;
    }
    warn(changed, notes);
    return OpenedGame{Game(loaded->rules, opened.game.seed()), false, loaded->warnings};
}

std::optional<OpenedGame> openOrComplain(const std::string& file, const RuleChanges& changes) {
    std::optional<OpenedGame> opened = openOrComplain(file);
    // A long saved game is not worth copying.
    if (!opened || (changes.rules.empty() && changes.settings.empty())) {
        return opened;
    }
    return changeOrComplain(file, *opened, changes);
}

} // namespace sandtable::cli
