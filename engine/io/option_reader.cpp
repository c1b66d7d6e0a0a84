#include "io/option_reader.h"

#include "core/speech.h"
#include "io/rule_sets.h"
#include "rules/registry.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
/// Each of these gives the option its values, and returns the chosen one as `OptionDeclaration::keep` wants it.
double readTick(const Field& standard, const Field& chosen, const OptionDeclaration& declared, Option& option) {
    const std::string origin(declared.origin);
    option.settings = {{"false", said("No"), said(declared.whenOff), option.rule, origin},
                       {"true", said("Yes"), option.help, option.rule, origin}};
    option.standard = option.settings.at(standard.flag() ? 1 : 0).value;
    option.on = chosen.flag(standard.flag());
    return option.on ? 1 : 0;
}

double readNumberOption(const Field& standard, const Field& chosen, OptionDeclaration::Bounds bounds, Option& option) {
    const auto written = [](double number) { return fmt::format("{}", number); };
    const double usual = standard.number(bounds.least, bounds.most, bounds.most);
    const double number = chosen.number(bounds.least, bounds.most, usual);
    option.least = bounds.least;
    option.most = bounds.most;
    option.offValue = written(bounds.most);
    option.onValue = written(bounds.usual);
    option.standard = written(usual);
    option.choose(written(number));
    return number;
}

/// The table lists the words, since one in an old save may have fewer than are declared today.
double readWordOption(const Field& inTable, const Field& chosen, const OptionDeclaration& declared, Option& option) {
    std::vector<std::string> words;
    for (const Field& item : inTable["settings"].items()) {
        const std::string& word = words.emplace_back(item.text());
        const auto found = std::ranges::find(declared.settings, word, &SettingDeclaration::id);
        const SettingDeclaration setting =
            found == declared.settings.end() ? SettingDeclaration{.label = word.c_str()} : *found;
        option.settings.push_back({jsonText(word), said(setting.label), said(setting.help),
                                   setting.clause.empty() ? option.rule : std::string(setting.clause),
                                   std::string(setting.origin.empty() ? declared.origin : setting.origin)});
    }
    const std::vector<std::string_view> ids(words.begin(), words.end());
    const int standard = inTable["default"].oneOf(ids, "setting").value_or(0);
    const int place = chosen.oneOf(ids, "setting").value_or(standard);
    option.offValue = option.settings[0].value;
    option.onValue = option.settings[1].value;
    option.standard = option.settings[standard].value;
    option.choose(option.settings[place].value);
    const auto found = std::ranges::find(declared.settings, words[place], &SettingDeclaration::id);
    return found == declared.settings.end() ? 0 : static_cast<double>(found - declared.settings.begin());
}

Option readOption(const std::string& id, const Field& inTable, const Field& chosen, RuleTable& rules) {
    const std::vector<OptionDeclaration>& all = declarationOf(rules).options;
    const auto found = std::ranges::find(all, id, &OptionDeclaration::id);
    const OptionDeclaration declared = found == all.end() ? OptionDeclaration() : *found;
    const auto words = [&](std::string_view key, std::string_view otherwise) {
        return std::string(said(inTable[key].text(otherwise).c_str()));
    };
    Option option{id, words("label", id), words("help", ""), inTable["rule"].text(), "false", "true"};
    option.topic = declared.topic;
    option.prominent = declared.prominent;
    const Field standard = inTable.needed("default");
    double value = 0;
    if (declared.bounds) {
        value = readNumberOption(standard, chosen, *declared.bounds, option);
    } else if (inTable["settings"].items().size() >= 2) {
        value = readWordOption(inTable, chosen, declared, option);
    } else {
        value = readTick(standard, chosen, declared, option);
    }
    if (declared.keep != nullptr) {
        declared.keep(rules.mechanisms, value);
    }
    option.changesTheTable = static_cast<bool>(inTable["changes"]);
    return option;
}
} // namespace

Field optionSetBy(const Field& scenario, std::string_view id) {
    const Field own = scenario["options"][id];
    const Field inTheFile = scenario["rules"]["options"][id];
    return !own && inTheFile ? inTheFile : own;
}

void readOptions(const Json& table, const Field& scenario, RuleTable& rules) {
    const Json options{{"options", optionsOf(declarationOf(rules), table)}};
    for (const auto& [id, field] : scenario.alongside(options)["options"].members()) {
        rules.options.push_back(readOption(id, field, optionSetBy(scenario, id), rules));
    }
    std::vector<std::string_view> ids;
    ids.reserve(rules.options.size());
    for (const Option& option : rules.options) {
        ids.emplace_back(option.id);
    }
    scenario["options"].allowKeys(ids);
}

void applyOptionsChanges(Json& table, const Field& scenario) {
    const Json options = table.value("options", Json());
    for (const auto& [id, option] : options.items()) {
        const Field chosen = optionSetBy(scenario, id);
        if (option.contains("changes") && option["changes"].is_object() &&
            (chosen ? chosen.json() : option.value("default", Json())) == true) {
            table.merge_patch(option["changes"]);
        }
    }
}

} // namespace sandtable
