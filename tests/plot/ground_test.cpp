#include "plot/plots.h"

#include "game/luck.h"
#include "game/planner.h"
#include "macduff/field.h"

namespace sandtable::test {
namespace {
std::string minesOf(std::string_view side) {
    return box("minefield", {40, 48}, {60, 52}, fmt::format(R"("side": "{}")", side));
}
const std::string markedMines = box("minefield", {40, 48}, {60, 52});
const Parts railBridge{line("river", {{-1, 50}, {101, 50}}), line("railway", {{50, 0}, {50, 100}})};
} // namespace

TEST(E4_Buildings, OneGivesCoverBlocksSightAndHidesNobodyInIt) {
    const Battle battle(
        {red("a", "rifle", {{50, 56}}), blue("in", "rifle", {{50, 50}}), blue("behind", "rifle", {{50, 45}})},
        {box("building", {46, 47}, {54, 53})});
    EXPECT_FALSE(battle.stance("in").deep);
    EXPECT_TRUE(battle.sees("a", "in") && battle.coveredFrom("in", "a"));
    EXPECT_FALSE(battle.sees("a", "behind"));
}

TEST(E4_Buildings, OnlyFootMayEnter) {
    Battle battle({red("a", "rifle", {{48, 56}}), red("t", "tank", {{52, 56}})}, {box("building", {46, 47}, {54, 53})});
    EXPECT_EQ(battle.move("t", {{52, 52}}), "T5");
    EXPECT_EQ(battle.move("a", {{48, 52}}), ok);
}

TEST(E4_Buildings, OneSmallerThanASquareFillsItsSquare) {
    const Battle battle = Battle::exactly(scenarioText(
        {red("a", "rifle", {{49.5, 49.5}})}, {box("building", {48.1, 48.1}, {49, 49})}, "", "morschauser-grid"));
    EXPECT_TRUE(battle.stance("a").inCover);
}

TEST(E4_Bunkers, TheOccupantSavesAsInCoverWithNoOptionAndTheOddsSaySo) {
    Battle battle({red("a", "rifle", {{50, 56}}, R"("strength": 2)"), blue("b", "rifle", {{50, 50}})},
                  {box("bunker", {49, 49}, {51, 51})});
    expectChances(battle.odds("a", "b"), {121.0 / 144, 22.0 / 144, 1.0 / 144});
    battle.shoot("a", "b", {6, 6});
    battle.roll({2, 3});
    EXPECT_EQ(battle["b"].strength, 3);
}

TEST(E4_Bunkers, ItSavesAgainstABarrage) {
    Battle battle = Battle::exactly(scenarioText({red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 50}})},
                                                 {box("bunker", {49, 49}, {51, 51})},
                                                 plot({on("", R"({"barrage": {"at": [50, 50]}})")})));
    battle.roll({6, 6, 5});
    battle.roll({4, 5});
    EXPECT_EQ(battle["b"].strength, 3);
}

TEST(E4_Bunkers, UnderMacDuffEachFigureThatWouldFallIsSavedOnTwoFourOrSix) {
    Field field({red("a", "infantry", {{50, 56}}, R"("strength": 8)"), blue("b", "infantry", {{50, 50}}, facingSouth)},
                {box("bunker", {48, 49}, {52, 51})});
    // Four dice, halved for cover: one loss with 10 in 16, and two with 1 in 16, each then saved half the time.
    expectChances(field.odds("a", "b"), {(5 + 5 + 0.25) / 16, (5 + 0.5) / 16, 0.25 / 16});
    ASSERT_EQ(field.command({"a"}, Order::Shoot), ok);
    field.shoot("a", "b", {6, 6, 6, 6});
    field.roll({2, 3});
    field.roll({1});
    EXPECT_EQ(field["b"].strength, 11);
}

TEST(E4_Railways, OneIsOpenGroundThroughAWood) {
    Battle battle({red("t", "tank", {{50, 56}}), blue("b", "rifle", {{50, 45}})},
                  {box("woods", {40, 49}, {60, 53}), line("railway", {{50, 0}, {50, 100}})});
    EXPECT_TRUE(battle.sees("t", "b"));
    ASSERT_EQ(battle.move("t", {{50, 48}}), ok);
    EXPECT_EQ(battle["t"].at, (Point{50, 48}));
}

TEST(E4_Railways, OneBridgesWaterForFootOnly) {
    Battle battle({red("a", "rifle", {{50, 52}}), red("t", "tank", {{50, 55}})}, railBridge);
    ASSERT_EQ(battle.toward("a", {52, 47}), ok);
    EXPECT_EQ(battle["a"].at, (Point{52, 47}));
    EXPECT_EQ(battle.move("t", {{50, 48}}), "T5");
    EXPECT_TRUE(battle.game.rules().table().connects(UnitClass::Foot, {10, 10}, {10, 90}));
    EXPECT_FALSE(battle.game.rules().table().connects(UnitClass::Tank, {10, 10}, {10, 90}));
}

TEST(E4_Minefields, AUnitThatEntersStopsAndLosesAPointForEachSixEvenOnARoad) {
    Battle battle({red("a", "rifle", {{50, 53}})}, {line("road", {{50, 0}, {50, 100}}), minesOf("red")});
    ASSERT_EQ(battle.move("a", {{50, 47.5}}), ok);
    EXPECT_NEAR(battle["a"].at.y, 52, 0.05);
    EXPECT_EQ(battle.pending(), Pending::roll(Side::Red, Purpose::Mines, 4, battle.id("a")));
    battle.roll({6, 5, 6, 1});
    EXPECT_EQ(battle["a"].strength, 2);
}

TEST(E4_Minefields, ComingThroughUnhurtIsGoodLuck) {
    Battle battle({red("a", "rifle", {{50, 54}})}, {markedMines});
    ASSERT_EQ(battle.move("a", {{50, 50}}), ok);
    battle.roll({1, 2, 3, 6});
    const Luck luck = luckOf(battle.game.events(), Side::Red);
    ASSERT_EQ(luck.lines.size(), 1);
    EXPECT_EQ(luck.lines.front().what, "Escaping mines and shells");
    EXPECT_EQ(luck.total.scored, 3);
}

TEST(E4_Minefields, MovingOnIsFree) {
    Battle battle({red("a", "rifle", {{50, 51}})}, {markedMines});
    ASSERT_EQ(battle.move("a", {{50, 46}}), ok);
    EXPECT_EQ(battle["a"].at, (Point{50, 46}));
    EXPECT_TRUE(battle.pending().isDecision(Purpose::Orders));
}

TEST(E4_Minefields, GettingDownIntoOneIsEnteringIt) {
    Battle battle({red("t", "truck", {{50, 53.5}}), red("p", "rifle", {}, R"("carriedBy": "t")")}, {markedMines});
    ASSERT_EQ(battle.place(Verb::Disembark, "p", {50, 51.5}), ok);
    EXPECT_EQ(battle.pending().purpose, Purpose::Mines);
}

TEST(E4_Minefields, ThePreviewGivesTheOddsAndARouteGoesRound) {
    Battle battle({red("a", "rifle", {{58, 54}})}, {markedMines});
    const Plan plan = Planner::begin(battle.game.rules(), battle.game.state(), {Verb::Move, battle.id("a")})
                          .value()
                          .aim({58, 51.99}, false);
    ASSERT_EQ(plan.risks.size(), 1);
    EXPECT_NEAR(plan.risks.front().chanceOfSuccess(), 625.0 / 1296, 1e-9);
    ASSERT_EQ(battle.toward("a", {58, 40}), ok);
    EXPECT_TRUE(battle.pending().isDecision(Purpose::Orders));
    EXPECT_GT(battle["a"].at.x, 59.5);
}

TEST(E4_Minefields, EngineersSentIntoOneSnapToWhereTheyCanClearIt) {
    Battle battle({red("e", "engineers", {{50, 55}})}, {markedMines});
    const Planner planner =
        Planner::begin(battle.game.rules(), battle.game.state(), {Verb::Move, battle.id("e")}).value();
    EXPECT_EQ(planner.aim({50, 51}, false).risks.size(), 1);
    const Plan plan = planner.aim({50, 51}, true);
    EXPECT_TRUE(plan.risks.empty());
    EXPECT_EQ(plan.note, "From here it can clear the minefield in its next go");
    ASSERT_EQ(battle.submit(plan.command), ok);
    battle.nextTurn();
    EXPECT_EQ(battle.order(Verb::Clear, "e"), ok);
}

TEST(E4_Minefields, UnderFogTheEnemyLearnsOfOneOnlyByEnteringIt) {
    Battle battle({red("a", "rifle", {{50, 53}}), red("e", "engineers", {{56, 52.5}})}, {minesOf("blue")}, underFog);
    const View before(battle.game, Side::Red);
    EXPECT_FALSE(before.situation().isMined(0, std::nullopt));
    EXPECT_TRUE(View(battle.game, Side::Blue).situation().isMined(0, std::nullopt));
    EXPECT_EQ(battle.order(Verb::Clear, "e"), "E4");
    const Plan plan =
        Planner::begin(before.rules(), before.state(), {Verb::Move, battle.id("a")}).value().aim({50, 47.5}, false);
    EXPECT_TRUE(plan.risks.empty() && plan.path.back() == (Point{50, 47.5}));

    ASSERT_EQ(battle.submit(plan.command), ok);
    EXPECT_NEAR(battle["a"].at.y, 52, 0.06);
    EXPECT_FALSE(battle.game.canUndo());
    battle.roll({1, 1, 1, 1});
    EXPECT_TRUE(View(battle.game, Side::Red).situation().isMined(0, std::nullopt));
    EXPECT_EQ(battle.order(Verb::Clear, "e"), ok);
}

TEST(E4_Minefields, EngineersThatTouchOneGiveUpTheirGoToClearIt) {
    Battle battle({red("a", "rifle", {{45, 52.5}}), red("e", "engineers", {{50, 52.5}}),
                   red("far", "engineers", {{55, 54}}), blue("b", "rifle", {{50, 47}})},
                  {markedMines});
    EXPECT_EQ(battle.order(Verb::Clear, "a"), "E4");
    EXPECT_EQ(battle.order(Verb::Clear, "far"), "E4");
    ASSERT_EQ(battle.move("far", {{55, 52.5}}), ok);
    EXPECT_EQ(battle.order(Verb::Clear, "far"), "E4");
    ASSERT_EQ(battle.order(Verb::Clear, "e"), ok);
    EXPECT_NE(battle.fire("e", "b"), ok);
    EXPECT_NE(battle.move("e", {{50, 53}}), ok);
    ASSERT_EQ(battle.move("a", {{45, 47}}), ok);
    EXPECT_EQ(battle["a"].at, (Point{45, 47}));
}

TEST(E4_Minefields, OnAGridTheyStopAUnitAndAreClearedFromTheNextCell) {
    for (const char* cells : {"square", "hex"}) {
        Battle battle =
            Battle::exactly(scenarioText({red("a", "rifle", {{49.5, 55.5}}), red("e", "engineers", {{43.5, 52.5}}),
                                          blue("b", "rifle", {{4.5, 4.5}})},
                                         {box("minefield", {30, 48}, {70, 51})},
                                         fmt::format(R"("options": {{"cells": "{}"}})", cells), "morschauser-grid"));
        battle.roll({6});
        battle.roll({1});
        ASSERT_EQ(battle.move("a", {battle["a"].at - Point{0, 9}}), ok) << battle.message;
        EXPECT_EQ(battle.pending().purpose, Purpose::Mines);
        battle.roll({1, 1, 1, 1});
        EXPECT_EQ(battle.order(Verb::Clear, "e"), ok) << cells;
    }
}

TEST(E4_Minefields, UnderMacDuffTheyStopAMoveAndSappersClearThemUnderAnOrderToMove) {
    Field field({red("a", "infantry", {{45, 56}}), red("e", "engineers", {{55, 53}})}, {markedMines});
    ASSERT_EQ(field.command({"a"}, Order::Move), ok);
    ASSERT_EQ(field.march("a", {{45, 46}}), ok);
    EXPECT_EQ(field.pending().dice, 12);
    field.roll({6, 6, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1});
    EXPECT_EQ(field["a"].strength, 10);
    ASSERT_EQ(field.command({"e"}, Order::Move), ok);
    ASSERT_EQ(field.order(Verb::Clear, "e"), ok);
    EXPECT_FALSE(field.game.situation().isMined(0, std::nullopt));
}

TEST(E4_Minefields, HiddenOnesStopACharge) {
    Field field({red("a", "infantry", {{50, 56}}), blue("b", "infantry", {{50, 45}}, facingSouth)}, {minesOf("blue")},
                underFog);
    ASSERT_EQ(field.charge("a", "b"), ok);
    EXPECT_EQ(field.pending().purpose, Purpose::Mines);
    EXPECT_NEAR(field["a"].at.y, 52, 0.06);
}

TEST(E4_MoreGround, AnOlderScenariosOwnTypeOfTheSameNameStaysAsItWas) {
    const Battle own({red("a", "tank", {{50, 50}})},
                     {box("minefield", {40, 48}, {60, 52}), box("building", {45, 45}, {55, 55})},
                     R"("terrainTypes": {"minefield": {"cover": true}, "building": {"like": "town"}})");
    EXPECT_TRUE(own.game.scenario().minefields.empty());
    EXPECT_TRUE(own.stance("a").deep);
    const Battle changed({}, {markedMines},
                         R"("terrainTypes": {"minefield": {"like": "minefield", "name": "mine belt"}})");
    EXPECT_EQ(changed.game.scenario().minefields.at(0).name, "the mine belt");
}

} // namespace sandtable::test
