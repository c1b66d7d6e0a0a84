#include "support/battle.h"

#include "core/shapes.h"
#include "table/free/free_reach.h"

namespace sandtable::test {

TEST(Routing, GoesRoundWhatTheUnitMayNotEnter) {
    Battle battle({red("t", "tank", {{20, 23}})}, {box("woods", {18, 19}, {22, 21})});
    ASSERT_EQ(battle.toward("t", {20, 17}), ok);
    EXPECT_EQ(battle["t"].at, (Point{20, 17}));
    EXPECT_NEAR(battle.game.events().back().length, 2 + 4 * std::sqrt(2), 0.05);
}

TEST(Routing, GoesRoundATerrainStopIfThatArrives) {
    Battle battle({red("a", "rifle", {{20, 22}})}, {box("crops", {19, 19}, {21, 21})});
    ASSERT_EQ(battle.toward("a", {20, 18}), ok);
    EXPECT_EQ(battle["a"].at, (Point{20, 18}));
}

TEST(Routing, EndsAtTheStopOrAtExactlyTheLimit) {
    Battle battle({red("a", "rifle", {{10, 20}}), red("b", "rifle", {{60, 20}})}, {box("woods", {0, 0}, {30, 17})});
    ASSERT_EQ(battle.toward("a", {10, 5}), ok);
    EXPECT_NEAR(battle["a"].at.y, 16.975, 0.025);
    ASSERT_EQ(battle.toward("b", {60, 5}), ok);
    EXPECT_EQ(battle["b"].at, (Point{60, 14}));
}

TEST(Routing, FollowsAWindingRoadAtRoadRate) {
    Battle battle({red("t", "truck", {{10, 30}})}, {line("road", {{10, 30}, {10, 24}, {16, 24}, {16, 0}})});
    ASSERT_EQ(battle.toward("t", {16, 2}), ok);
    EXPECT_TRUE(battle.game.events().back().byRoad);
    EXPECT_NEAR(battle.game.events().back().length, 15, 0.01);
}

TEST(Routing, CrossesALoneBridge) {
    Battle battle({red("a", "rifle", {{10, 25}})},
                  {line("river", {{0, 20}, {100, 20}}), line("road", {{30, 17}, {30, 23}})});
    for (int turn = 0; turn < 8 && battle["a"].at != Point{10, 15}; ++turn) {
        ASSERT_EQ(battle.toward("a", {10, 15}), ok) << battle.message;
        battle.nextTurn();
    }
    EXPECT_EQ(battle["a"].at, (Point{10, 15}));
}

TEST(Routing, TowardAnEnemyEndsInContact) {
    Battle battle({red("a", "rifle", {{10, 20}}), blue("b", "rifle", {{11, 15}})});
    ASSERT_EQ(battle.toward("a", {11, 15}), ok);
    EXPECT_LE(battle.gapBetween("a", "b"), touchingGap);
}

TEST(Routing, KeepsTheTrayOnTheTable) {
    Battle battle({red("t", "truck", {{10, 30}}), red("a", "rifle", {{50, 99.5}})},
                  {line("road", {{0.5, 100}, {0.5, 0}})});
    ASSERT_EQ(battle.toward("a", {70, 100}), ok);
    EXPECT_GT(battle["a"].at.x, 55);
    for (int turn = 0; turn < 8 && battle["t"].at != Point{5, 2}; ++turn) {
        ASSERT_EQ(battle.toward("t", {5, 2}), ok) << battle.message;
        battle.nextTurn();
    }
    EXPECT_EQ(battle["t"].at, (Point{5, 2}));
}

TEST(Routing, EndsBesideFriendsAndTakesTheBridgeThatNoEnemyHolds) {
    Battle column({red("a", "rifle", {{15, 20}}), red("1", "tank", {{15, 18.5}}), red("2", "tank", {{15, 16.5}}),
                   red("3", "tank", {{15, 14.5}})});
    ASSERT_EQ(column.toward("a", {15, 5}), ok);
    EXPECT_LT(column["a"].at.y, 15);

    Battle bridges(
        {red("t", "tank", {{10, 22}}), blue("b", "tank", {{10, 18}})},
        {line("river", {{0, 18}, {100, 18}}), line("road", {{10, 16}, {10, 20}}), line("road", {{22, 16}, {22, 20}})});
    ASSERT_EQ(bridges.toward("t", {10, 8}), ok);
    EXPECT_GT(bridges["t"].at.x, 17);
}

TEST(Routing, TowardGroundThatItMayNotEnterGoesUpToIt) {
    Battle battle({red("t", "tank", {{10, 22}})}, {box("woods", {0, 0}, {20, 17})});
    ASSERT_EQ(battle.toward("t", {10, 10}), ok);
    EXPECT_NEAR(battle["t"].at.y, 17.03, 0.03);
    battle.nextTurn();
    EXPECT_EQ(battle.toward("t", {10, 10}), "T5");
}

TEST(Routing, RecordsThePathTaken) {
    Battle battle({red("a", "rifle", {{10, 20}})});
    ASSERT_EQ(battle.toward("a", {10, 0}), ok);
    const auto& recorded = std::get<Command>(battle.game.inputs().back());
    EXPECT_FALSE(recorded.at);
    EXPECT_EQ(recorded.path, (Path{{10, 14}}));
}

TEST(Fault_UnreachableGoal, AnIslandIsRefusedAndAThinRiverHolds) {
    Battle island({red("a", "rifle", {{10, 20}})}, {box("water", {20, 10}, {40, 30}), box("open", {28, 18}, {32, 22})});
    EXPECT_EQ(island.toward("a", {30, 20}), "T5");

    Battle thin({red("a", "rifle", {{10, 22}})}, {line("river", {{0, 20}, {100, 20}}, R"("width": 0.05)")});
    EXPECT_EQ(thin.move("a", {{10, 18}}), "T5");
    EXPECT_EQ(thin.toward("a", {10, 18}), "T5");
}

TEST(Reach, TheAreaShownIsWhereTheUnitCanGo) {
    Random random(4);
    int reachable = 0;
    int differing = 0;
    for (const std::string& path : shippedScenarios()) {
        const Game game = gameFrom(sourceFile(path));
        const Table& table = game.rules().table();
        for (int trial = 0; trial < 30; ++trial) {
            const Point from{random.between(2, table.bounds().max.x - 2), random.between(2, table.bounds().max.y - 2)};
            Mover mover{"it", {from, {0, -1}, 1.5, 2}, trial % 2 == 0 ? UnitClass::Foot : UnitClass::Tank, 6, 12, "M5",
                        {}};
            if (!canStand(table, mover, mover.tray)) {
                continue;
            }
            mover.footing.assign(table.types().size(),
                                 trial % 3 == 0 ? Footing{.perInch = 3, .toEnter = 1} : Footing{.stopsEntering = true});
            mover.footing[openGround] = {};
            const FreeReach reach(table, mover, standingStill(table, mover));
            const Region shown = reach.area().region;
            for (int i = 0; i < 200; ++i) {
                const Point goal =
                    table.bounds().grown(-0.1).clamp(from + Point{random.between(-8, 8), random.between(-8, 8)});
                const std::optional<Path> legs = reach.legsTo(goal);
                ASSERT_TRUE(!legs || followLegs(table, mover, *legs).value().path.back() == goal);
                ASSERT_TRUE(legs || !followLegs(table, mover, {goal}) ||
                            followLegs(table, mover, {goal})->path.back() != goal);
                reachable += legs ? 1 : 0;
                differing += legs.has_value() != covers(shown, goal) ? 1 : 0;
            }
        }
    }
    EXPECT_GT(reachable, 2000);
    EXPECT_LT(differing, reachable / 100) << "only points on the drawn outline may differ";
}

} // namespace sandtable::test
