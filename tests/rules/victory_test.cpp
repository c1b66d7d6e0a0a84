#include "support/battle.h"

#include "game/earnings.h"
#include "rules/victory.h"

namespace sandtable::test {

namespace {
Battle redFirst(const Parts& units, std::string_view more = "") {
    Battle battle = Battle::exactly(scenarioText(units, {}, more));
    battle.roll({6});
    battle.roll({1});
    return battle;
}

const std::string objective = R"("objectives": [{"name": "Hill", "at": [10, 10], "radius": 3, "points": 2)";
} // namespace

TEST(V1_TheEnd, ComesAfterTheLastTurnOrOnResigning) {
    Battle battle({}, {}, R"("turns": 2)");
    battle.nextTurn();
    EXPECT_EQ(battle.winner(), "playing");
    battle.nextTurn();
    EXPECT_EQ(battle.winner(), "draw");
    EXPECT_EQ(battle.submit(Command{Verb::End}), "V1");

    Battle resigned({});
    EXPECT_EQ(resigned.submit(Command{Verb::Resign}), ok);
    EXPECT_EQ(resigned.winner(), "blue");
}

TEST(V1_TheEnd, PointsDecideIfASideResignsAfterUsingAnExit) {
    Battle battle({red("a", "rifle", {{10, 0.5}})}, {}, R"("exits": [{"side": "red", "edge": "north"}])");
    ASSERT_EQ(battle.order(Verb::Exit, "a"), ok);
    ASSERT_EQ(battle.submit(Command{Verb::Resign}), ok);
    EXPECT_EQ(battle.winner(), "red");
    EXPECT_FALSE(battle.game.undo());
}

TEST(V1_TheEnd, ADieMayDecideTheLastTurn) {
    for (const auto& [face, turns] : {std::pair(5, 1), std::pair(4, 2)}) {
        Battle battle({}, {}, R"("turns": 1, "uncertainEnd": {"endsOn": [5, 6], "latest": 2})");
        battle.end();
        battle.end();
        EXPECT_EQ(battle.pending().purpose, Purpose::LastTurn);
        battle.roll({face});
        battle.nextTurn();
        EXPECT_EQ(battle.winner(), "draw");
        EXPECT_EQ(battle.game.state().turn, turns);
    }
}

TEST(V1_TheEnd, ASideWithNoArmedUnitOnTheTableOrToComeLoses) {
    const auto afterTheKill = [](Parts rest) {
        rest.insert(rest.end(),
                    {red("a", "rifle", {{10, 10}}), blue("b", "mg", {{10, 16}}), blue("t", "truck", {{50, 50}})});
        Battle battle = redFirst(rest);
        battle.shoot("a", "b", {4, 4, 4, 4});
        return battle.winner();
    };
    EXPECT_EQ(afterTheKill({}), "red");
    EXPECT_EQ(afterTheKill({blue("c", "field-gun", {}, R"("offTable": true)")}), "red");
    EXPECT_EQ(afterTheKill({blue("c", "rifle", {}, R"("carriedBy": "t")")}), "playing");
    EXPECT_EQ(afterTheKill({blue("c", "rifle", {}, R"("arrives": {"turn": 5, "edge": "east"})")}), "playing");
}

TEST(V1_TheEnd, PointsDecideIfBothAreWipedOut) {
    Battle battle = redFirst({red("a", "rifle", {{10, 10}}), blue("b", "rifle", {{10, 12}})},
                             objective + R"(, "heldBy": "blue"}])");
    battle.end();
    battle.roll({1, 1, 1, 1});
    battle.roll({1, 1, 1, 1});
    EXPECT_EQ(battle.winner(), "blue");
}

TEST(V2_Points, AnObjectivePassesToALoneArmedSideAndStays) {
    Battle battle({red("a", "rifle", {{10, 13}}), blue("t", "truck", {{10, 8}})}, {},
                  R"("turns": 3, )" + objective + "}]");
    EXPECT_EQ(score(battle.game.situation()).red, 0);
    battle.nextTurn();
    EXPECT_EQ(battle.game.state().holders[0], Side::Red);
    ASSERT_EQ(battle.move("a", {{10, 19}}), ok);
    battle.nextTurn();
    battle.nextTurn();
    EXPECT_EQ(battle.winner(), "red");
    EXPECT_EQ(score(battle.game.situation()), (PerSide<int>{2, 0}));

    Battle contested({red("a", "rifle", {{10, 13}}), blue("b", "rifle", {{10, 8}})}, {}, objective + "}]");
    contested.nextTurn();
    EXPECT_FALSE(contested.game.state().holders[0]);
}

TEST(V2_Points, MayComeEachTurnAndForKills) {
    Battle battle({red("a", "rifle", {{10, 10}}), blue("b", "mg", {{10, 16}})}, {},
                  R"("turns": 3, "sides": {"red": {"pointsPerKill": 5}}, )" + objective + R"(, "eachTurn": true}])");
    battle.shoot("a", "b", {4, 4, 4, 4});
    for (int turn = 0; turn < 3; ++turn) {
        battle.nextTurn();
    }
    EXPECT_EQ(score(battle.game.situation()).red, 11);
    EXPECT_EQ(earningsOf(battle.game.scenario(), battle.game.events(), Side::Red).text(),
              "6 for objectives, 5 for enemy units destroyed");
    EXPECT_EQ(earningsOf(battle.game.scenario(), battle.game.events(), Side::Blue).total(), 0);
}

TEST(V2_Points, UnitsLeaveByTheirExitAndThenPointsDecide) {
    Battle battle = redFirst(
        {red("t", "truck", {{10, 4}}), red("a", "rifle", {}, R"("carriedBy": "t")"), blue("b", "rifle", {{50, 50}})},
        R"("exits": [{"side": "red", "edge": "north", "from": 5, "to": 15, "points": 3}])");
    EXPECT_EQ(battle.order(Verb::Exit, "t"), "V2");
    ASSERT_EQ(battle.move("t", {{10, 1.1}}), ok);
    ASSERT_EQ(battle.order(Verb::Exit, "t"), ok);
    EXPECT_EQ(battle.winner(), "red");
    EXPECT_EQ(score(battle.game.situation()).red, 6);
    EXPECT_EQ(earningsOf(battle.game.scenario(), battle.game.events(), Side::Red).text(),
              "6 for units that left by an exit");
}

TEST(V3_Deployment, PlayersPlaceUnitsInTheirZones) {
    Battle battle = Battle::exactly(
        scenarioText({red("a", "tank", {}, R"("deployIn": "z")"), red("b", "rifle", {}, R"("deployIn": "z")"),
                      red("fixed", "mg", {{5, 5}}), blue("e", "rifle", {{50, 50}})},
                     {box("woods", {0, 10}, {8, 20})},
                     R"("zones": [{"id": "z", "side": "red", "outline": [[0, 0], [20, 0], [20, 20], [0, 20]]}])"));
    EXPECT_EQ(battle.pending(), Pending::decision(Side::Red, Purpose::Deploy));
    EXPECT_GT(battle.gapBetween("a", "b"), 0);
    EXPECT_EQ(battle.place(Verb::Deploy, "a", {21, 10}), "V3");
    EXPECT_EQ(battle.place(Verb::Deploy, "a", {4, 15}), "T5");
    EXPECT_EQ(battle.place(Verb::Deploy, "a", {5, 5}), "T10");
    EXPECT_EQ(battle.place(Verb::Deploy, "fixed", {15, 15}), "V3");
    EXPECT_EQ(battle.move("a", {{11, 11}}), "V3");
    EXPECT_EQ(battle.place(Verb::Deploy, "a", {20, 18}), ok);
    battle.end();
    EXPECT_EQ(battle["a"].at, (Point{20, 18}));
    EXPECT_EQ(battle.pending().purpose, Purpose::Initiative);
}

TEST(V3_Deployment, ReinforcementsComeOnTheirTurnOrRollAtTheirEdge) {
    Battle battle({red("late", "tank", {}, R"("arrives": {"turn": 2, "edge": "west", "from": 10, "to": 20})"),
                   blue("maybe", "rifle", {}, R"("arrives": {"roll": [6], "edge": "north"})")});
    EXPECT_EQ(battle.move("late", {{5, 15}}), "V3");
    battle.end();
    EXPECT_EQ(battle.pending(), Pending::roll(Side::Blue, Purpose::Arrive, 1, 1));
    battle.roll({5});
    battle.end();
    battle.roll({6});
    battle.roll({1});
    EXPECT_EQ(battle.pending(), Pending::decision(Side::Red, Purpose::Deploy));
    EXPECT_EQ(battle.place(Verb::Deploy, "late", {3, 12}), "V3");
    EXPECT_EQ(battle.place(Verb::Deploy, "late", {1, 12}), ok);
    battle.end();
    EXPECT_EQ(battle.move("late", {{10, 12}}), ok);
    battle.end();
    EXPECT_EQ(battle["maybe"].place, Place::Reserve);
    battle.roll({6});
    EXPECT_EQ(battle["maybe"].place, Place::Table);
}

TEST(V3_Deployment, AnArmyMayBeRolled) {
    const std::string text = scenarioText(
        {red("t", "truck", {{10, 10}}), red("p", "rifle", {}, R"("carriedBy": "t")"), red("tank", "tank", {{10, 10}}),
         blue("b", "rifle", {{50, 50}})},
        {},
        R"("rolledArmies": [{"side": "red", "rows": [{"on": [1, 2, 3], "units": ["t"]}, {"on": [4, 5, 6], "units": ["tank"]}]}])");
    for (const int face : {3, 4}) {
        Battle battle = Battle::exactly(text);
        EXPECT_EQ(battle.pending(), Pending::roll(Side::Red, Purpose::Army, 1));
        battle.roll({face});
        EXPECT_EQ(battle["p"].place, face == 3 ? Place::Carried : Place::Absent);
        EXPECT_EQ(battle["tank"].place, face == 3 ? Place::Absent : Place::Table);
    }
}

} // namespace sandtable::test
