#include "design/armies.h"
#include "design/concern_words.h"
#include "io/army_file.h"
#include "io/rule_file.h"
#include "support/battle.h"

#include <nlohmann/json.hpp>

namespace sandtable::test {

class Armies : public testing::Test {
protected:
    static Json guards() { return Json::parse(sourceFile("tests/saves/armies/version-1.json")); }
    static design::Draft drawn(const std::string& text) { return design::Draft::open(Json::parse(text)).value(); }
    static design::Draft joined(const design::Draft& draft, Side side, const Json& army) {
        design::Remarks remarks;
        design::Draft after =
            design::Draft::open(design::withArmy(draft, side, readArmy(army).value(), remarks).value()).value();
        EXPECT_TRUE(after.playable()) << after.scenario().title << ": " << design::concernsInWords(after).front();
        return after;
    }
    static UnitId named(const Scenario& scenario, std::string_view name) {
        return static_cast<UnitId>(std::ranges::find(scenario.units, name, &Unit::name) - scenario.units.begin());
    }
};

TEST_F(Armies, AFileOfVersion1TakesASidesPlaceWithItsTypesCarriersAndDress) {
    const design::Draft draft =
        joined(drawn(scenarioText({red("a", "mg", {{10, 90}}), blue("b", "rifle", {{30, 10}}, R"("facing": 180)")})),
               Side::Blue, guards());
    const Scenario& scenario = draft.scenario();
    ASSERT_EQ(scenario.units.size(), 5);
    EXPECT_EQ(scenario.sides.blue.name, "1st Guards");
    EXPECT_EQ(scenario.sides.blue.uniform, Uniform::Soviet);
    EXPECT_EQ(scenario.sides.blue.colour, 0xa03020);
    const Unit& company = scenario.units.at(named(scenario, "1st Company"));
    EXPECT_NE(company.id, "a");
    EXPECT_EQ(company.at, (Point{30, 10}));
    EXPECT_EQ(company.facing, 180);
    EXPECT_TRUE(company.side == Side::Blue && company.observer && company.fullStrength == 5);
    EXPECT_EQ(scenario.typeOf(named(scenario, "1st Company")).weapons.back().name, "carbines");
    EXPECT_EQ(scenario.units.at(scenario.findUnit("gun")).carriedBy, scenario.findUnit("lorry"));
    EXPECT_TRUE(scenario.units.at(scenario.findUnit("battery")).offTable);
}

TEST_F(Armies, OnABareTableEachLinesUpOnItsOwnEdgeAndACopyIsToldApart) {
    design::Remarks remarks;
    const Json first = design::withArmy(design::Draft::blank("morschauser-grid"), Side::Red, guards(), remarks).value();
    const design::Draft draft = joined(design::Draft::open(first).value(), Side::Blue, guards());
    for (const Unit& unit : draft.scenario().units) {
        EXPECT_TRUE(!unit.at || (unit.side == Side::Red ? unit.at->y > 30 : unit.at->y < 6)) << unit.id;
    }
    EXPECT_EQ(draft.scenario().units.size(), 8);
    EXPECT_EQ(draft.scenario().sides.blue.name, "Blue");
    EXPECT_NE(draft.scenario().sides.blue.colour, draft.scenario().sides.red.colour);
}

TEST_F(Armies, ItHoldsJustTheHouseTypesThatItNeedsAsTheyPlay) {
    Json scenario = Json::parse(scenarioText({red("s", "snipers", {{10, 90}}), blue("b", "tigers", {{30, 10}})}, {},
                                             R"("unitTypes": {"tigers": {"like": "tank"}})"));
    scenario["rules"] = Json::parse(sourceFile("tests/saves/rules/version-1.json"));
    const Json army = design::armyOf(design::Draft::open(scenario).value(), Side::Red, "Mine");
    EXPECT_EQ(army["name"], "Mine");
    EXPECT_EQ(army["unitTypes"].size(), 1);
    const design::Draft elsewhere = joined(drawn(scenarioText({blue("b", "mg", {{10, 10}})})), Side::Red, army);
    const UnitType& type = elsewhere.scenario().typeOf(1);
    EXPECT_EQ(type.name, "Snipers");
    EXPECT_EQ(type.move, 8);
    EXPECT_EQ(type.weapons.back().hits, Faces({3, 4, 5, 6}));
}

TEST_F(Armies, EveryShippedArmyGoesBackIntoItsBattleAndIntoTheEnemysPlaces) {
    for (const std::string& path : shippedScenarios()) {
        const design::Draft draft = drawn(sourceFile(path));
        const Scenario& was = draft.scenario();
        const Json army = design::armyOf(draft, Side::Red, "Mine");
        const design::Draft back = joined(draft, Side::Red, army);
        ASSERT_EQ(back.scenario().units.size(), was.units.size()) << path;
        for (const Unit& unit : was.units) {
            const Unit& now = back.scenario().units.at(back.scenario().findUnit(unit.id));
            // The alternatives of a rolled army may have shared a place.
            EXPECT_TRUE(now.at == unit.at || !was.rolledArmies.empty()) << path << ": " << unit.id;
            EXPECT_EQ(now.strength, unit.strength);
            EXPECT_TRUE(unit.commander == noUnit ||
                        back.scenario().units.at(now.commander).id == was.units[unit.commander].id);
        }
        EXPECT_EQ(joined(draft, Side::Blue, army).scenario().units.size(), 2 * army["units"].size()) << path;
    }
}

TEST_F(Armies, AnotherFamilyOrTooManyUnitsIsRefused) {
    design::Remarks remarks;
    EXPECT_TRUE(design::withArmy(design::Draft::blank("macduff"), Side::Red, guards(), remarks)
                    .error()[0]
                    .cause.starts_with("this is an army for Morschauser WWII"));
    Json host = guards();
    while (host["units"].size() < 600) {
        host["units"].push_back({{"id", std::to_string(host["units"].size())}, {"type", "rifle"}});
    }
    ASSERT_TRUE(readArmy(host));
    EXPECT_TRUE(design::withArmy(drawn(scenarioText({blue("b", "mg", {{10, 10}})})), Side::Red, host, remarks)
                    .error()[0]
                    .cause.ends_with("limit of 600 units"));
    host["units"].push_back({{"id", "more"}, {"type", "rifle"}});
    EXPECT_TRUE(readArmy(host).error()[0].text().starts_with("units: expected at most 600"));
}

TEST_F(Armies, AFaultIsToldAtItsPlaceInTheFile) {
    for (const auto& [place, value, fault] : std::vector<std::tuple<std::string, Json, std::string_view>>{
             {"/format", "sandtable-rules", "format: expected \"sandtable-army\""},
             {"/version", 2, "version: this file is version 2"},
             {"/basedOn", "chess", "basedOn: there is no rule set"},
             {"/colour", "green", "colour: expected a colour"},
             {"/units", Json::array(), "units: an army needs at least one unit"},
             {"/units/0/at", {1, 1}, "units[0].at: an army's units have no side and no place"},
             {"/units/0/type", "gards", "units[0].type: there is no unit type \"gards\"; the nearest is \"guards\""},
             {"/units/2/carriedBy", "a", "units[2].carriedBy: \"a\" is not a friendly carrier"},
             {"/unitTypes/guards/move", -1, "unitTypes.guards.move: expected a number"}}) {
        Json army = guards();
        army[Json::json_pointer(place)] = value;
        const Problems problems = readArmy(army).error();
        EXPECT_TRUE(problems.size() == 1 && problems[0].text().starts_with(fault)) << problems[0].text();
    }
}

TEST_F(Armies, SpellingIsForgivenAsInAScenario) {
    const Json typed = Json::parse(R"({"FORMAT": "sandtable-army", "Version": "1", "name": "1st ", "BasedOn": "MacDuff",
        "Uniform": "Boer", "Units": [{"ID": "a", "Type": "Infantry", "quality": "Elite", "strength": "9"}]})");
    EXPECT_EQ(readArmy(typed).value(), Json::parse(R"({"format": "sandtable-army", "version": 1, "name": "1st",
        "basedOn": "macduff", "uniform": "boer",
        "units": [{"id": "a", "type": "infantry", "quality": "elite", "strength": 9}]})"));
}

} // namespace sandtable::test
