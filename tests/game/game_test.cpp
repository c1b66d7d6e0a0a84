#include "support/battle.h"

#include "game/narrative.h"
#include "game/planner.h"
#include "game/survey.h"

namespace sandtable::test {

namespace {
Planner plannerFor(const Battle& battle, std::string_view unit) {
    return Planner::begin(battle.game.rules(), battle.game.state(), {Verb::Move, battle.id(unit)}).value();
}
} // namespace

TEST(Undo, GoesBackAsFarAsTheLastRoll) {
    Battle battle({red("a", "rifle", {{10, 10}}), red("c", "rifle", {{30, 10}}), blue("b", "rifle", {{10, 16}})});
    ASSERT_EQ(battle.move("a", {{10, 11}}), ok);
    battle.shoot("a", "b", {1, 1, 1, 1});
    const Game afterTheRoll = battle.game;
    ASSERT_EQ(battle.move("c", {{30, 12}}), ok);
    battle.end();
    EXPECT_TRUE(battle.game.undo() && battle.game.undo());
    EXPECT_TRUE(battle.game.state() == afterTheRoll.state() && battle.game.inputs() == afterTheRoll.inputs());
    EXPECT_EQ(battle.game.events().size(), afterTheRoll.events().size());
    EXPECT_FALSE(battle.game.undo());
}

TEST(SeededDice, AreTheSameEverywhereAndFair) {
    // SplitMix64's published first output for a seed of 0.
    EXPECT_EQ(Random(0).next(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(seededRoll(7, 3, 20), seededRoll(7, 3, 20));
    EXPECT_NE(seededRoll(7, 3, 20), seededRoll(7, 4, 20));
    EXPECT_NE(seededRoll(7, 4, 20), seededRoll(8, 3, 20));
    std::array<int, dieFaces> counts{};
    for (int roll = 0; roll < 60'000; ++roll) {
        ++counts.at(seededRoll(1, roll, 1)[0] - 1);
    }
    for (const int count : counts) {
        EXPECT_NEAR(count, 10'000, 370);
    }
}

TEST(Narrative, D14_ARetreatOfNoLengthIsNotToldAsFallingBack) {
    const Battle battle({red("a", "rifle", {{10, 20}})});
    const auto told = [&](double length) {
        return narrate(battle.game.scenario(), {.what = Happening::Retreated, .unit = 0, .length = length}).text;
    };
    EXPECT_EQ(told(0), "Rifle a was disordered, with no room to fall back");
    EXPECT_EQ(told(4), "Rifle a fell back 4.0″ in disorder");
}

TEST(Planner, SnapsIntoContactAndShowsTheCloseCombat) {
    Battle battle({red("a", "rifle", {{10, 20}}), blue("b", "mg", {{10, 15}}, R"("facing": 200)")});
    const Plan plan = plannerFor(battle, "a").aim({10.2, 16.2}, true);
    ASSERT_EQ(battle.submit(plan.command), ok);
    EXPECT_LE(battle.gapBetween("a", "b"), touchingGap);
    EXPECT_NEAR(battle["a"].facing, 20, 1e-9);
    EXPECT_EQ(plan.prospects.at(0).command.verb, Verb::Melee);
}

TEST(Planner, SnapsToTheEdgeOfCoverBehindAWallAndOnToARoad) {
    Battle battle(
        {red("wood", "rifle", {{10, 15}}), red("wall", "rifle", {{30, 24}}), red("road", "truck", {{47, 20}}),
         blue("b", "rifle", {{30, 10}})},
        {box("woods", {0, 10}, {20, 20}), line("wall", {{25, 20}, {35, 20}}), line("road", {{50, 0}, {50, 40}})});
    EXPECT_EQ(plannerFor(battle, "road").aim({49.3, 18}, false).tray.centre, (Point{49.3, 18}));
    for (const auto& [unit, pointer] : {std::pair("wood", Point{10, 10.9}), {"wall", {30, 21}}, {"road", {49.3, 18}}}) {
        ASSERT_EQ(battle.submit(plannerFor(battle, unit).aim(pointer, true).command), ok);
    }
    EXPECT_TRUE(battle.stance("wood").inCover && !battle.stance("wood").deep);
    EXPECT_TRUE(battle.coveredFrom("wall", "b"));
    EXPECT_NEAR(battle["road"].at.x, 50, 1e-9);
}

TEST(Planner, M6_SaysWhyTheHillStopsAUnitThatIsAlreadyOnIt) {
    const Battle battle({red("in", "rifle", {{19, 15}}), red("out", "rifle", {{42, 15}})},
                        {box("hill", {0, 0}, {40, 30}), box("town", {10, 10}, {20, 20})});
    EXPECT_EQ(plannerFor(battle, "in").aim({24, 15}, false).note, "Stopped by the hill, on leaving the town (M6)");
    EXPECT_EQ(plannerFor(battle, "out").aim({37, 15}, false).note, "Stopped by the hill (M6)");
}

TEST(Planner, AWaypointSpendsPartOfTheMove) {
    const Battle battle({red("a", "rifle", {{10, 20}})});
    Planner planner = plannerFor(battle, "a");
    ASSERT_TRUE(planner.pin(planner.aim({14, 20}, true)));
    const Plan plan = planner.aim({14, 10}, true);
    EXPECT_EQ(plan.command.path, (Path{{14, 20}, {14, 18}}));
    EXPECT_FALSE(planner.pin(plan));
}

TEST(ThreatSurvey, MarksFireNowFireAfterAMoveAndSafety) {
    const Battle battle({red("a", "rifle", {{10, 10}}), blue("b", "rifle", {{50, 50}})});
    const Survey survey = surveyThreats(battle.game.rules(), battle.game.state(), 0);
    const auto at = [&](Point p) {
        return survey
            .values[static_cast<int>(p.y / survey.square) * survey.columns + static_cast<int>(p.x / survey.square)];
    };
    EXPECT_NEAR(at({50, 45}), 4.0 / 3, 1e-6);
    EXPECT_EQ(at({50, 39}), threatAfterMoving);
    EXPECT_EQ(at({50, 35}), threatInTwoGoes);
    EXPECT_EQ(at({50, 28}), 0);
}

} // namespace sandtable::test
