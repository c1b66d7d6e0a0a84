#include "io/problems.h"
#include "io/rule_table_reader.h"
#include "io/scenario_reader.h"
#include "io/scenario_rules.h"
#include "io/scenario_writer.h"

#include <nlohmann/json.hpp>

namespace sandtable::test {

class RuleFiles : public testing::Test {
protected:
    static Json tuesday() { return Json::parse(sourceFile("tests/saves/rules/version-1.json")); }
    static Json fileWith(std::string_view keys, std::string_view basedOn = "morschauser") {
        Json file = blankRuleFile("Mine", basedOn);
        file.update(Json::parse(fmt::format("{{{}}}", keys)));
        return file;
    }
    static Json battle(std::string_view more = "", std::string_view rules = "morschauser") {
        return Json::parse(
            scenarioText({red("a", "mg", {{10.5, 88.5}}), blue("b", "mg", {{10.5, 10.5}})}, {}, more, rules));
    }
    static Json holding(const Json& file, std::string_view more = "") {
        Json scenario = battle(more);
        scenario["rules"] = file;
        return scenario;
    }
    static Json under(const Json& scenario, const Json& file, Problems* notes = nullptr) {
        return withRuleFile(scenario, readRuleFile(file).value(), notes).value();
    }
    static RuleTable tableOf(const Json& scenario) { return gameFrom(jsonText(scenario)).scenario().rules; }
    static UnitType typeOf(const RuleTable& rules, std::string_view id) {
        return rules.unitTypes.at(std::ranges::find(rules.unitTypes, id, &UnitType::id) - rules.unitTypes.begin());
    }
    static std::string faultsOf(const Json& file) {
        const Read<RuleFile> read = readRuleFile(file);
        std::string all;
        for (const Problem& problem : read ? read->warnings : read.error()) {
            all += problem.text() + '\n';
        }
        return all;
    }
};

TEST_F(RuleFiles, AFileOfVersion1StillOpens) {
    const RuleFile file = openRuleFile(SANDTABLE_SOURCE_DIR "/tests/saves/rules/version-1.json").value();
    EXPECT_EQ(file.table.name, "Tuesday night");
    EXPECT_EQ(file.table.id, "morschauser");
    EXPECT_EQ(file.description, "Short melees, quicker riflemen, and snipers.");
    EXPECT_TRUE(file.table.credit.starts_with("“Morschauser Modified") && file.table.credit.ends_with("Tuesday club"));
    EXPECT_TRUE(file.table.mechanisms.oneRound);
    EXPECT_EQ(file.table.mechanisms.fireArc, 180);
    EXPECT_EQ(file.table.numbers.spotting, 18);
    EXPECT_EQ(typeOf(file.table, "snipers").move, 8);
    EXPECT_EQ(typeOf(file.table, "snipers").weapons.back().modifier, 1);
    EXPECT_EQ(file.table.terrainTypes.back().id, "bocage");
    EXPECT_TRUE(file.warnings.empty());
}

TEST_F(RuleFiles, EachFaultIsListedOnceWithItsPlaceAndCause) {
    for (const auto& [keys, fault] : std::vector<std::pair<std::string_view, std::string_view>>{
             {R"("format": "sandtable-scenario")", "format: expected \"sandtable-rules\""},
             {R"("version": 2)", "version: this file is version 2, from a newer"},
             {R"("name": " ")", "name: a name cannot be empty"},
             {R"("name": null)", "name: this is needed"},
             {R"("basedOn": "morshauser")", "basedOn: there is no rule set \"morshauser\"; the nearest is"},
             {R"("option": {})", "option: there is no key \"option\"; the nearest is \"options\""},
             {R"("options": {"meleeRound": "one"})", "options.meleeRound: there is no key"},
             {R"("options": {"halve": "dice"})", "options.halve: there is no key"},
             {R"("options": {"meleeRounds": "two"})", "options.meleeRounds: there is no setting \"two\""},
             {R"("options": {"fireArc": 400})", "options.fireArc: expected a number from 1 to 360"},
             {R"("numbers": {"spotting": -1})", "numbers.spotting: expected a number"},
             {R"("unitTypes": {"rifle": {"move": "far"}})", "unitTypes.rifle.move: expected a number"},
             {R"("unitTypes": 3)", "unitTypes: expected an object"},
             {R"("terrainTypes": {"wods": {"cover": false}})", "terrainTypes.wods: this new type has no"}}) {
        const std::string faults = faultsOf(fileWith(keys));
        EXPECT_TRUE(faults.starts_with(fault)) << faults;
        EXPECT_EQ(std::ranges::count(faults, '\n'), 1) << faults;
        EXPECT_EQ(problemsOf(jsonText(holding(fileWith(keys)))), "rules." + faults);
    }
    for (const Json& other : {Json("morschauser"), Json::array(), Json()}) {
        EXPECT_TRUE(faultsOf(other).starts_with("format: expected")) << other;
    }
}

TEST_F(RuleFiles, AClashNamesBothSettingsAtThePlaceThatSetsIt) {
    const std::string faults = faultsOf(fileWith(R"("options": {"overrun": false, "overrunDice": true})"));
    EXPECT_TRUE(faults.starts_with(R"(options.overrunDice: "overrunDice" does not go with "overrun")")) << faults;
    expectProblem(
        jsonText(holding(fileWith(R"("options": {"overrunDice": true})"), R"("options": {"overrun": false})")),
        "rules.options.overrunDice: ", "\"overrun\" off");
}

TEST_F(RuleFiles, OnePastTheLimitIsRefused) {
    Json file = fileWith("");
    file["description"] = "";
    file["description"] = std::string(limits::ruleFileBytes - jsonText(file).size(), 'x');
    EXPECT_EQ(faultsOf(file), "");
    file["name"] = "Mine!";
    EXPECT_EQ(faultsOf(file), "these rules are larger than the limit of 256 KB\n");
}

TEST_F(RuleFiles, SpellingIsForgivenAsInAScenario) {
    const Read<RuleFile> file = parseJson("\xEF\xBB\xBF"
                                          R"({"Format": "Sandtable-Rules", "version": "1", "NAME": " Mine ", // ours
        "basedon": "Morschauser", "Options": {"MeleeRounds": "ONE", "fireArc": "90", "recovery": "false",},
        "unittypes": {"Rifle": {"Move": "8"}}})")
                                    .and_then(readRuleFile);
    EXPECT_EQ(*file.value().json, fileWith(R"("options": {"meleeRounds": "one", "fireArc": 90, "recovery": false},
                                              "unitTypes": {"rifle": {"move": 8}})"));
}

TEST_F(RuleFiles, WhatIsWrittenOpensTheSameAndABadOneIsNotWritten) {
    const std::filesystem::path path = testing::TempDir() + "written-rules.json";
    ASSERT_TRUE(writeRuleFile(path, tuesday()));
    EXPECT_FALSE(writeRuleFile(path, fileWith(R"("options": {"fireArc": 0})")));
    EXPECT_EQ(*openRuleFile(path).value().json, tuesday());
    std::filesystem::remove(path);
    EXPECT_EQ(Json::parse(scenarioFileText(holding(tuesday()))), holding(tuesday()));
}

TEST_F(RuleFiles, AScenariosOwnKeysLieOnTopOfItsFile) {
    const RuleTable rules = tableOf(holding(tuesday(), R"("options": {"meleeRounds": "toTheEnd"},
        "numbers": {"spotting": 6}, "unitTypes": {"snipers": {"strength": 2}, "rifle": {"strength": 5}})"));
    EXPECT_EQ(rules.name, "Tuesday night");
    EXPECT_FALSE(rules.mechanisms.oneRound);
    EXPECT_EQ(rules.mechanisms.fireArc, 180);
    EXPECT_EQ(rules.numbers.spotting, 6);
    EXPECT_EQ(typeOf(rules, "snipers").strength, 2);
    EXPECT_EQ(typeOf(rules, "rifle").move, 8);
    EXPECT_TRUE(std::ranges::find(rules.options, "sequence", &Option::id)->changed());
}

TEST_F(RuleFiles, ASaveCarriesTheFileWhole) {
    Game game = gameFrom(jsonText(holding(tuesday())), DiceSource::Seeded);
    game.rollOn();
    const std::string saved = savedText(game);
    EXPECT_EQ(Json::parse(saved)["scenario"]["rules"], tuesday());
    const OpenedGame opened = readGame(saved).value();
    EXPECT_TRUE(opened.warnings.empty());
    EXPECT_TRUE(opened.game.state() == game.state());
    EXPECT_EQ(opened.game.scenario().rules.name, "Tuesday night");
    EXPECT_TRUE(withOptions(game.scenario(), game.scenario().rules.options)
                    .value()
                    .rules->scenario()
                    .rules.mechanisms.oneRound);
}

TEST_F(RuleFiles, AppliedItWinsWhereBothSpeakAndTheScenarioKeepsTheRest) {
    const RuleTable rules = tableOf(under(battle(R"("options": {"fog": true, "sequence": "cards"},
        "numbers": {"spotting": 6, "backOffGap": 3},
        "unitTypes": {"rifle": {"like": "smg", "move": 2, "strength": 7}, "scouts": {"like": "mg"},
                      "snipers": {"like": "tank", "strength": 3, "melee": 1}})"),
                                          tuesday()));
    EXPECT_TRUE(rules.isOn("fog"));
    EXPECT_EQ(std::ranges::find(rules.options, "sequence", &Option::id)->value(), "\"alternate\"");
    EXPECT_EQ(rules.numbers.spotting, 18);
    EXPECT_EQ(rules.numbers.backOffGap, 3);
    EXPECT_EQ(typeOf(rules, "rifle").move, 8);
    EXPECT_EQ(typeOf(rules, "rifle").strength, 7);
    EXPECT_EQ(typeOf(rules, "rifle").melee, 5);
    EXPECT_EQ(typeOf(rules, "scouts").strength, 3);
    EXPECT_EQ(typeOf(rules, "snipers").unitClass, UnitClass::Foot);
    EXPECT_EQ(typeOf(rules, "snipers").strength, 1);
    EXPECT_EQ(typeOf(rules, "snipers").melee, 1);
}

TEST_F(RuleFiles, AnotherFileOrNoneLeavesTheTypesThatThePiecesNeed) {
    Json scenario = holding(tuesday());
    EXPECT_EQ(withoutRuleFile(scenario), battle());
    scenario["units"][0]["type"] = "snipers";
    scenario["terrain"].push_back(Json::parse(line("bocage", {{5, 30}, {40, 30}})));
    for (const Json& changed : {withoutRuleFile(scenario), under(scenario, fileWith(""))}) {
        const RuleTable rules = tableOf(changed);
        EXPECT_FALSE(rules.mechanisms.oneRound);
        EXPECT_EQ(typeOf(rules, "rifle").move, 6);
        EXPECT_EQ(typeOf(rules, "snipers").weapons.back().name, "scopes");
        EXPECT_EQ(rules.terrainTypes.back().width, 1);
        EXPECT_EQ(under(changed, tuesday()), scenario);
    }
}

TEST_F(RuleFiles, APlainFileLeavesAScenarioAtItsOwnScale) {
    EXPECT_EQ(tableOf(under(battle("", "morschauser-platoon"), tuesday())).id, "morschauser-platoon");
    const Json onHexes =
        under(battle(), fileWith(R"("options": {"cells": "hex"}, "numbers": {"square": 4})", "morschauser-grid"));
    const RuleTable rules = tableOf(under(onHexes, tuesday()));
    EXPECT_EQ(rules.name, "Tuesday night");
    EXPECT_EQ(rules.lengths().shape, CellShape::Hex);
    EXPECT_EQ(rules.lengths().oneCell(), 4);
    EXPECT_FALSE(tableOf(withoutRuleFile(onHexes)).isOn("cells"));
}

TEST_F(RuleFiles, AtAnotherScaleOnlyTheUnitsWithNoRoomAreMoved) {
    const Json crowded = Json::parse(
        scenarioText({red("a", "rifle", {{10, 88}}), red("c", "rifle", {{10, 89.2}}), blue("b", "rifle", {{10, 10}})}));
    Problems notes;
    const Json changed = under(crowded, fileWith("", "morschauser-grid"), &notes);
    EXPECT_EQ(problemsOf(jsonText(changed)), "");
    EXPECT_EQ(changed["units"][0], crowded["units"][0]);
    EXPECT_EQ(changed["units"][2], crowded["units"][2]);
    EXPECT_LT(distance(*gameFrom(jsonText(changed)).scenario().units[1].at, {10, 89.2}), 4.5);
    ASSERT_EQ(notes.size(), 1);
    EXPECT_TRUE(notes[0].cause.starts_with("1 unit had no room"));
}

TEST_F(RuleFiles, AnOptionThatTheBattleLeavesIdleIsSwitchedOffWithANote) {
    Problems notes;
    const Json changed =
        under(battle(R"("options": {"overrun": false})"), fileWith(R"("options": {"overrunDice": true})"), &notes);
    EXPECT_FALSE(tableOf(changed).isOn("overrunDice"));
    ASSERT_EQ(notes.size(), 1);
    EXPECT_NE(notes[0].cause.find("\"overrun\" off"), std::string::npos);
}

TEST_F(RuleFiles, AUnitWhoseOwnFiguresNeedItsOldStrengthKeepsIt) {
    const Json scenario = Json::parse(
        scenarioText({red("a", "infantry", {{10, 90}}, R"("grenadiers": 10)"), blue("b", "infantry", {{10, 10}})}, {},
                     "", "macduff"));
    const Game game =
        gameFrom(jsonText(under(scenario, fileWith(R"("unitTypes": {"infantry": {"strength": 8}})", "macduff"))));
    EXPECT_EQ(game.scenario().units[0].strength, 12);
    EXPECT_EQ(game.scenario().units[1].strength, 8);
}

TEST_F(RuleFiles, AnotherFamilyIsRefusedWithTheCause) {
    EXPECT_EQ(withRuleFile(battle("", "macduff"), readRuleFile(tuesday()).value()).error().front().text(),
              "basedOn: these are house rules for Morschauser WWII, and this battle is played by MacDuff, about 1900");
}

TEST_F(RuleFiles, AnOptionIsSetFromWords) {
    const Json set =
        withSetting(withSetting(holding(tuesday()), "FireArc", "90").value(), "savingRolls", "false").value();
    EXPECT_EQ(set["options"], Json::parse(R"({"fireArc": 90, "savingRolls": false})"));
    EXPECT_NE(withSetting(set, "meleRounds", "one").error()[0].cause.find("nearest is \"meleeRounds\""),
              std::string::npos);
    EXPECT_TRUE(withSetting(set, "fog", "maybe").error()[0].cause.starts_with("expected true or false"));
}

TEST_F(RuleFiles, AScenariosTwoLayersAreSavedAsOneFileThatPlaysTheSame) {
    Json file = tuesday();
    file["basedOn"] = "morschauser-platoon";
    file["options"]["shortMoves"] = true;
    const Json layered = holding(file, R"("options": {"fireArc": 90}, "weaponTypes": {"rifles": {"hits": [6]}},
        "unitTypes": {"rifle": {"melee": 2}, "mg": {"move": 9}, "marksmen": {"like": "snipers", "strength": 2},
                      "snipers": {"weapons": {"at-grenades": null}}})");
    const Json flat = holding(houseRulesOf(layered, "Both"));
    const auto substance = [](const Json& scenario) {
        nlohmann::json table = changedTable(scenario);
        for (nlohmann::json& type : table["unitTypes"]) {
            type.erase("origins");
        }
        return table;
    };
    EXPECT_EQ(nlohmann::json::diff(substance(layered), substance(flat)).dump(), "[]");
    EXPECT_EQ(tableOf(flat).name, "Both");
    EXPECT_EQ(tableOf(flat).mechanisms.fireArc, 90);
    EXPECT_EQ(typeOf(tableOf(flat), "snipers").melee, 4);
}

TEST_F(RuleFiles, EachThatShipsIsCompiledInAndHasABattleThatHoldsTheSame) {
    std::set<std::string> shown;
    for (const std::string& path : shippedScenarios()) {
        if (const Json rules = Json::parse(sourceFile(path))["rules"]; rules.is_object()) {
            const auto named = std::ranges::find(shippedRuleFiles(), rules["name"].get<std::string>(),
                                                 [](const auto& each) { return each.second.table.name; });
            ASSERT_NE(named, shippedRuleFiles().end()) << path;
            EXPECT_EQ(nlohmann::json::diff(*named->second.json, rules).dump(), "[]") << path;
            shown.insert(named->first);
        }
    }
    for (const auto& entry : std::filesystem::directory_iterator(SANDTABLE_SOURCE_DIR "/scenarios/rules")) {
        const std::string id = entry.path().stem().string();
        const Json json = Json::parse(sourceFile("scenarios/rules/" + id + ".json"));
        ASSERT_EQ(faultsOf(json), "") << id;
        EXPECT_EQ(*shippedRuleFiles().at(id).json, json);
        EXPECT_NE(shippedRuleFiles().at(id).description, "") << id;
        EXPECT_TRUE(shown.contains(id)) << id;
    }
}

TEST_F(RuleFiles, AnyCanBeAppliedToEveryShippedBattleOfItsFamily) {
    std::vector<RuleFile> files;
    for (const Json& json : {tuesday(), fileWith("", "morschauser-platoon"), fileWith("", "morschauser-grid")}) {
        files.push_back(readRuleFile(json).value());
    }
    for (const auto& shipped : shippedRuleFiles()) {
        files.push_back(shipped.second);
    }
    for (const std::string& path : shippedScenarios()) {
        const Json scenario = Json::parse(sourceFile(path));
        const RuleTable own = tableOf(scenario);
        for (const RuleFile& file : files) {
            const Read<Json> changed = withRuleFile(scenario, file);
            ASSERT_EQ(changed.has_value(), sameFamily(own, file.table));
            EXPECT_TRUE(!changed || readScenario(*changed)) << path << " under " << file.table.name << " at "
                                                            << file.table.id << ": " << problemsOf(jsonText(*changed));
        }
    }
}

} // namespace sandtable::test
