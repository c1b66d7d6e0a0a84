#include "campaign/small_war.h"

#include "campaign/edits.h"
#include "campaign/made_up.h"
#include "io/rule_sets.h"

namespace sandtable::test {

namespace {
Json shipped(const std::string& name) { return parseJson(sourceFile("scenarios/" + name + ".json")).value(); }

int battlesWith(const campaign::Campaign& whole, const std::string& id) {
    return static_cast<int>(std::ranges::count_if(
        whole.battles, [&](const campaign::Battle& battle) { return battle.scenario().findUnit(id) != noUnit; }));
}
} // namespace

TEST(CampaignEdits, AnyTwoShippedBattlesOfAFamilyMakeACampaign) {
    std::map<Procedure, Json> campaigns;
    for (const std::string& file : shippedScenarios()) {
        const Scenario scenario = gameFrom(sourceFile(file)).scenario();
        Json& json = campaigns.try_emplace(scenario.rules.procedure, campaign::blankCampaign()).first->second;
        campaign::addBattle(json, Json::parse(scenario.source), {50, 50});
    }
    for (const Json& json : campaigns | std::views::values) {
        const campaign::Progress progress = progressOf(json);
        EXPECT_GT(battlesWith(progress.campaign(), progress.campaign().roster.front().id), 3);
    }
}

TEST(CampaignEdits, EventsAndCarriersFollowAUnitThatTakesARostersPart) {
    Json json = campaign::blankCampaign();
    campaign::addBattle(json, shipped("saint-aubin-crossroads"), {});
    campaign::addBattle(
        json,
        Json::parse(scenarioText({red("lorry", "truck", {{50, 90}}), red("p", "rifle", {}, R"("carriedBy": "lorry")"),
                                  blue("q", "rifle", {{50, 9}})},
                                 {}, R"("events": [{"when": {"destroyed": "q"}, "then": [{"win": "red"}]}])")),
        {});
    campaign::enlist(json, 1, 0);
    const campaign::Progress progress = progressOf(json);
    const Scenario& second = progress.campaign().battles[1].scenario();
    EXPECT_EQ(second.units[1].id, progress.campaign().roster.front().id);
    EXPECT_EQ(second.units[0].id, progress.campaign().roster.back().id);
    EXPECT_EQ(second.units[1].carriedBy, 0);
    EXPECT_EQ(second.events[0].when.destroyed.value().among, std::vector{2});
}

TEST(CampaignEdits, RemovingABattleEndsTheArrowsThatLedToItAndDropsItsOwnUnits) {
    Json json = smallWar();
    campaign::enlist(json, 1, 3);
    campaign::removeBattle(json, 1);
    const campaign::Progress progress = progressOf(json);
    EXPECT_EQ(progress.campaign().roster.size(), 3);
    EXPECT_EQ(progress.campaign().battles[0].next.at(campaign::Branch::Red), campaign::Sequel{.winner = Side::Red});
}

TEST(CampaignEdits, WhatIsChangedOnATableReachesTheRosterAndANewUnitIsNotTakenForAnOldOne) {
    Json json = smallWar();
    campaign::cast(json, 1, 1, std::nullopt);
    Json scenario = json["battles"][1]["scenario"];
    scenario["units"][0]["name"] = "Buffs";
    scenario["units"].push_back({{"id", "t"}, {"side", "blue"}, {"type", "rifle"}, {"at", {22, 20}}});
    scenario["sides"]["red"]["name"] = "Canadian";
    campaign::replaceScenario(json, 1, scenario);
    const campaign::Progress progress = progressOf(json);
    EXPECT_EQ(progress.campaign().nameOf(Side::Red), "Canadian");
    EXPECT_EQ(progress.campaign().roster[0].name, "Buffs");
    EXPECT_EQ(battlesWith(progress.campaign(), "t"), 1);
}

TEST(MadeUpCampaign, UnderEachRuleSetItReadsCleanlyKeepsItsNationsAndTakesThreeToFiveBattles) {
    for (const std::string_view rules : ruleSetIds()) {
        const Json json = campaign::makeUpCampaign({.rules = std::string(rules)}, 5, nullptr).json;
        const campaign::CampaignLayout layout = campaign::readCampaign(json).value();
        EXPECT_TRUE(layout.warnings.empty()) << layout.warnings.front().text();
        EXPECT_EQ(lengthOf(*layout.campaign), std::pair(3, std::optional(5)));
        EXPECT_GE(battlesWith(*layout.campaign, layout.campaign->roster.front().id), 6);
        for (const campaign::Battle& battle : layout.campaign->battles) {
            EXPECT_EQ(battle.scenario().sides.blue.name, layout.campaign->nameOf(Side::Blue));
        }
    }
}

} // namespace sandtable::test
