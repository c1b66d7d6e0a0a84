#include "design/form.h"
#include "game/summary.h"
#include "io/problems.h"
#include "io/rule_sets.h"
#include "io/saved_game.h"
#include "rules/registry.h"
#include "support/battle.h"

namespace sandtable::test {

namespace {
/// The order of a schema's keys means nothing.
using Schema = nlohmann::json;

/// Null is allowed for each, being the same as leaving it out.
Schema oneAmong(std::span<const std::string_view> choices) {
    Schema listed = std::vector(choices.begin(), choices.end());
    listed.push_back(nullptr);
    return {{"enum", listed}};
}

Schema ofType(const char* type) { return {{"type", Schema::array({type, "null"})}}; }

Schema schemaOf(const Parameter& parameter) {
    const Schema null{{"type", "null"}};
    Schema number{{"type", "number"}, {"minimum", parameter.least}, {"maximum", parameter.most}};
    switch (parameter.kind) {
    case Parameter::Kind::WholeNumber:
        number.update(ofType("integer"));
        return number;
    case Parameter::Kind::Range:
        return {{"anyOf", {number, {{"const", "any"}}, null}}};
    case Parameter::Kind::DieFaces:
        return {{"anyOf", Schema::array({{{"$ref", "#/$defs/faces"}}, null})}};
    case Parameter::Kind::Flag:
        return ofType("boolean");
    case Parameter::Kind::OneOf:
        return oneAmong(parameter.choices);
    case Parameter::Kind::Colonel:
        return ofType("string");
    default:
        number.update(ofType("number"));
        return number;
    }
}

Schema schemaOf(const OptionDeclaration& option) {
    if (option.bounds) {
        return schemaOf(Parameter{.least = option.bounds->least, .most = option.bounds->most});
    }
    std::vector<std::string_view> settings;
    std::ranges::transform(option.settings, std::back_inserter(settings), &SettingDeclaration::id);
    return settings.empty() ? ofType("boolean") : oneAmong(settings);
}

template <class Owner> std::vector<Parameter> allOf(ParametersOf<Owner> ProcedureDeclaration::*list) {
    std::vector<Parameter> all;
    for (const ProcedureDeclaration& procedure : procedures()) {
        for (const ParameterOf<Owner>& each : procedure.*list) {
            all.push_back(each.parameter);
        }
    }
    return all;
}

/// By where the schema lists them.
std::map<std::string, std::vector<Parameter>> allParameters() {
    return {{"/properties/numbers", allOf(&ProcedureDeclaration::numbers)},
            {"/$defs/unit", allOf(&ProcedureDeclaration::ofUnits)},
            {"/$defs/unitType", allOf(&ProcedureDeclaration::ofUnitTypes)},
            {"/$defs/weaponType", allOf(&ProcedureDeclaration::ofWeapons)},
            {"/$defs/terrainType", allOf(&ProcedureDeclaration::ofTerrainTypes)}};
}

Schema shippedSchema() { return Schema::parse(sourceFile("assets/scenario.schema.json")); }
} // namespace

TEST(Schema, HasEveryDeclaredParameterWithItsBounds) {
    const Schema schema = shippedSchema();
    for (const auto& [place, parameters] : allParameters()) {
        const Schema& listed = schema.at(Schema::json_pointer(place)).at("properties");
        for (const Parameter& parameter : parameters) {
            EXPECT_EQ(listed.value(std::string(parameter.key), Schema()), schemaOf(parameter))
                << place << ": \"" << parameter.key << "\": " << schemaOf(parameter);
        }
    }
}

TEST(Schema, HasJustTheDeclaredRuleSetsOptionsAndNumbers) {
    const Schema schema = shippedSchema();
    const Schema& listed = schema.at("properties");
    const std::vector<std::string_view> ids = ruleSetIds();
    EXPECT_EQ(schema["$defs"]["ruleSet"]["enum"].get<std::set<std::string>>(),
              std::set<std::string>(ids.begin(), ids.end()));
    Schema options;
    Schema numbers;
    for (const ProcedureDeclaration& procedure : procedures()) {
        // Where two procedures differ over an option, the first has all its settings, and the other's part narrows
        // them.
        const Schema& own = schema["$defs"][std::string(procedure.id)]["properties"]["options"];
        std::set<std::string> names;
        for (const OptionDeclaration& option : procedure.options) {
            const std::string id = *names.emplace(option.id).first;
            options.emplace(id, schemaOf(option));
            EXPECT_EQ(own.value("properties", Schema::object()).value(id, options[id]), schemaOf(option))
                << procedure.id << ": " << id;
        }
        EXPECT_EQ(own["propertyNames"]["enum"].get<std::set<std::string>>(), names) << procedure.id;
        for (const ParameterOf<RuleTable>& number : procedure.numbers) {
            numbers[std::string(number.parameter.key)] = schemaOf(number.parameter);
        }
    }
    EXPECT_EQ(Schema::diff(listed["options"]["properties"], options).dump(), "[]");
    EXPECT_EQ(Schema::diff(listed["numbers"]["properties"], numbers).dump(), "[]");
}

TEST(Declarations, CiteOnlyClausesThatTheRulesHaveAndAreAllInTheManual) {
    const std::string rules = sourceFile("docs/rules.md");
    const std::string manual = sourceFile("docs/scenarios.md");
    const auto expectDocumented = [&](std::string_view key, std::string_view clause) {
        EXPECT_TRUE(clause.empty() || rules.find(fmt::format("\n## {} ", clause)) != std::string::npos) << key;
        EXPECT_NE(manual.find(fmt::format("`{}`", key)), std::string::npos) << key;
    };
    for (const auto& [place, parameters] : allParameters()) {
        for (const Parameter& parameter : parameters) {
            expectDocumented(parameter.key, parameter.clause);
        }
    }
    for (const ProcedureDeclaration& procedure : procedures()) {
        for (const OptionDeclaration& option : procedure.options) {
            expectDocumented(option.id, option.clause);
        }
    }
}

TEST(Declarations, ASaveWhoseTableLacksAnOptionHasItAtItsDefault) {
    Json save = Json::parse(savedText(Battle({}).game));
    save["ruleTable"]["options"].erase("overrun");
    save["ruleTable"]["options"]["recovery"]["default"] = false;
    const RuleTable rules = readGame(save.dump()).value().game.scenario().rules;
    EXPECT_TRUE(rules.isOn("overrun"));
    EXPECT_FALSE(rules.isOn("recovery"));
}

TEST(Declarations, ATypeMayHaveAnotherProceduresParameters) {
    const Game game = gameFrom(scenarioText({red("a", "infantry", {{10, 10}}), blue("b", "infantry", {{50, 50}})}, {},
                                            R"("unitTypes": {"infantry": {"melee": 3}})", "macduff"));
    EXPECT_EQ(game.scenario().typeOf(0).melee, 3);
}

TEST(Declarations, TheDesignerSaysWhoSetEachNumber) {
    const auto originOf = [](std::string_view rules, const std::string& page, const std::string& key) {
        const design::Form form = design::houseRuleForm(design::Draft::blank(rules), page);
        return form.at(std::ranges::find(form, '/' + page + '/' + key, &design::Entry::key) - form.begin()).origin;
    };
    EXPECT_EQ(originOf("morschauser", "numbers", "spotting"), "A");
    EXPECT_EQ(originOf("morschauser-platoon", "numbers", "spotting"), "H");
    EXPECT_EQ(originOf("morschauser-platoon", "weaponTypes/mg", "hits"), "A");
    EXPECT_EQ(originOf("morschauser-platoon", "weaponTypes/gun", "hits"), "H");
    EXPECT_EQ(originOf("morschauser-grid", "weaponTypes/mg", "hits"), "H");
    EXPECT_EQ(originOf("macduff", "unitTypes/cavalry", "drillCost"), "A");
    EXPECT_EQ(originOf("macduff", "unitTypes/wagon", "drillCost"), "H");
}

} // namespace sandtable::test
