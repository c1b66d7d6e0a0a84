#include "campaign/small_war.h"

#include "campaign/campaign_words.h"
#include "campaign/muster.h"
#include "rules/deployment.h"

namespace sandtable::test {

using campaign::Experience;
using campaign::Grade;
using campaign::Service;
using campaign::Standing;

namespace {
const campaign::RosterUnit company{.strength = 4};
const campaign::RosterUnit regulars{.strength = 12, .quality = Quality::Regular};

Standing after(const campaign::RosterUnit& unit, std::initializer_list<Service> services) {
    Standing standing = campaign::freshStanding(unit);
    for (const Service& service : services) {
        standing = standingAfter(unit, standing, &service);
    }
    return standing;
}

const Unit& unitIn(const Rules& rules, std::string_view id) {
    return rules.scenario().units.at(rules.scenario().findUnit(id));
}

std::shared_ptr<const Rules> firstBattleWith(const Json& json, const std::vector<int>& strengths) {
    const campaign::Progress progress = progressOf(json);
    std::vector<Standing> army = progress.army();
    for (std::size_t i = 0; i < strengths.size(); ++i) {
        army[i].strength = strengths[i];
    }
    return mustered(progress.campaign(), 0, army).value();
}
} // namespace

TEST(K1_Roster, AScenariosUnitIsTheRostersAtItsPresentStrengthAndRecoversNoFurther) {
    const auto rules = firstBattleWith(smallWar(), {2});
    EXPECT_EQ(unitIn(*rules, "a").name, "1st Company");
    EXPECT_EQ(unitIn(*rules, "a").strength, 2);
    EXPECT_EQ(unitIn(*rules, "a").fullStrength, 2);
    EXPECT_EQ(unitIn(*rules, "t").strength, 3);
    EXPECT_TRUE(unitIn(*rules, "t").needed);
    EXPECT_FALSE(unitIn(*rules, "gun").needed);
}

TEST(K1_Roster, OneWithNoneLeftStaysOutAndItsPassengerTakesItsPlace) {
    Json json = smallWar();
    json["roster"][1]["type"] = "truck";
    for (Json& battle : json["battles"]) {
        Json& units = battle["scenario"]["units"];
        units[1]["type"] = "truck";
        units[0].erase("at");
        units[0]["carriedBy"] = "t";
    }
    const Game game(firstBattleWith(json, {4, 0}), 1);
    EXPECT_EQ(game.state().units[1].place, Place::Absent);
    EXPECT_EQ(game.state().units[0].place, Place::Table);
    EXPECT_EQ(game.state().units[0].at, (Point{14, 22}));
    EXPECT_TRUE(readGame(savedText(game)).value().warnings.empty());
}

TEST(K1_Roster, ThePassengerOfOneThatStaysOutComesOnlyWhenItWouldHave) {
    Json json = smallWar();
    json["battles"].erase(1);
    json["roster"][1]["type"] = "truck";
    json["battles"][0]["next"] = {{"red", {{"win", "red"}}}, {"blue", {{"win", "blue"}}}, {"draw", "bridge"}};
    json["battles"][0]["scenario"] = Json::parse(scenarioText(
        {red("a", "rifle", {}, R"("carriedBy": "t")"), red("t", "truck", {}, R"("arrives": {"edge": "south"})"),
         red("b", "rifle", {{50, 90}}), blue("x", "rifle", {{50, 9}})},
        {}, R"("events": [{"when": {"turn": 6}, "then": [{"arrive": ["t"]}], "secret": "red"}],
               "rolledArmies": [{"side": "red", "rows": [{"on": [6], "units": ["t"]}]}])"));
    const auto rules = firstBattleWith(json, {4, 0});
    EXPECT_TRUE(unitIn(*rules, "a").onCall);
    EXPECT_EQ(unitIn(*rules, "a").secretOf, Side::Red);
    EXPECT_EQ(facesFor(rules->scenario().rolledArmies[0], 0), Faces{6});
}

TEST(K1_Roster, ASideWithNobodyFitLosesWithoutAFight) {
    const Game game(firstBattleWith(smallWar(), {0, 0}), 1);
    EXPECT_EQ(game.state().result.value().winner, Side::Blue);
}

TEST(K1_Roster, EachSideWithdrawsByTheEdgeBehindItAndKnowsWhenItHasNoOtherChance) {
    const campaign::Progress progress = progressOf(smallWar());
    const PerSide<Army> first = mustered(progress.campaign(), 0, progress.army()).value()->scenario().sides;
    const PerSide<Army> second = mustered(progress.campaign(), 1, progress.army()).value()->scenario().sides;
    EXPECT_EQ(first.red.withdrawsBy.value().edge, Edge::South);
    EXPECT_EQ(first.blue.withdrawsBy.value().edge, Edge::North);
    EXPECT_EQ(second.red.withdrawsBy.value().edge, Edge::West);
    EXPECT_TRUE(first.red.lastStand);
    EXPECT_FALSE(first.blue.lastStand);

    Json graded = smallWar();
    graded["battles"][0]["next"]["redDecisive"] = {{"win", "red"}};
    EXPECT_TRUE(firstBattleWith(graded, {})->scenario().sides.blue.lastStand);
}

TEST(K1_Roster, AWeakenedMacDuffUnitKeepsOnlyTheGrenadiersThatItHasRoomFor) {
    Json json = smallWar();
    json["roster"] = {{{"id", "a"}, {"side", "red"}, {"type", "infantry"}}};
    for (Json& battle : json["battles"]) {
        battle["scenario"] =
            Json::parse(scenarioText({red("a", "infantry", {{50, 90}}, R"("grenadiers": 6, "quality": "elite")"),
                                      blue("x", "infantry", {{50, 9}})},
                                     {}, "", "macduff"));
    }
    const auto rules = firstBattleWith(json, {4});
    EXPECT_EQ(unitIn(*rules, "a").condition.leaders, 3);
    EXPECT_EQ(unitIn(*rules, "a").condition.grenadiers, 1);
}

TEST(K1_Roster, ResultsLeadOnAndALoopIsCalledOffAtThirtyBattles) {
    campaign::Progress progress = progressOf(smallWar());
    decide(progress, Side::Blue);
    EXPECT_EQ(progress.next().battle, 1);
    decide(progress, Side::Red);
    EXPECT_EQ(progress.next(), campaign::Sequel{.winner = Side::Blue});

    Json json = smallWar();
    json["battles"][0]["next"]["red"] = "bridge";
    campaign::Progress round = progressOf(json);
    EXPECT_EQ(campaign::lengthInWords(round.campaign()), "1 or more battles");
    while (round.next().battle) {
        decide(round, Side::Blue);
    }
    EXPECT_EQ(round.chapters().size(), 30);
    EXPECT_EQ(round.next().winner, Side::Red);
}

TEST(K2_Losses, FiveOrSixIsBackNextThreeOrFourTheBattleAfterAndTheRestAreGone) {
    for (int face = 1; face <= dieFaces; ++face) {
        const Standing next = after(company, {{.before = 4, .after = 3, .dice = {face}}});
        EXPECT_EQ(next.strength, face >= 5 ? 4 : 3) << face;
        EXPECT_EQ(standingAfter(company, next, nullptr).strength, face >= 3 ? 4 : 3) << face;
    }
}

TEST(K2_Losses, ADieIsRolledForEachPointLostFromTheCampaignsSeed) {
    const auto diceWith = [](std::uint64_t seed) {
        campaign::Progress progress = progressOf(smallWar(), seed);
        decide(progress, Side::Blue, {{"a", 1}, {"x", 0}});
        EXPECT_EQ(progress.chapters()[0].services.at(0).dice.size(), 3);
        EXPECT_TRUE(progress.chapters()[0].services.at(1).dice.empty());
        return progress.chapters()[0].services.at(2).dice;
    };
    EXPECT_EQ(diceWith(1).size(), 4);
    EXPECT_EQ(diceWith(1), diceWith(1));
    EXPECT_NE(diceWith(1), diceWith(2));
}

TEST(K2_Losses, ReplacementsAreSharedOutUpToFullStrengthAndUntilTheBattleBegins) {
    campaign::Progress progress = progressOf(smallWar());
    ASSERT_TRUE(
        progress.add({.outcome = {Side::Red}, .services = {{0, {.before = 4, .after = 1, .dice = {1, 1, 1}}}}}));
    EXPECT_FALSE(progress.mayReplace(1, 1));
    EXPECT_FALSE(progress.mayReplace(0, -1));
    progress.replace(0, 1);
    progress.replace(0, 1);
    EXPECT_FALSE(progress.mayReplace(0, 1));
    progress.replace(0, -1);
    EXPECT_EQ(progress.army()[0].strength, 2);
    EXPECT_EQ(progress.replacementsFor(Side::Red), 1);
    EXPECT_EQ(progress.replacementsFor(Side::Blue), 3);
    progress.setUnderWay(savedText(progress.battleInHand().value().game));
    EXPECT_FALSE(progress.mayReplace(0, 1));
}

TEST(K3_Experience, TwoBattlesAndAKillGainAPointOnce) {
    const Service quiet{.before = 4, .after = 4};
    const Service deadly{.before = 4, .after = 4, .kills = 1};
    EXPECT_EQ(after(company, {deadly}).full, 4);
    EXPECT_EQ(after(company, {quiet, quiet, quiet}).full, 4);
    EXPECT_EQ(after(company, {deadly, {.before = 4, .after = 4, .fate = Service::Fate::NotEngaged}}).full, 4);
    const Standing veteran = after(company, {deadly, quiet});
    EXPECT_EQ(veteran.full, 5);
    EXPECT_EQ(veteran.strength, 5);
    EXPECT_EQ(after(company, {deadly, deadly, deadly, deadly, deadly}).full, 5);
}

TEST(K3_Experience, InMacDuffItGoesUpAQualityInstead) {
    const Service deadly{.before = 12, .after = 12, .kills = 1};
    const Standing veteran = after(regulars, {deadly, deadly});
    EXPECT_EQ(veteran.full, 12);
    EXPECT_EQ(qualityOf(regulars, veteran.experience), Quality::Elite);
    EXPECT_EQ(qualityOf(regulars, Experience::Green), Quality::Conscript);
}

TEST(K3_Experience, OneRebuiltFromNothingIsGreenButNotOneWhoseSurvivorsComeStraightBack) {
    const Standing nothing = after(company, {{4, 0, Service::Fate::Destroyed, 0, 0, {1, 2, 3, 4}}});
    EXPECT_EQ(nothing.strength, 0);
    EXPECT_EQ(nothing.experience, Experience::Green);
    EXPECT_EQ(nothing.full, 3);
    EXPECT_EQ(after(company, {{4, 0, Service::Fate::Destroyed, 0, 0, {1, 2, 3, 5}}}).experience, Experience::Seasoned);
}

TEST(K5_Grades, AWinIsDecisiveClearOrCostlyByTheSharesLost) {
    // Red has 7 points, and blue 6.
    const auto graded = [](int ours, int theirs) {
        campaign::Progress progress = progressOf(smallWar());
        decide(progress, Side::Blue, {{"a", 4 - ours}, {"x", 4 - theirs}});
        return std::pair(progress.chapters()[0].outcome.grade, progress.next().battle.value());
    };
    EXPECT_EQ(graded(1, 2), std::pair(Grade::Decisive, 1));
    EXPECT_EQ(graded(2, 3), std::pair(Grade::Clear, 1));
    EXPECT_EQ(graded(0, 0), std::pair(Grade::Clear, 1));
    EXPECT_EQ(graded(3, 2), std::pair(Grade::Costly, 0));
}

TEST(Honours, GoToTheBestOfASideAndToThoseWhoStruckABlowInAVictory) {
    campaign::Progress progress = progressOf(smallWar());
    ASSERT_TRUE(progress.add({.outcome = {Side::Red},
                              .services = {{0, {.before = 4, .after = 4, .harm = 1}},
                                           {1, {.before = 3, .after = 3, .kills = 1, .harm = 2}},
                                           {2, {.before = 4, .after = 3, .harm = 1, .dice = {1}}}}}));
    EXPECT_EQ(honoursOf(progress, 0), std::vector<std::string>{"The Bridge"});
    EXPECT_EQ(honoursOf(progress, 1), std::vector<std::string>{"The Bridge, in dispatches"});
    EXPECT_TRUE(honoursOf(progress, 2).empty());
    EXPECT_EQ(historyOf(progress, 2), std::vector<std::string>{"The Bridge: Lost 1 of 4."});
}

} // namespace sandtable::test
