#include "io/rule_sets.h"

#include "io/built_in_tables.h"
#include "io/scenario_writer.h"
#include "rules/registry.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
/// The ground that the rule sets are based on, which is not one itself.
constexpr std::string_view sharedTerrain = "terrain";

std::map<std::string_view, std::string_view> tableTexts() {
    std::map<std::string_view, std::string_view> texts = builtInTables();
    for (const ProcedureDeclaration& procedure : procedures()) {
        texts.insert(procedure.tables.begin(), procedure.tables.end());
    }
    return texts;
}

Json withItsBases(std::string_view id) {
    Json table = Json::parse(tableTexts().at(id));
    if (!table.contains("basedOn")) {
        return table;
    }
    Json base = withItsBases(table["basedOn"].get<std::string>());
    table.erase("basedOn");
    base.merge_patch(table);
    return base;
}
} // namespace

std::vector<std::string_view> ruleSetIds() {
    std::vector<std::string_view> ids;
    for (const auto& table : tableTexts()) {
        if (table.first != sharedTerrain) {
            ids.push_back(table.first);
        }
    }
    return ids;
}

Json builtInTable(std::string_view id) {
    // Every reading of a scenario and every form of house rules asks.
    thread_local std::map<std::string, Json, std::less<>> made;
    if (const auto found = made.find(id); found != made.end()) {
        return found->second;
    }
    Json table = withItsBases(id);
    table["options"] = optionsOf(declarationFor(table), table);
    table["corrections"] = idsOf<Correction>;
    return made.emplace(id, std::move(table)).first->second;
}

bool isPlainRuleSet(std::string_view id) {
    return Json::parse(tableTexts().at(id)).value("basedOn", std::string(sharedTerrain)) == sharedTerrain;
}

const ProcedureDeclaration& declarationFor(const Json& table) {
    const auto found = std::ranges::find(procedures(), table.value("procedure", ""), &ProcedureDeclaration::id);
    return found == procedures().end() ? procedures().front() : *found;
}

Json optionsOf(const ProcedureDeclaration& procedure, const Json& table) {
    Json options = Json::object();
    for (const OptionDeclaration& declared : procedure.options) {
        Json& option = options[std::string(declared.id)];
        option = {{"label", declared.label},
                  {"help", declared.help},
                  {"rule", declared.clause},
                  {"default", declared.onByDefault}};
        for (const SettingDeclaration& setting : declared.settings) {
            option["default"] = declared.settings.front().id;
            option["settings"].push_back(setting.id);
        }
        if (declared.bounds) {
            option["default"] = tidyJson(declared.bounds->most);
        }
    }
    if (table.contains("options")) {
        options.merge_patch(table["options"]);
    }
    return options;
}

} // namespace sandtable
