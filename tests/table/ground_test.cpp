#include "support/battle.h"

#include "core/shapes.h"
#include "io/saved_game.h"

namespace sandtable::test {

TEST(T1_Space, FacingIsClockwiseFromNorthWithYRunningSouth) {
    EXPECT_EQ(directionOf(0), (Point{0, -1}));
    EXPECT_EQ(directionOf(90), (Point{1, 0}));
    EXPECT_DOUBLE_EQ(facingOf({-1, 0}), 270);
    const Battle battle({red("a", "rifle", {{10, 10}}, R"("facing": 90)")});
    EXPECT_EQ(battle.stance("a").tray.bounds().min, (Point{9.5, 9}));
}

TEST(T1_Space, ALimitIncludesItsEndHoweverTheTableIsTurned) {
    for (int degrees = 0; degrees < 360; degrees += 17) {
        const std::string facing = R"("facing": )" + std::to_string(degrees);
        for (const auto& [y, seen] : {std::pair(63.0, true), std::pair(63.01, false)}) {
            const Battle battle(
                {red("a", "rifle", {{50, 50}}, facing), blue("b", "rifle", turned({50, y}, degrees), facing)});
            EXPECT_EQ(battle.sees("a", "b"), seen) << degrees;
        }
    }
}

TEST(T2_Range, WorkedExampleTwoRiflesSixInchesApart) {
    const Battle near({red("a", "rifle", {{10, 10}}, R"("facing": 180)"), blue("b", "rifle", {{10, 17}})});
    EXPECT_DOUBLE_EQ(near.sight("a", "b").range, 6);
    EXPECT_DOUBLE_EQ(near.gapBetween("a", "b"), 6);
    EXPECT_EQ(near.mayFire("a", "b"), ok);

    Battle far({red("a", "rifle", {{10, 10}}, R"("facing": 180)"), blue("b", "rifle", {{10, 17.01}})});
    EXPECT_EQ(far.fire("a", "b"), "M9");
    EXPECT_NE(far.message.find("6.01″"), std::string::npos) << far.message;
}

TEST(T2_Range, RunsBetweenTheNearestEdgeMiddles) {
    const Battle battle({red("a", "rifle", {{10, 10}}), blue("b", "rifle", {{16, 13}})});
    EXPECT_DOUBLE_EQ(battle.sight("a", "b").range, 5);
    EXPECT_EQ(battle.sight("a", "b").lines.front().from, (Point{11, 10}));
}

TEST(T2_Range, AnyClearLineOfATieServes) {
    // A tray at 45 degrees has two edge middles equally near.
    const std::string square = R"("unitTypes": {"rifle": {"tray": [2, 2]}})";
    const Parts units{red("a", "rifle", {{10, 10}}, R"("facing": 45)"), blue("b", "rifle", {{10, 17}})};
    const std::string west = box("woods", {9, 12.5}, {9.9, 13});
    const std::string east = box("woods", {10.1, 12.5}, {11, 13});
    EXPECT_EQ(Battle(units, {west}, square).mayFire("a", "b"), ok);
    EXPECT_EQ(Battle(units, {east}, square).mayFire("a", "b"), ok);
    EXPECT_EQ(Battle(units, {west, east}, square).mayFire("a", "b"), "M9");
}

TEST(T3_Gap, IsTheShortestDistanceAndATenthIsTouching) {
    EXPECT_DOUBLE_EQ(Battle({red("a", "rifle", {{10, 10}}), blue("b", "rifle", {{15, 15}})}).gapBetween("a", "b"), 5);
    const Parts wood{box("woods", {0, 0}, {20, 20})};
    EXPECT_FALSE(Battle({red("a", "rifle", {{10, 19.4}})}, wood).stance("a").deep);
    EXPECT_TRUE(Battle({red("a", "rifle", {{10, 19.39}})}, wood).stance("a").deep);
}

TEST(T4_Ground, HasTheHighestLevelTheLastSurfaceAndAnyRoad) {
    const Battle battle({}, {box("hill", {0, 0}, {20, 20}, R"("level": 2)"), box("hill", {0, 0}, {30, 30}),
                             line("road", {{5, 0}, {5, 40}}), box("town", {0, 0}, {10, 10}),
                             box("woods", {4, 4}, {12, 12}), box("open", {7, 7}, {8, 8})});
    const Table& table = battle.game.rules().table();
    const auto surface = [&](Point p) { return table.type(table.groundAt(p).surface).id; };
    EXPECT_EQ(table.groundAt({5, 5}).level, 2);
    EXPECT_EQ(table.groundAt({25, 25}).level, 1);
    EXPECT_EQ(table.groundAt({35, 35}).level, 0);
    EXPECT_TRUE(table.groundAt({5.5, 5}).road);
    EXPECT_FALSE(table.groundAt({5.51, 5}).road);
    EXPECT_EQ(surface({5, 5}), "woods");
    EXPECT_EQ(surface({2, 2}), "town");
    EXPECT_EQ(surface({7.5, 7.5}), "open");
    EXPECT_EQ(surface({12, 12}), "woods") << "an outline belongs to its feature";
}

TEST(T4_Ground, FeaturesOfOneTypeThatTouchAreOnePatch) {
    const Battle battle(
        {red("a", "rifle", {{10, 5}})},
        {box("woods", {0, 0}, {10, 10}), box("woods", {10, 0}, {20, 10}), box("woods", {21, 0}, {30, 10})});
    EXPECT_EQ(battle.game.rules().table().patches().size(), 2);
    EXPECT_TRUE(battle.stance("a").deep) << "a seam is no outline";
}

TEST(T5_TerrainTypes, MatchTheTable) {
    struct Row {
        std::string id;
        double width;
        bool cover;
        bool blocks;
        double within;
        /// Foot, tank, truck.
        std::string enter;
    };
    const std::vector<Row> rows{{"open", 0, false, false, 0, "yyy"},    {"hill", 0, false, false, 0, "yyy"},
                                {"woods", 0, true, true, 3, "ynn"},     {"town", 0, true, true, 2, "yyy"},
                                {"crops", 0, true, false, 6, "yyy"},    {"rough", 0, false, false, 0, "yyy"},
                                {"marsh", 0, false, false, 0, "ynn"},   {"water", 0, false, false, 0, "nnn"},
                                {"ford", 0, false, false, 0, "yyy"},    {"road", 1, false, false, 0, "yyy"},
                                {"river", 1.5, false, false, 0, "nnn"}, {"stream", 0.5, false, false, 0, "yyy"},
                                {"wall", 0.3, true, false, 0, "yyn"},   {"hedge", 0.4, true, true, 0, "yyn"},
                                {"trench", 1, true, false, 0, "yyn"},   {"wire", 0.5, false, false, 0, "yyn"}};
    for (const Row& row : rows) {
        SCOPED_TRACE(row.id);
        Battle battle({red("0", "rifle", {{10, 23}}), red("1", "tank", {{20, 23}}), red("2", "truck", {{30, 23}})},
                      {row.width > 0 ? line(row.id, {{0, 20}, {40, 20}}) : box(row.id, {0, 10}, {40, 20})});
        const TerrainType& type = battle.game.rules().table().typeOfPatch(0);
        EXPECT_EQ(std::tie(type.width, type.cover, type.blocksSight, type.sightWithin),
                  std::tie(row.width, row.cover, row.blocks, row.within));
        for (int i = 0; i < 3; ++i) {
            EXPECT_EQ(battle.move(std::to_string(i), {{10.0 + 10 * i, 18}}), row.enter[i] == 'y' ? ok : "T5") << i;
        }
    }
}

TEST(T5_TerrainTypes, ARoadIsPassableOverAnything) {
    Battle battle(
        {red("t", "truck", {{10, 24}})},
        {line("road", {{10, 0}, {10, 40}}), line("river", {{0, 20}, {40, 20}}), box("woods", {0, 10}, {20, 16})});
    EXPECT_EQ(battle.move("t", {{10, 12}}), ok);
    EXPECT_EQ(battle["t"].at, (Point{10, 12}));
}

TEST(T5_TerrainTypes, AGunIsSetDownWhereverFootMayGo) {
    Battle battle({red("t", "truck", {{10, 21}}), red("g", "field-gun", {}, R"("carriedBy": "t")")},
                  {box("woods", {0, 0}, {20, 19.5})});
    EXPECT_EQ(battle.place(Verb::Disembark, "g", {10, 18.5}), ok);
}

TEST(T6_Cover, ComesFromTheSurfaceUnderTheCentre) {
    const Battle battle(
        {red("in", "rifle", {{5, 9.9}}), red("out", "rifle", {{15, 10.1}}), blue("b", "mg", {{10, 15}})},
        {box("crops", {0, 0}, {20, 10})});
    EXPECT_TRUE(battle.coveredFrom("in", "b"));
    EXPECT_FALSE(battle.coveredFrom("out", "b"));
}

TEST(T6_Cover, AWallSheltersATouchingTrayFromTheFarSideOnly) {
    const Battle battle({red("a", "rifle", {{10, 10.7}}), red("back", "rifle", {{14, 10.8}}),
                         blue("north", "mg", {{10, 5}}), blue("south", "mg", {{10, 15}})},
                        {line("wall", {{0, 10}, {20, 10}})});
    EXPECT_TRUE(battle.coveredFrom("a", "north"));
    EXPECT_FALSE(battle.coveredFrom("a", "south"));
    EXPECT_FALSE(battle.coveredFrom("back", "north"));
}

TEST(T6_Cover, TheFarWallOfAYardIsNotTheOneTouched) {
    const Battle battle(
        {red("a", "rifle", {{10, 11.3}}), blue("north", "mg", {{10, 4}}), blue("south", "mg", {{10, 18}})},
        {line("wall", {{5, 12}, {15, 12}}), line("wall", {{15, 12}, {15, 6}}), line("wall", {{15, 6}, {5, 6}})});
    EXPECT_FALSE(battle.coveredFrom("a", "north"));
    EXPECT_TRUE(battle.coveredFrom("a", "south"));
}

TEST(Fault_BrokenOutlines, AreRepairedWithAWarningAndTheRulesUseWhatIsFilled) {
    const Read<OpenedGame> opened =
        readGame(scenarioText({red("a", "rifle", {{50, 50}}), blue("b", "rifle", {{60, 60}})},
                              {area("woods", {{0, 0}, {10, 10}, {10, 0}, {0, 10}}),
                               area("town", {{20, 0}, {20, 0}, {30, 0}, {30, 10}, {20, 10}, {20, 0}}),
                               area("crops", {{40, 0}, {45, 5}, {50, 10}})}));
    ASSERT_TRUE(opened);
    ASSERT_EQ(opened->warnings.size(), 2);
    EXPECT_EQ(opened->warnings[0].place, "terrain[0].outline");
    EXPECT_EQ(opened->warnings[1].place, "terrain[2]");
    const Table& table = opened->game.rules().table();
    EXPECT_NEAR(sandtable::area(table.shapes()[0]), 50, 1e-9);
    EXPECT_NEAR(sandtable::area(table.shapes()[1]), 100, 1e-9);
    for (const Point p : {Point{1, 5}, Point{9, 5}, Point{5, 1}, Point{5, 9}}) {
        EXPECT_EQ(table.groundAt(p).surface != openGround, covers(table.shapes()[0], p));
    }
}

} // namespace sandtable::test
