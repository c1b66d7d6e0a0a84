#include "workshop/drafts.h"
#include "workshop/rules_as_they_stand.h"

namespace sandtable::test {

namespace {
/// The entries that have the mark, each after its row's name.
std::vector<std::string> markedIn(const Rows& rows) {
    std::vector<std::string> found;
    for (const std::vector<std::string>& row : rows) {
        for (const std::string& entry : row) {
            if (entry.ends_with(workshop::changeMark)) {
                found.push_back(&entry == &row.front() ? entry : row.front() + ": " + entry);
            }
        }
    }
    return found;
}

Game gameWithHouseRules(std::string_view own, std::string_view type = "rifle") {
    return gameFrom(
        scenarioText({red("a", type, {{50, 60}}), blue("b", "mg", {{50, 10}})}, {box("woods", {5, 5}, {15, 15})}, own));
}
} // namespace

TEST(RulesAsTheyStand, WithNoHouseRulesNothingIsMarked) {
    const workshop::RulesAsTheyStand page =
        workshop::rulesAsTheyStand(gameWithHouseRules(R"("options": {"recovery": true})").scenario());
    EXPECT_TRUE(page.changes.empty() && page.key.empty());
    EXPECT_EQ(page.unitTypes.size(), 3U);
    EXPECT_TRUE(markedIn(page.clauses).empty());
}

TEST(RulesAsTheyStand, JustWhatWasChangedIsMarkedAndSaidToBeTheFilesOrTheBattles) {
    workshop::RuleDraft draft = blankRules();
    ASSERT_TRUE(draft.set("/unitTypes/rifle/move", 8));
    ASSERT_TRUE(draft.set("/weaponTypes/mg/hits", {5, 6}));
    ASSERT_TRUE(draft.set("/options/meleeRounds", "one"));
    const Game own =
        gameWithHouseRules(R"("terrainTypes": {"woods": {"cover": false}}, "numbers": {"recoverOn": [6]})");
    const auto rules = workshop::underRuleFile(own.scenario(), readRuleFile(draft.json()).value()).value().rules;
    const workshop::RulesAsTheyStand page = workshop::rulesAsTheyStand(rules->scenario());

    using Marks = std::vector<std::string>;
    EXPECT_EQ(markedIn(page.unitTypes), Marks{"Rifle: 8″ ★"});
    EXPECT_EQ(markedIn(page.weapons), Marks{"MG: 5 or 6 ★"});
    EXPECT_EQ(markedIn(page.terrainTypes), Marks{"Woods: – ★"});
    const Marks clauses = markedIn(page.clauses);
    ASSERT_EQ(clauses.size(), 2U);
    EXPECT_TRUE(clauses[0].starts_with("Recovery"));
    EXPECT_NE(clauses[1].find("M26"), std::string::npos);

    ASSERT_EQ(page.changes.size(), 6U);
    EXPECT_EQ(page.changes[1], (Marks{"How long a melee lasts (M26)", "One round ★", "To the end (Morschauser’s book)",
                                      "Tuesday night"}));
    EXPECT_EQ(page.changes[2], (Marks{"Recovers on (M4)", "6 ★", "4 or 6 (the author’s)", "This battle"}));
    EXPECT_EQ(page.changes[5], (Marks{"Woods · Gives cover (T6)", "No ★", "Yes (Sandtable’s ruling)", "This battle"}));
}

TEST(RulesAsTheyStand, ANewTypeIsMarkedWholeAndItsUsualWeaponsAreNot) {
    const workshop::RulesAsTheyStand page = workshop::rulesAsTheyStand(
        gameWithHouseRules(R"("unitTypes": {"guards": {"like": "rifle", "name": "Guards"}})", "guards").scenario());
    EXPECT_EQ(markedIn(page.unitTypes), std::vector<std::string>{"Guards ★"});
    EXPECT_TRUE(markedIn(page.weapons).empty());
}

TEST(RulesAsTheyStand, ARuleFileAloneGivesEveryType) {
    const workshop::RuleDraft draft = blankRules("macduff");
    const workshop::RulesAsTheyStand page = workshop::rulesAsTheyStand(draft.bareTable()->scenario());
    EXPECT_EQ(page.unitTypes.size(), draft.rules().unitTypes.size() + 1);
    EXPECT_EQ(page.house.name, "Tuesday night");
}

TEST(RulesAsTheyStand, WhateverTheReaderTakesIsListed) {
    const auto listed = [](std::string_view own) {
        return workshop::rulesAsTheyStand(gameWithHouseRules(own).scenario()).house.changes.size();
    };
    EXPECT_EQ(listed(R"("options": null, "numbers": {"spotting": null}, "unitTypes": {"tank": null})"), 0U);
    EXPECT_EQ(
        listed(
            R"("unitTypes": {"Rifle": {"like": null, "name": null, "Move": "8"}, "a/b~": {"like": "mg"}, "7": {"like": "a/b~"}})"),
        4U)
        << "a name that is null is the id, which is a change";
    EXPECT_GT(listed(R"("unitTypes": {"rifle": {"like": "mg"}, "mg": {"like": "rifle"}})"), 4U);
    std::string many = R"("unitTypes": {"rifle": {"move": 8})";
    for (int type = 0; type < 200; ++type) {
        many += fmt::format(R"(, "t{}": {{"like": "rifle", "move": 7}})", type);
    }
    EXPECT_EQ(listed(many + '}'), 201U);
    for (const char* file : {"tests/io/every-key-morschauser.json", "tests/io/every-key-macduff.json"}) {
        EXPECT_FALSE(workshop::rulesAsTheyStand(gameFrom(sourceFile(file)).scenario()).changes.empty());
    }
}

TEST(RulesAsTheyStand, ASettingThatABattleCannotHaveIsRemarkedOn) {
    workshop::RuleDraft draft = blankRules();
    ASSERT_TRUE(draft.set("/options/doubtfulSight", true));
    const Game grid = gameFrom(sourceFile("scenarios/mill-on-the-squares.json"));
    const std::string remarks = workshop::underRuleFile(grid.scenario(), readRuleFile(draft.json()).value())->remarks;
    EXPECT_TRUE(remarks.starts_with("“Roll for doubtful lines” does not go with a grid")) << remarks;
}

TEST(RulesAsTheyStand, EveryShippedBattleListsAllOfItsFilesChanges) {
    for (const std::string& file : shippedScenarios()) {
        const Game game = gameFrom(sourceFile(file));
        const workshop::HouseRules house = workshop::rulesAsTheyStand(game.scenario()).house;
        const Json rules = Json::parse(game.scenario().source)["rules"];
        EXPECT_EQ(std::ranges::count(house.changes, false, &workshop::Change::byTheScenario),
                  rules.is_object() ? std::ssize(workshop::changesIn(workshop::RuleDraft(rules))) : 0)
            << file;
    }
}

} // namespace sandtable::test
