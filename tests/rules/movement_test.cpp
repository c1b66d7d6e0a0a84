#include "support/battle.h"

#include "io/saved_game.h"

namespace sandtable::test {

TEST(T10_Paths, PassThroughFriendsButKeepClearOfEnemies) {
    Battle battle({red("a", "rifle", {{10, 20}}), red("friend", "rifle", {{10, 17}}), red("b", "rifle", {{30, 20}}),
                   blue("enemy", "rifle", {{31.49, 17}}), red("c", "rifle", {{50, 20}}),
                   blue("other", "rifle", {{51.5, 17}})});
    EXPECT_EQ(battle.move("a", {{10, 14}}), ok);
    EXPECT_EQ(battle.move("b", {{30, 14}}), "T10");
    EXPECT_EQ(battle.move("c", {{50, 14}}), ok);
}

TEST(T10_Paths, EndOnTheTableOverlappingNothing) {
    Battle battle({red("a", "rifle", {{10, 4}}), red("friend", "rifle", {{14, 4}})});
    EXPECT_EQ(battle.move("a", {{10, 0.49}}), "T10");
    EXPECT_EQ(battle.move("a", {{12.01, 4}}, 0), "T10");
    EXPECT_EQ(battle.move("a", {{12, 4}}, 0), ok);
}

TEST(T10_Paths, FaceAlongTheLastLegAndTurnForNothing) {
    Battle battle({red("a", "rifle", {{10, 10}}), red("b", "rifle", {{30, 10}})});
    EXPECT_EQ(battle.move("a", {{10, 13}, {7, 13}}), ok);
    EXPECT_DOUBLE_EQ(battle["a"].facing, 270);
    EXPECT_EQ(battle.move("b", {{30, 16}}, 45), ok);
    EXPECT_DOUBLE_EQ(battle["b"].facing, 45);
}

TEST(T10_Paths, WaterKeepsCloseCombatAndMountingApart) {
    const Parts units{red("a", "rifle", {{10, 21}}), blue("b", "rifle", {{10, 19}}), red("c", "rifle", {{30, 20.8}}),
                      red("t", "truck", {{30, 18.7}})};
    const std::string river = line("river", {{0, 20}, {40, 20}}, R"("width": 0.5)");
    Battle parted(units, {river});
    EXPECT_EQ(parted.order(Verb::Embark, "c", "t"), "T10");
    parted.end();
    EXPECT_EQ(parted.pending(), Pending::decision(Side::Blue, Purpose::Orders));

    Battle joined(units, {river, box("ford", {9, 19}, {11, 21}), line("road", {{30, 10}, {30, 30}})});
    EXPECT_EQ(joined.order(Verb::Embark, "c", "t"), ok);
    joined.end();
    EXPECT_EQ(joined.pending().purpose, Purpose::Melee);
}

TEST(M5_Moving, OnceATurnAndNoFartherThanTheMove) {
    Battle battle({red("a", "rifle", {{10, 20}})});
    EXPECT_EQ(battle.move("a", {{10, 17}, {13.01, 17}}), "M5");
    EXPECT_EQ(battle.move("a", {{10, 19}}), ok);
    EXPECT_EQ(battle.move("a", {{10, 18}}), "M5");
    battle.nextTurn();
    EXPECT_EQ(battle.move("a", {{10, 13}}), ok);
}

TEST(M5_Moving, RoadRateNeedsTheWholePathOnTheRoad) {
    Battle battle({red("on", "truck", {{10, 40}}), red("off", "truck", {{10.6, 60}})},
                  {line("road", {{10, 0}, {10, 90}})});
    EXPECT_EQ(battle.move("off", {{10, 60}, {10, 50}}), "M5");
    EXPECT_EQ(battle.move("on", {{10, 30}, {11, 30}}), "M5");
    EXPECT_EQ(battle.move("on", {{10, 24.99}}), "M5");
    EXPECT_EQ(battle.move("on", {{10, 25}}), ok);
}

TEST(M6_TerrainStops, WorkedExampleARifleEntersAWood) {
    Battle battle({red("a", "rifle", {{10, 20}})}, {box("woods", {0, 0}, {20, 17})});
    ASSERT_EQ(battle.move("a", {{10, 14}}), ok);
    EXPECT_GE(battle["a"].at.y, 16.95);
    EXPECT_LE(battle["a"].at.y, 17);
    EXPECT_TRUE(battle.stance("a").inCover);
    EXPECT_FALSE(battle.stance("a").deep);
}

TEST(M6_TerrainStops, ThePathIsCutBeforeItIsChecked) {
    Battle battle({red("a", "rifle", {{10, 23}}), red("b", "rifle", {{15, 23.1}})},
                  {box("woods", {0, 10}, {20, 17}), box("water", {0, 0}, {20, 10})});
    EXPECT_EQ(battle.move("a", {{10, -50}}), ok);
    EXPECT_TRUE(battle.stance("a").inCover) << "an edge at the very limit is entered";
    EXPECT_EQ(battle.move("b", {{15, 12}}), "M5");
}

TEST(M6_TerrainStops, AHillStopsButItsUpperLevelAndOpenGroundDoNot) {
    Battle battle({red("up", "rifle", {{5, 22}}), red("higher", "rifle", {{10, 18}}), red("down", "rifle", {{15, 18}})},
                  {box("hill", {0, 0}, {20, 20}), box("hill", {0, 0}, {20, 15}, R"("level": 2)")});
    for (const auto& [unit, goal, y] :
         {std::tuple("up", Point{5, 17}, 19.98), {"higher", {10, 13}, 13}, {"down", {15, 23}, 23}}) {
        ASSERT_EQ(battle.move(unit, {goal}), ok);
        EXPECT_NEAR(battle[unit].at.y, y, 0.02) << unit;
    }
}

TEST(M6_TerrainStops, LeavingARoadStopsUnlessIntoOpenOrWhatItWasJoinedFrom) {
    Battle battle({red("across", "rifle", {{8, 5}}), red("off", "rifle", {{10, 10}}), red("along", "rifle", {{10, 22}}),
                   red("out", "rifle", {{10, 30}})},
                  {box("woods", {0, 0}, {20, 20}), line("road", {{10, 0}, {10, 40}})});
    for (const auto& [unit, goal, x] :
         {std::tuple("across", Point{13, 5}, 13.0), {"off", {14, 10}, 10.525}, {"out", {14, 30}, 14}}) {
        ASSERT_EQ(battle.move(unit, {goal}), ok);
        EXPECT_NEAR(battle[unit].at.x, x, 0.025) << unit;
    }
    ASSERT_EQ(battle.move("along", {{10, 16}}), ok);
    EXPECT_EQ(battle["along"].at, (Point{10, 16}));
}

TEST(Fault_StickyBoundaries, OneStopOnEnteringNoneNextTurnOrAtASeamAlsoAfterSaving) {
    for (int degrees = 0; degrees < 360; degrees += 23) {
        const auto at = [&](double x, double y) { return turned({x, y}, degrees); };
        Battle battle({red("a", "rifle", at(50, 52))},
                      {area("woods", {at(40, 48), at(60, 48), at(60, 50), at(40, 50)}),
                       area("woods", {at(40, 40), at(60, 40), at(60, 48), at(40, 48)})});
        ASSERT_EQ(battle.move("a", {at(51, 47)}), ok);
        const State stopped = battle.game.state();
        battle.game = gameFrom(savedText(battle.game));
        EXPECT_TRUE(battle.game.state() == stopped && !battle.game.checkpoint());
        EXPECT_TRUE(battle.stance("a").inCover);
        battle.nextTurn();
        ASSERT_EQ(battle.move("a", {at(50, 45)}), ok);
        EXPECT_EQ(battle["a"].at, at(50, 45)) << degrees;
    }
}

TEST(M17_Overrun, DestroysFootAndEndsJustPastIt) {
    for (const char* type : {"tank", "self-propelled-gun"}) {
        Battle battle({red("t", type, {{10, 20}}), blue("b", "rifle", {{10, 12.5}})});
        ASSERT_EQ(battle.order(Verb::Overrun, "t", "b"), ok) << battle.message;
        EXPECT_EQ(battle["b"].strength, 0);
        EXPECT_NEAR(battle["t"].at.y, 11, 1e-5);
        EXPECT_EQ(battle.move("t", {{10, 10}}), "M5");
    }
}

TEST(M17_Overrun, NeedsATankTheMoveSightAndNoStop) {
    const auto overrun = [](const char* type, const std::string& target, const Parts& terrain = {},
                            std::string_view more = "") {
        return Battle({red("t", type, {{10, 20}}), target}, terrain, more).order(Verb::Overrun, "t", "b");
    };
    const std::string foot = blue("b", "rifle", {{10, 14}});
    EXPECT_EQ(overrun("tank", blue("b", "field-gun", {{10, 14}})), ok);
    EXPECT_EQ(overrun("tank", blue("b", "rifle", {{10, 12.49}})), "M17");
    EXPECT_EQ(overrun("tank", blue("b", "rifle", {{10, 10}}), {line("road", {{10, 0}, {10, 30}})}), ok);
    EXPECT_EQ(overrun("tank", blue("b", "truck", {{10, 14}})), "M17");
    EXPECT_EQ(overrun("armoured-car-gun", blue("b", "rifle", {{10, 17}})), "M17");
    EXPECT_EQ(overrun("tank", foot, {box("rough", {0, 16}, {20, 17})}), "M17");
    EXPECT_EQ(overrun("tank", foot, {box("marsh", {0, 16}, {20, 17})}), "M17");
    EXPECT_EQ(overrun("tank", foot, {box("town", {0, 0}, {20, 30})}), "M17");
    EXPECT_EQ(overrun("tank", foot, {}, R"("options": {"overrun": false})"), "M17");
}

TEST(M17_Overrun, TheGroundBeyondNeedNotBeFree) {
    Battle battle(
        {red("t", "tank", {{10, 20}}), blue("b", "rifle", {{10, 14}}), blue("behind", "rifle", {{10, 12.4}})});
    ASSERT_EQ(battle.order(Verb::Overrun, "t", "b"), ok);
    EXPECT_NEAR(battle["t"].at.y, 13.9, 0.03);

    Battle road({red("t", "tank", {{10, 20}}), blue("b", "rifle", {{10, 11}}), blue("behind", "rifle", {{10, 9}})},
                {line("road", {{10, 0}, {10, 30}})});
    EXPECT_EQ(road.order(Verb::Overrun, "t", "b"), ok) << "it keeps its road rate";

    Battle bank({red("t", "tank", {{10, 20}}), blue("b", "rifle", {{10, 14}})}, {box("water", {0, 0}, {20, 13.5})});
    ASSERT_EQ(bank.order(Verb::Overrun, "t", "b"), ok);
    EXPECT_NEAR(bank["t"].at.y, 13.53, 0.03);
}

TEST(M18_OtherVehicles, BackAwayFromEnemyFootToTwoInches) {
    Battle battle({red("a", "rifle", {{10, 20}}), blue("car", "armoured-car-mg", {{10, 17.5}}),
                   blue("tank", "tank", {{12, 20}})});
    battle.end();
    EXPECT_NEAR(battle["car"].at.y, 16.5, 1e-6);
    EXPECT_EQ(battle["car"].strength, 3);
    EXPECT_EQ(battle["tank"].at, (Point{12, 20}));
}

TEST(M18_OtherVehicles, StayAndLoseAPointIfTheyCannot) {
    Battle battle({blue("b", "rifle", {{10, 20}}), red("t", "truck", {{10, 18}})}, {box("woods", {0, 0}, {20, 17})});
    battle.end();
    EXPECT_EQ(battle["t"].at, (Point{10, 18}));
    EXPECT_EQ(battle["t"].strength, 1);
}

} // namespace sandtable::test
