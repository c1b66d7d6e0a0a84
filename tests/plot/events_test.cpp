#include "plot/plots.h"

#include "model/limits.h"

namespace sandtable::test {
namespace {
const Parts facing{red("a", "rifle", {{50, 56}}), blue("b", "rifle", {{50, 50}})};
const std::string yard =
    R"("zones": [{"id": "yard", "name": "the yard", "outline": [[40, 40], [60, 40], [60, 42], [40, 42]]}])";
const std::string fords =
    R"("objectives": [{"name": "West", "at": [20, 50], "points": 0}, {"name": "East", "at": [80, 50], "points": 0}])";
const Parts bothFords{on(R"("end": true, "holds": {"side": "red", "objectives": ["West", "East"]})", redWins),
                      on(R"("end": true)", blueWins)};
} // namespace

TEST(E1_Events, OneWithATurnFiresAsThatTurnBeginsAndOnlyOnce) {
    Battle battle(facing, {}, plot({on(R"("turn": 2)", redScores)}));
    battle.end();
    battle.end();
    EXPECT_EQ(battle.pending().purpose, Purpose::Initiative);
    EXPECT_EQ(battle.game.state().points.red, 1);
    battle.roll({6});
    battle.roll({1});
    battle.nextTurn();
    EXPECT_EQ(battle.game.state().points.red, 1);
}

TEST(E1_Events, AllItsConditionsMustHold) {
    Battle battle(facing, {},
                  plot({on(R"("turn": 2, "firedOn": "b")", redScores), on(R"("turn": 2, "firedOn": "a")", redScores)}));
    battle.shoot("a", "b", {1, 1, 1, 1});
    EXPECT_EQ(timesFired(battle), 0);
    battle.nextTurn();
    EXPECT_EQ(timesFired(battle, 0), 1);
    EXPECT_EQ(timesFired(battle, 1), 0);
}

TEST(E1_Events, TheyWaitUntilACommandHasHadAllItsDice) {
    Battle battle(facing, {}, plot({on(R"("firedOn": "b")", redScores)}, R"("options": {"savingRolls": true})"));
    ASSERT_EQ(battle.fire("a", "b"), ok);
    battle.roll({6, 1, 1, 1});
    EXPECT_EQ(timesFired(battle), 0);
    battle.roll({1});
    EXPECT_EQ(timesFired(battle), 1);
}

TEST(E1_Events, CloseCombatIsNotBeingFiredOn) {
    Battle battle({red("a", "rifle", {{50, 51.5}}), blue("b", "rifle", {{50, 50}})}, {},
                  plot({on(R"("firedOn": "b")", redScores), on(R"("destroyed": "b")", redScores)}));
    battle.end();
    battle.roll({1, 1, 1, 1});
    battle.roll({6, 6, 6, 6});
    EXPECT_EQ(timesFired(battle, 0), 0);
    EXPECT_EQ(timesFired(battle, 1), 1);
}

TEST(E1_Events, TheFirstInTheListThatWinsEndsTheGameBeforePointsAreCounted) {
    const Battle battle = Battle::exactly(
        scenarioText(facing, {},
                     plot({on(R"("turn": 1)", blueWins + R"(, {"message": "Too late"})"), on(R"("turn": 1)", redWins)},
                          R"("objectives": [{"at": [50, 56], "points": 9, "heldBy": "red"}])")));
    EXPECT_EQ(battle.winner(), "blue");
    EXPECT_EQ(battle.game.state().result.value().ending, Ending::Mission);
    EXPECT_EQ(battle.game.state().points.red, 0);
    EXPECT_TRUE(battle.told("Too late"));
}

TEST(E1_Events, WinOnlyByHoldingBothFords) {
    for (const auto& [second, winner] : {std::pair(Point{80, 50}, "red"), {Point{60, 50}, "blue"}}) {
        Battle battle({red("a", "rifle", {{20, 50}}), red("b", "rifle", second)}, {},
                      plot(bothFords, fords + R"(, "turns": 1)"));
        battle.nextTurn();
        EXPECT_EQ(battle.winner(), winner);
    }
}

TEST(E1_Events, SomeOfTheObjectivesMayBeEnough) {
    Battle battle(
        {red("a", "rifle", {{20, 50}})}, {},
        plot({on(R"("holds": {"side": "red", "objectives": ["West", "East"], "count": 1})", redWins)}, fords));
    EXPECT_EQ(battle.winner(), "playing");
    battle.nextTurn();
    EXPECT_EQ(battle.winner(), "red");
    EXPECT_EQ(battle.game.state().turn, 1);
}

TEST(E1_Events, ASideThatIsWipedOutDoesNotWinByTheEnd) {
    Battle battle = Battle::exactly(
        scenarioText({red("a", "rifle", {{50, 56}}), blue("b", "rifle", {{50, 50}}, R"("strength": 1)")}, {},
                     plot(bothFords, fords)));
    battle.roll({6});
    battle.roll({1});
    battle.shoot("a", "b", {6, 6, 6, 6});
    EXPECT_EQ(battle.winner(), "red");
    EXPECT_EQ(battle.game.state().result.value().ending, Ending::WipedOut);
}

TEST(E1_Events, PointsScoredAsTheGameEndsCountAndItsDieIsRolled) {
    Battle battle(facing, {}, plot({on(R"("end": true, "roll": [6])", redScores)}, R"("turns": 1)"));
    battle.end();
    battle.end();
    ASSERT_EQ(battle.pending().purpose, Purpose::Event);
    battle.roll({6});
    EXPECT_EQ(battle.winner(), "red");
    EXPECT_EQ(battle.game.state().result.value().ending, Ending::LastTurn);
}

TEST(E1_Events, NoneFiresWhenASideResigns) {
    Battle battle(facing, {}, plot({on(R"("end": true)", redWins)}));
    ASSERT_EQ(battle.submit(Command{Verb::Resign}), ok);
    EXPECT_EQ(battle.winner(), "blue");
}

TEST(E1_Events, UnitsThatLeaveAreCountedWithTheirPassengersEvenIfTheyAreTheLast) {
    Battle battle = Battle::exactly(scenarioText(
        {red("t", "truck", {{50, 1}}), red("p", "rifle", {}, R"("carriedBy": "t")"), red("a", "rifle", {{60, 0.5}}),
         blue("b", "rifle", {{5, 90}})},
        {},
        plot({on(R"("exited": {"side": "red", "units": 3})", redWins), on(R"("end": true)", blueWins)}, northExit)));
    battle.roll({6});
    battle.roll({1});
    ASSERT_EQ(battle.order(Verb::Exit, "t"), ok);
    EXPECT_EQ(battle.winner(), "playing");
    ASSERT_EQ(battle.order(Verb::Exit, "a"), ok);
    EXPECT_EQ(battle.winner(), "red");
}

TEST(E1_Events, OnlyTheNamedUnitsAndTheNamedExitCount) {
    Battle battle({red("a", "rifle", {{50, 0.5}}), red("b", "rifle", {{1, 50}}), red("c", "rifle", {{60, 0.5}})}, {},
                  plot({on(R"("exited": {"among": ["b", "c"], "by": "the north edge"})", redScores)},
                       R"("exits": [{"side": "red", "edge": "west"}, {"side": "red", "edge": "north"}])"));
    ASSERT_EQ(battle.order(Verb::Exit, "a"), ok);
    ASSERT_EQ(battle.order(Verb::Exit, "b"), ok);
    EXPECT_EQ(timesFired(battle), 0);
    ASSERT_EQ(battle.order(Verb::Exit, "c"), ok);
    EXPECT_EQ(timesFired(battle), 1);
}

TEST(E1_Events, OneUnitEntersAZoneEvenInPassingButSeveralMustStandInIt) {
    Battle battle({red("a", "rifle", {{50, 44}}), red("b", "rifle", {{45, 44}}), red("c", "rifle", {{55, 44}})}, {},
                  plot({on(R"("enters": {"side": "red", "zone": "yard"})", redScores),
                        on(R"("enters": {"side": "red", "zone": "yard", "units": 2})", redScores)},
                       yard));
    ASSERT_EQ(battle.move("a", {{50, 38.5}}), ok);
    EXPECT_EQ(timesFired(battle, 0), 1);
    ASSERT_EQ(battle.move("b", {{45, 41}}), ok);
    EXPECT_EQ(timesFired(battle, 1), 0);
    ASSERT_EQ(battle.move("c", {{55, 41}}), ok);
    EXPECT_EQ(timesFired(battle, 1), 1);
}

TEST(E1_Events, AUnitIsSpottedWithOrWithoutFog) {
    for (const std::string& fog : {std::string(), underFog}) {
        Battle battle({red("a", "rifle", {{50, 66}}), blue("b", "rifle", {{50, 50}})}, {},
                      plot({on(R"("spotted": "a")", redScores)}, fog));
        EXPECT_EQ(timesFired(battle), 0);
        ASSERT_EQ(battle.move("a", {{50, 61}}), ok);
        EXPECT_EQ(timesFired(battle), 1);
    }
}

TEST(E1_Events, LossesAreAShareOfTheStrengthThatTheSideBeganWith) {
    Battle battle({red("a", "rifle", {{50, 56}}), red("c", "rifle", {{55, 54}}), blue("b", "rifle", {{50, 50}})}, {},
                  plot({on(R"("lost": {"side": "blue", "share": 0.25})", redWins)}));
    battle.shoot("a", "b", {6, 1, 1, 1});
    EXPECT_EQ(battle.winner(), "playing");
    battle.shoot("c", "b", {6, 1, 1, 1});
    EXPECT_EQ(battle.winner(), "red");
}

TEST(E1_Events, AReliefColumnRollsOnceATurnAndWaitsUntilItIsSentFor) {
    Battle battle({red("a", "rifle", {{50, 56}}), red("relief", "tank", {}, R"("arrives": {"edge": "south"})")}, {},
                  plot({on(R"("turn": 2, "roll": [5, 6])", R"({"arrive": ["relief"]})")}));
    EXPECT_EQ(battle["relief"].place, Place::Reserve);
    battle.nextTurn();
    ASSERT_EQ(battle.move("a", {{50, 55}}), ok);
    EXPECT_EQ(std::ranges::count(battle.game.events(), Happening::EventRolled, &Event::what), 1);
    EXPECT_EQ(battle["relief"].place, Place::Reserve);
    battle.end();
    battle.end();
    battle.roll({5});
    battle.roll({6});
    battle.roll({1});
    EXPECT_EQ(battle["relief"].place, Place::Table);
}

TEST(E1_Events, NightShortensSightUntilAnEventBringsTheDay) {
    Battle battle(facing, {},
                  plot({on(R"("turn": 2)", R"({"spotting": 3})"), on(R"("turn": 3)", R"({"spotting": "usual"})")}));
    EXPECT_EQ(battle.mayFire("a", "b"), ok);
    battle.nextTurn();
    EXPECT_EQ(battle.fire("a", "b"), "M9");
    EXPECT_TRUE(says(battle.message, "spotting distance of 3"));
    battle.nextTurn();
    EXPECT_EQ(battle.fire("a", "b"), ok);
}

TEST(E1_Events, UnitsThatLeaveBeforeTheEventThatItFollowsDoNotCount) {
    Battle battle({red("early", "truck", {{40, 1}}), red("late", "truck", {{50, 1}}), red("a", "rifle", {{50, 90}}),
                   blue("b", "rifle", {{10, 50}})},
                  {},
                  plot({on(R"("turn": 2)", R"({"message": "Done"})", R"("name": "Raid")"),
                        on(R"("after": "Raid", "exited": {"side": "red", "units": 1})", redWins)},
                       northExit));
    ASSERT_EQ(battle.order(Verb::Exit, "early"), ok);
    battle.nextTurn();
    ASSERT_EQ(timesFired(battle), 1);
    ASSERT_EQ(battle.order(Verb::Exit, "late"), ok);
    EXPECT_EQ(timesFired(battle, 1), 1);
}

TEST(E1_Events, AUnitUnderTwoCirclesOfOneBarrageIsRolledForOnce) {
    Battle battle = Battle::exactly(
        scenarioText({red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 50}}), blue("c", "rifle", {{53, 50}})},
                     {}, plot({on("", R"({"barrage": {"units": ["b", "c"], "radius": 6, "dice": 1}})")})));
    battle.roll({1});
    battle.roll({1});
    EXPECT_EQ(battle.pending().purpose, Purpose::Initiative);
}

TEST(E1_Events, AUnitThatOnlyACardSendsForDoesNotWaitIfThereAreNoCards) {
    for (const bool cards : {false, true}) {
        const Game game = gameFrom(scenarioText(
            {red("a", "rifle", {{50, 90}}), blue("r", "rifle", {}, R"("arrives": {"edge": "north"})")}, {},
            fmt::format(
                R"("options": {{"chanceCards": {}}}, "chanceDeck": [{{"name": "Help", "then": [{{"arrive": "r"}}]}}])",
                cards)));
        EXPECT_EQ(game.scenario().units[1].onCall, cards);
    }
}

TEST(E1_Events, ABattleThatBeginsInTheDarkIsSetUpInTheDark) {
    const Battle battle(facing, {}, plot({on(R"("turn": 1)", R"({"spotting": 3})")}, underFog));
    EXPECT_EQ(std::ranges::count(battle.game.events(), Happening::Spotted, &Event::what), 0);
}

TEST(E1_Events, StrengthIsGainedUpToFullAndAUnitYetToComeKeepsAPoint) {
    const Battle battle(
        {red("a", "rifle", {{50, 56}}, R"("strength": 3, "fullStrength": 4)"), blue("b", "rifle", {{50, 50}}),
         blue("late", "rifle", {}, R"("arrives": {"edge": "north", "turn": 5})")},
        {},
        plot({on("", R"({"strength": {"units": "a", "by": 3}}, {"strength": {"units": ["b", "late"], "by": -9}})")}));
    EXPECT_EQ(battle["a"].strength, 4);
    EXPECT_EQ(battle["b"].place, Place::Destroyed);
    EXPECT_EQ(battle["late"].strength, 1);
}

TEST(E1_Events, ABarrageHitsEachUnitInItsCircleOnFiveOrSixOrOnSixInCover) {
    Battle battle({red("a", "rifle", {{50, 52}}), blue("b", "rifle", {{50, 48}}), blue("out", "rifle", {{53.2, 50}})},
                  {box("town", {45, 45}, {55, 49})}, plot({on(R"("turn": 2)", R"({"barrage": {"at": [50, 50]}})")}));
    battle.end();
    battle.end();
    battle.roll({4, 5, 6});
    battle.roll({4, 5, 6});
    EXPECT_EQ(battle.pending().purpose, Purpose::Initiative);
    EXPECT_EQ(battle["a"].strength, 2);
    EXPECT_EQ(battle["b"].strength, 3);
}

TEST(E1_Events, OneThatRepeatsFiresOnceATurnOrEachTimeThatItsDeedIsDone) {
    Battle battle({red("a", "rifle", {{50, 56}}), red("c", "rifle", {{55, 54}}), blue("b", "rifle", {{50, 50}})}, {},
                  plot({on("", redScores, repeats), on(R"("firedOn": "b")", redScores, repeats)}));
    battle.shoot("a", "b", {1, 1, 1, 1});
    battle.shoot("c", "b", {1, 1, 1, 1});
    EXPECT_EQ(timesFired(battle, 0), 1);
    battle.nextTurn();
    EXPECT_EQ(timesFired(battle, 0), 2);
    EXPECT_EQ(timesFired(battle, 1), 2);
}

TEST(E1_Events, OneMayFollowAnotherAtOnceOrSomeTurnsLater) {
    Battle battle(
        facing, {},
        plot({on(R"("after": "Alarm")", redScores), on(R"("after": {"event": "Alarm", "turns": 2})", redScores),
              on(R"("firedOn": "b")", "", R"("name": "Alarm")")}));
    battle.shoot("a", "b", {1, 1, 1, 1});
    EXPECT_EQ(timesFired(battle, 0), 1);
    battle.nextTurn();
    EXPECT_EQ(timesFired(battle, 1), 0);
    battle.nextTurn();
    EXPECT_EQ(timesFired(battle, 1), 1);
}

TEST(E1_Events, AChainIsCutAtItsLimitAndTheGameGoesOn) {
    Battle battle(facing, {},
                  plot({on(R"("firedOn": "b")", R"({"barrage": {"units": "b", "dice": 1, "radius": 1}})", repeats)}));
    battle.shoot("a", "b", {1, 1, 1, 1});
    while (battle.pending().isChance()) {
        battle.roll({1});
    }
    EXPECT_EQ(timesFired(battle), limits::chain);
    EXPECT_TRUE(battle.told("the chain is cut"));
    ASSERT_EQ(battle.move("a", {{50, 57}}), ok);
    EXPECT_EQ(timesFired(battle), limits::chain);
}

TEST(E1_Events, UndoTakesBackAnEventThatAMoveSetOff) {
    Battle battle({red("a", "rifle", {{50, 44}})}, {},
                  plot({on(R"("enters": {"side": "red", "zone": "yard"})", redScores)}, yard));
    const State before = battle.game.state();
    ASSERT_EQ(battle.move("a", {{50, 41}}), ok);
    ASSERT_TRUE(battle.game.undo());
    EXPECT_TRUE(battle.game.state() == before);
}

TEST(E2_FrozenUnits, AGarrisonSleepsUntilItsSentryIsFiredOn) {
    Battle battle({red("a", "rifle", {{50, 56}}), blue("sentry", "rifle", {{50, 50}}),
                   blue("g", "rifle", {{56, 54}}, R"("frozen": true)")},
                  {}, plot({on(R"("firedOn": "sentry")", R"({"release": ["g"]}, {"message": "Stand to!"})")}));
    battle.end();
    EXPECT_EQ(battle.move("g", {{57, 54}}), "E2");
    EXPECT_EQ(battle.shoot("g", "a", {6, 1, 1, 1}), 1);
    battle.nextTurn();
    battle.shoot("a", "sentry", {1, 1, 1});
    EXPECT_TRUE(battle.told("Stand to!"));
    battle.end();
    EXPECT_EQ(battle.move("g", {{57, 54}}), ok);
}

TEST(E2_FrozenUnits, TheyDoNotMountDismountOverrunOrLeave) {
    const std::string frozen = R"("frozen": true)";
    Battle battle({red("a", "rifle", {{50, 0.5}}, frozen), red("t", "truck", {{52.2, 1}}),
                   red("u", "truck", {{20, 20}}), red("p", "rifle", {}, R"("carriedBy": "u", )" + frozen),
                   red("k", "tank", {{70, 55}}, frozen), blue("b", "rifle", {{70, 50}})},
                  {}, northExit);
    EXPECT_EQ(battle.order(Verb::Embark, "a", "t"), "E2");
    EXPECT_EQ(battle.order(Verb::Exit, "a"), "E2");
    EXPECT_EQ(battle.place(Verb::Disembark, "p", {22.2, 20}), "E2");
    EXPECT_EQ(battle.order(Verb::Overrun, "k", "b"), "E2");
}

TEST(E2_FrozenUnits, TheyAreNotAskedToGiveGround) {
    Battle battle({red("a", "rifle", {{50, 56}}), blue("b", "rifle", {{50, 50}}, R"("frozen": true)")}, {},
                  R"("options": {"onHit": "giveGround"})");
    EXPECT_EQ(battle.shoot("a", "b", {6, 1, 1, 1}), 1);
}

TEST(E2_FrozenUnits, OneFrozenForATurnMovesInTheNext) {
    Battle battle(facing, {}, plot({on("", R"({"freeze": {"units": "a", "turns": 1}})")}));
    EXPECT_EQ(battle.move("a", {{50, 57}}), "E2");
    battle.nextTurn();
    EXPECT_EQ(battle.move("a", {{50, 57}}), ok);
}

} // namespace sandtable::test
