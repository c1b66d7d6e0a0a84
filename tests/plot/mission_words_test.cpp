#include "plot/plots.h"

#include "game/episode_words.h"
#include "game/mission.h"
#include "game/plot_episodes.h"
#include "game/plot_words.h"
#include "io/saved_game.h"

namespace sandtable::test {
namespace {
const Parts convoy{red("l1", "truck", {{40, 1}}),
                   red("l2", "truck", {{44, 1}}),
                   red("l3", "truck", {{48, 20}}),
                   red("l4", "truck", {{52, 20}}),
                   blue("s", "rifle", {{60, 60}}, R"("name": "Sentry")"),
                   blue("r", "tank", {}, R"("name": "Relief", "arrives": {"edge": "west"})")};
const std::string places =
    northExit + ", " + namedBridge +
    R"(, "turns": 8, "objectives": [{"name": "West Ford", "at": [20, 40]}, {"name": "East Ford", "at": [80, 40]}])";

std::string problemWith(const std::string& event) {
    const Read<OpenedGame> read = readGame(scenarioText(convoy, bridged, plot({event}, places)));
    return read ? "" : read.error().front().text();
}
} // namespace

TEST(Mission, ItsProgressAndTheTimeLeftAreTold) {
    Battle battle(convoy, bridged,
                  plot({on(R"("exited": {"among": ["l1", "l2", "l3", "l4"], "units": 3})", redWins),
                        on(R"("turn": 6)", blueWins)},
                       places));
    battle.nextTurn();
    ASSERT_EQ(battle.order(Verb::Exit, "l1"), ok);
    ASSERT_EQ(battle.order(Verb::Exit, "l2"), ok);
    const std::vector<MissionGoal> goals = goalsOf(battle.game.situation(), Side::Red);
    ASSERT_EQ(goals.size(), 1);
    EXPECT_EQ(goals.front().progress, "2 of 3 lorries away");
    EXPECT_NEAR(goals.front().share, 2.0 / 3, 1e-9);
    EXPECT_EQ(timeLeft(battle.game.situation(), Side::Red), "4 turns left; after that, Blue wins");
}

TEST(Mission, TheTimeLeftDoesNotPromiseAWinThatTheEndMayDeny) {
    const Battle battle(convoy, bridged,
                        plot({on(R"("end": true, "holds": {"side": "red", "objectives": ["West Ford"]})", redWins),
                              on(R"("end": true)", blueWins)},
                             places));
    EXPECT_TRUE(timeLeft(battle.game.situation(), Side::Red).ends_with("left; Blue wins if Red fails"));
}

TEST(Mission, AMessageIsBriefedOnlyIfAKnownEventWaitsForIt) {
    const Battle battle(convoy, bridged,
                        plot({on(R"("firedOn": "s")", R"({"message": "Bang"})", R"("name": "Alarm")"),
                              on(R"("after": "Alarm")", redScores, R"("secret": "red")")},
                             places));
    EXPECT_EQ(eventsBriefed(battle.game.scenario(), Side::Red), (std::vector{0, 1}));
    EXPECT_TRUE(eventsBriefed(battle.game.scenario(), Side::Blue).empty());
}

TEST(Mission, AnEventThatScoresForBothSidesIsAGoalForEach) {
    const std::string scores = R"({"score": {"side": "blue", "points": 2}}, )" + redScores + ", " + redScores;
    const Battle battle(convoy, bridged, plot({on(R"("blown": "Old Bridge")", scores)}, places));
    const std::vector<MissionGoal> goals = goalsOf(battle.game.situation(), Side::Red);
    ASSERT_EQ(goals.size(), 2);
    EXPECT_NE(goals[0].side, goals[1].side);
    EXPECT_EQ(goals[0].prize + ", " + goals[1].prize, "for 2 points, for 2 points");
}

TEST(Mission, WhatMustBeDoneFirstIsToldFirst) {
    const Battle battle(convoy, bridged,
                        plot({on(R"("blown": "Old Bridge")", R"({"message": "Now run"})", R"("name": "Bang")"),
                              on(R"("after": "Bang", "exited": {"side": "red", "units": 2})", redWins)},
                             places));
    EXPECT_EQ(goalsOf(battle.game.situation(), Side::Red).at(0).progress,
              "Old Bridge not yet blown; 0 of 2 units away");
}

TEST(Mission, TheBriefingIsMadeFromTheEvents) {
    const Battle battle(
        convoy, bridged,
        plot({on(R"("firedOn": "s")", R"({"release": "s"}, {"message": "Stand to!"})", R"("name": "Alarm")"),
              on(R"("turn": 6)", R"({"spotting": 6})"), on(R"("turn": 3, "roll": [5, 6])", R"({"arrive": "r"})"),
              on(R"("turn": 2)", R"({"message": "A surprise"})"), on(R"("blown": "Old Bridge")", blueWins),
              on(R"("end": true, "holds": {"side": "red", "objectives": ["West Ford", "East Ford"]})", redWins),
              on(R"("end": true)", blueWins)},
             places));
    EXPECT_EQ(victoryConditions(battle.game.scenario()),
              (Parts{"8 turns.", "When Old Bridge has been blown, Blue wins.",
                     "If Red holds West Ford and East Ford as the game ends, Red wins.",
                     "If the game ends with no winner, Blue wins.", "A side with no armed unit left loses."}));
    EXPECT_EQ(whatWillHappen(battle.game.scenario()),
              (Parts{"Alarm: When Sentry has been fired on, Sentry may move.",
                     "As turn 6 begins, night or mist cuts sight to 6″.",
                     "From turn 3, once the turn’s die shows 5 or 6, Relief arrives."}));
}

TEST(Mission, ASideNamedForItsNationIsToldAsASide) {
    const Battle battle(
        convoy, {},
        plot({on(R"("lost": {"side": "red", "share": 0.5})", blueWins)}, R"("sides": {"blue": {"name": "German"}})"));
    EXPECT_EQ(eventInWords(battle.game.scenario(), 0), "When Red has lost 50% of its strength, the German side wins.");
}

TEST(Mission, AnEventIsOneLineOfTheLogWithAllThatCameOfIt) {
    const Battle battle(
        {red("a", "rifle", {{50, 60}}, R"("frozen": true)"), red("b", "rifle", {{55, 60}}, R"("frozen": true)")}, {},
        plot({on("", R"({"message": "Go"}, {"release": ["a", "b"]}, {"strength": {"units": "a", "by": -1}})",
                 R"("name": "Zero hour")")}));
    const Game& game = battle.game;
    const std::vector<Episode> episodes = episodesOf(game.events());
    const auto zero = std::ranges::find(episodes, Episode::Kind::Plot, &Episode::kind);
    ASSERT_EQ(std::ranges::count(episodes, Episode::Kind::Plot, &Episode::kind), 1);
    EXPECT_EQ(narrate(game.scenario(), game.rules().table(), game.events(), *zero).sentence(),
              "Zero hour: “Go”; Rifle a and Rifle b are free to move; Rifle a lost 1");
    EXPECT_EQ((PlotTale{.messages = {"Go!"}, .effects = "night falls"}.inOneLine().outcome), "“Go!” Night falls");
}

TEST(EventsInAFile, WhatIsWrongIsNamedWithItsPlace) {
    for (const auto& [event, place, cause] :
         {std::tuple(on(R"("firedOn": "sentri")", redWins), "events[0].when.firedOn", "there is no unit"),
          {on(R"("holds": {"side": "red", "objectives": ["West Ford", "Mill"]})", redWins),
           "events[0].when.holds.objectives[1]", "there is no objective"},
          {on(R"("destroyed": ["l1", "s"])", redWins), "events[0].when.destroyed", "both sides"},
          {on(R"("trun": 3)", redWins), "events[0].when.trun", "turn"},
          {on(R"("roll": [])", redWins), "events[0].when.roll", "can never fire"},
          {on("", R"({"win": "red", "message": "Done"})"), "events[0].then[0]", "one key"},
          {on("", R"({"strength": {"units": "s", "by": 0}})"), "events[0].then[0].strength.by", "changes nothing"},
          {on("", R"({"win": "own"})"), "events[0].then[0].win", "there is no side"},
          {on("", R"({"arrive": "s"})"), "events[0].then[0].arrive", "no edge to arrive at"},
          {on("", R"({"blow": "New Bridge"})"), "events[0].then[0].blow", "there is no bridge"},
          {on("", R"({"message": "Hush"})", R"("secret": true)"), "events[0].secret", "whose secret"}}) {
        const std::string problem = problemWith(event);
        EXPECT_TRUE(problem.starts_with(place) && says(problem, cause)) << problem;
    }
}

TEST(EventsInAFile, NamesAndNumbersAreForgivenAsElsewhere) {
    EXPECT_EQ(problemWith(on(R"("blown": "Old\u00a0Bridge")", redWins)), "");
    EXPECT_EQ(
        problemWith(on(R"("Turn": "3", "holds": {"side": "Red", "objectives": "west ford"})", R"({"Win": "RED"})")),
        "");
}

TEST(EventsInAFile, ABridgeMustBeWhereARoadCrossesWater) {
    const Read<OpenedGame> read =
        readGame(scenarioText(convoy, bridged, R"("bridges": [{"name": "Old Bridge", "at": [20, 50]}])"));
    ASSERT_FALSE(read);
    EXPECT_EQ(read.error().front().place, "bridges[0].at");
    const Read<OpenedGame> twice = readGame(scenarioText(
        convoy, bridged, R"("bridges": [{"name": "Old", "at": [50, 50]}, {"name": "New", "at": [50, 51]}])"));
    ASSERT_FALSE(twice);
    EXPECT_TRUE(says(twice.error().front().cause, "Old is already where New should be"));
}

} // namespace sandtable::test
