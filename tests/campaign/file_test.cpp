#include "campaign/small_war.h"

#include "campaign/saved_campaign.h"

#include <set>

namespace sandtable::test {

namespace {
std::string refusalOf(const Json& json) {
    const Read<campaign::OpenedCampaign> read = campaign::readAnyCampaign(jsonText(json));
    return read ? "" : read.error().front().text();
}

std::string refusalWith(const std::string& pointer, const Json& value) {
    Json json = smallWar();
    json[Json::json_pointer(pointer)] = value;
    return refusalOf(json);
}
} // namespace

TEST(CampaignFile, AMissingBattleIsRefusedWithItsPlace) {
    EXPECT_EQ(refusalWith("/battles/0/next/red", "twon"),
              R"(battles[0].next.red: there is no battle "twon"; the nearest is "town")");
    EXPECT_TRUE(refusalWith("/first", "nowhere").starts_with(R"(first: there is no battle "nowhere")"));
    EXPECT_EQ(refusalWith("/battles/1/next/draw", nullptr), "battles[1].next.draw: this is needed, and is missing");
    EXPECT_EQ(refusalWith("/battles/1/scenario", nullptr), "battles[1].scenario: this is needed, and is missing");
    EXPECT_TRUE(refusalWith("/battles", Json::array()).starts_with("battles: a campaign needs"));
}

TEST(CampaignFile, AnUnknownUnitIsRefusedWithItsPlace) {
    EXPECT_TRUE(refusalWith("/roster/1/id", "q").starts_with("roster[1].id: no battle has this unit"));
    EXPECT_TRUE(refusalWith("/roster/1/type", "tnak").starts_with(R"(roster[1].type: there is no unit type "tnak")"));
    EXPECT_TRUE(refusalWith("/roster/1/side", "blue").starts_with(R"(roster[1].side: in the battle "bridge")"));
    EXPECT_TRUE(refusalWith("/roster/1/id", "a").starts_with("roster[1].id: \"a\" is already"));
    EXPECT_TRUE(
        refusalWith("/battles/1/scenario/units/0/type", "rfle").starts_with("battles[1].scenario.units[0].type"));
}

TEST(CampaignFile, AnEndlessLoopIsRefusedAndOneWithAWayOutIsNot) {
    EXPECT_EQ(refusalWith("/battles/1/next", {{"red", "town"}, {"blue", "town"}, {"draw", "town"}}),
              R"(battles[1].next: this is an endless loop: whatever happens in "town", the campaign never ends)");
    EXPECT_EQ(refusalWith("/battles/1/next", {{"red", "town"}, {"blue", "bridge"}, {"draw", "town"}}), "");
}

TEST(CampaignFile, BattlesOfTwoFamiliesCannotShareAnArmy) {
    const Json brigade = Json::parse(
        scenarioText({red("a", "infantry", {{50, 90}}), blue("x", "infantry", {{50, 9}})}, {}, "", "macduff"));
    EXPECT_TRUE(
        refusalWith("/battles/1/scenario", brigade).starts_with("battles[1].scenario.rules: this battle is played by"));
}

TEST(CampaignFile, NoValueOfAnyWrongKindThrows) {
    const Json whole = smallWar();
    std::set<std::string> places;
    for (const Json leaves = whole.flatten(); const auto& leaf : leaves.items()) {
        for (Json::json_pointer place(leaf.key()); !place.empty(); place = place.parent_pointer()) {
            places.insert(place.to_string());
        }
    }
    int refused = 0;
    for (const std::string& place : places) {
        for (const Json& wrong : {Json(), Json(-1), Json("?"), Json::array({1}), Json::object()}) {
            refused += place.find("/scenario/") == std::string::npos && !refusalWith(place, wrong).empty() ? 1 : 0;
        }
    }
    EXPECT_GT(refused, 200);
}

TEST(CampaignFile, CaseSpacesAndQuotedNumbersGiveTheSameCampaign) {
    Json typed = smallWar();
    typed["first"] = " Bridge ";
    typed["roster"][1]["strength"] = "3";
    typed["roster"][0]["side"] = "RED";
    typed["battles"][0]["next"]["blue"]["win"] = "Blue";
    typed["battles"][1]["scenario"]["units"][0]["type"] = "Rifle";
    EXPECT_EQ(progressOf(typed).campaign().source, progressOf(smallWar()).campaign().source);
}

TEST(CampaignFile, WhatIsWrittenReadsBackTheSame) {
    EXPECT_EQ(parseJson(campaign::campaignFileText(smallWar())).value(), smallWar());
}

TEST(SavedCampaign, GoesOnFromTheMiddleOfABattleJustAsItWas) {
    campaign::Progress progress = progressOf(smallWar());
    progress.computers.blue = {PlayerKind::Hard, Temperament::Wily};
    progress.names.red = "Ann";
    decide(progress, Side::Blue, {{"a", 2}, {"x", 1}});
    progress.shareOut(Side::Red);
    Game game = progress.battleInHand().value().game;
    game.rollOn();
    progress.setUnderWay(savedText(game));

    const campaign::Progress again = campaign::readAnyCampaign(savedText(progress)).value().progress;
    EXPECT_EQ(savedText(again), savedText(progress));
    EXPECT_EQ(again.army(), progress.army());
    EXPECT_EQ(again.battleInHand().value().game.state(), game.state());
    EXPECT_EQ(again.battleInHand().value().game.names().red, "Ann");
}

TEST(SavedCampaign, OneWhoseBattlesDoNotFollowIsRefused) {
    campaign::Progress progress = progressOf(smallWar());
    decide(progress, Side::Blue, {{"a", 3}, {"x", 1}});
    for (const auto& [pointer, value] :
         std::map<std::string, Json>{{"/battles/0/id", "town"},
                                     {"/battles/0/units/0/dice", Json::array()},
                                     {"/battles/0/replacements", {{{"id", "t"}, {"points", 1}}}}}) {
        Json json = Json::parse(savedText(progress));
        json[Json::json_pointer(pointer)] = value;
        EXPECT_TRUE(refusalOf(json).starts_with("battles[0]")) << pointer;
    }
}

TEST(SavedCampaign, Version1OpensWithItsBattles) {
    const campaign::Progress progress =
        campaign::readAnyCampaign(sourceFile("tests/saves/campaigns/version-1.sandtable")).value().progress;
    ASSERT_EQ(progress.chapters().size(), 2);
    for (const campaign::Chapter& chapter : progress.chapters()) {
        const OpenedGame opened = readGame(chapter.save).value();
        EXPECT_TRUE(opened.warnings.empty());
        EXPECT_EQ(campaign::outcomeOf(opened.game.situation()), chapter.outcome);
    }
}

} // namespace sandtable::test
