#include "support/battle.h"

#include "io/problems.h"
#include "io/saved_game.h"

namespace sandtable::test {

namespace {
const Parts pair{red("a", "rifle", {{10, 10}}), blue("b", "rifle", {{50, 50}})};
} // namespace

TEST(ScenarioFile, NeedsOnlyFiveKeys) {
    const Game game = gameFrom(
        R"({"format": "sandtable-scenario", "version": 1, "rules": "morschauser", "table": {"width": 9, "height": 9},
        "units": [{"id": "a", "side": "red", "type": "mg", "at": [3, 3]}]})");
    EXPECT_EQ(game.scenario().turns, 15);
    EXPECT_EQ(game.state().units[0].facing, 0);
    EXPECT_EQ(game.state().units[0].strength, 3);
}

TEST(ScenarioFile, ThoseThatShipAreCleanAndUseEveryTerrainLook) {
    std::set<std::string> looks;
    for (const std::string& path : shippedScenarios()) {
        const Read<OpenedGame> opened = readGame(sourceFile(path));
        ASSERT_TRUE(opened) << path;
        EXPECT_TRUE(opened->warnings.empty()) << path;
        for (const Patch& patch : opened->game.rules().table().patches()) {
            looks.insert(opened->game.rules().table().type(patch.type).look);
        }
    }
    EXPECT_EQ(looks.size(), 20);
}

TEST(ScenarioFile, EachFaultIsNamedWithItsPlace) {
    expectProblem("{\n  \"format\": ?", "line 2, column 13", "not valid JSON");
    expectProblem("", "the file is empty", "");
    expectProblem("[1]", "format", "not a Sandtable file");
    expectProblem(std::string(100, '['), "line 1, column 33", "nested");
    expectProblem(R"({"a": 1, "a": 2})", "line 1, column 13", "twice");
    expectProblem(R"({"format": "sandtable-scenario", "version": 2})", "version", "newer Sandtable");
    expectProblem(scenarioText(pair, {}, "", "morshauser"), "rules", R"(nearest is "morschauser")");
    expectProblem(scenarioText(pair, {}, R"("turnz": 3)"), "turnz", R"(nearest is "turns")");
    expectProblem(scenarioText(pair, {}, R"("turns": 2.5)"), "turns", "whole number");
    expectProblem(scenarioText(pair, {}, R"("options": {"fireDice": "two"})"), "options.fireDice", "setting");
    expectProblem(scenarioText(pair, {}, R"("unitTypes": {"rifle": {"move": -1}})"), "unitTypes.rifle.move",
                  "number from 0");
    expectProblem(scenarioText(pair, {}, R"("unitTypes": {"rifle": 3})"), "unitTypes.rifle", "an object");
    expectProblem(scenarioText(pair, {box("wood", {0, 0}, {5, 5})}), "terrain[0].type", R"(nearest is "woods")");
    expectProblem(scenarioText(pair, {area("woods", {{0, 0}, {5, 5}})}), "terrain[0].outline", "at least 3 points");
    expectProblem(scenarioText(pair, {box("water", {0, 0}, {20, 20})}), "units[0].at", "cannot enter the water");
    expectProblem(scenarioText({pair[0], pair[0]}), "units[1].id", "already");
    expectProblem(scenarioText({pair[0], blue("b", "rifle", {{11, 10}})}), "units[1].at", "overlap");
    expectProblem(scenarioText({red("a", "rifle", {{100, 10}})}), "units[0].at", "off the table");
    expectProblem(scenarioText({red("a", "rifle", {})}), "units[0]", "needs one of");
    expectProblem(scenarioText({pair[0], red("p", "mg", {}, R"("carriedBy": "a")")}), "units[1].carriedBy",
                  "not a friendly carrier");
    expectProblem(scenarioText({red("a", "tank", {}, R"("offTable": true)")}), "units[0].offTable", "M14");
    expectProblem(scenarioText({red("a", "tank", {}, R"("arrives": {"edge": "north", "to": 5})")},
                               {box("water", {0, 0}, {20, 20})}),
                  "units[0].arrives", "cannot stand");
}

TEST(ScenarioFile, EveryProblemIsListed) {
    const std::string problems = problemsOf(scenarioText(
        {red("a", "riffle", {{1, 1}}), blue("b", "rifle", {{5, 5}}, R"("strength": 0)")}, {}, R"("title": 7)"));
    EXPECT_EQ(std::ranges::count(problems, '\n'), 3) << problems;
}

TEST(ScenarioFile, ChangesAndAddsTypesWithNoCode) {
    Battle battle(
        {red("a", "rifle", {{10, 30}}), red("s", "sniper", {{30, 30}}), blue("b", "rifle", {{30, 19}})},
        {box("bocage", {0, 0}, {20, 23})},
        R"("unitTypes": {"rifle": {"move": 8}, "sniper": {"like": "rifle", "strength": 1, "weapons": {"rifles": {"range": 10}}}},
                     "weaponTypes": {"rifles": {"hits": [5]}}, "terrainTypes": {"bocage": {"like": "woods", "sightWithin": 1}})");
    ASSERT_EQ(battle.move("a", {{10, 22}}), ok);
    EXPECT_TRUE(battle.stance("a").inCover);
    EXPECT_EQ(battle.shoot("s", "b", {5}), 1);
    EXPECT_EQ(battle.game.scenario().typeOf(0).origins.at("move"), "S");
    EXPECT_EQ(battle.game.scenario().typeOf(0).origins.at("melee"), "B");
}

} // namespace sandtable::test
