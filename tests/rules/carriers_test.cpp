#include "support/battle.h"

namespace sandtable::test {

namespace {
const std::string aboard = R"("carriedBy": "t")";
} // namespace

TEST(M7_Carriers, MountFromAnInchAndMoveAtTheCarriersRate) {
    Battle battle({red("t", "half-track", {{10, 20}}), red("a", "rifle", {{10, 22.5}}),
                   red("far", "rifle", {{10, 17.49}}), red("second", "mg", {{12, 20}})});
    EXPECT_EQ(battle.order(Verb::Embark, "far", "t"), "M7");
    EXPECT_EQ(battle.order(Verb::Embark, "a", "t"), ok);
    EXPECT_EQ(battle.order(Verb::Embark, "second", "t"), "M7") << "one passenger";
    EXPECT_EQ(battle.move("t", {{10, 11}}), ok);
    EXPECT_EQ(battle["a"].at, (Point{10, 11}));
    EXPECT_EQ(battle.place(Verb::Disembark, "a", {10, 9}), "M7") << "not in the turn that it mounted";
}

TEST(M7_Carriers, MountingOrDismountingReplacesTheMoveButNotTheShot) {
    Battle battle({red("t", "truck", {{10, 20}}), red("a", "rifle", {}, aboard), red("walker", "rifle", {{14, 20}}),
                   blue("b", "rifle", {{10, 12}})});
    EXPECT_EQ(battle.place(Verb::Disembark, "a", {10, 17.49}), "M7");
    EXPECT_EQ(battle.place(Verb::Disembark, "a", {10, 19}), "T10");
    EXPECT_EQ(battle.place(Verb::Disembark, "a", {10, 17.5}), ok);
    EXPECT_EQ(battle.move("a", {{10, 17}}), "M7");
    EXPECT_EQ(battle.order(Verb::Embark, "a", "t"), "M7");
    EXPECT_EQ(battle.mayFire("a", "b"), ok);
    EXPECT_EQ(battle.move("walker", {{12, 20}}), ok);
    EXPECT_EQ(battle.order(Verb::Embark, "walker", "t"), "M7");
}

TEST(M7_Carriers, PassengersNeitherFireNorFightNorAreTargets) {
    Battle battle({red("t", "truck", {{10, 20}}), red("a", "rifle", {}, aboard), blue("b", "rifle", {{10, 18}})});
    EXPECT_EQ(battle.fire("a", "b"), "M7");
    EXPECT_EQ(battle.mayFire("b", "a"), "M7");
    battle.end();
    EXPECT_EQ(battle.pending(), Pending::decision(Side::Blue, Purpose::Orders));
}

TEST(M7_Carriers, AWrecksPassengerLosesAPointAndTakesTheNearestPlace) {
    Battle battle({red("a", "mg", {{10, 10}}), blue("t", "truck", {{10, 16}}), blue("b", "rifle", {}, aboard)});
    battle.shoot("a", "t", {2, 4, 1});
    EXPECT_EQ(battle["b"].place, Place::Table);
    EXPECT_EQ(battle["b"].strength, 3);
    EXPECT_EQ(battle["b"].at, (Point{10, 16}));

    Battle edge({red("a", "mg", {{2, 10}}), blue("t", "truck", {{0.75, 16}}), blue("b", "rifle", {}, aboard)});
    edge.shoot("a", "t", {2, 4, 1});
    EXPECT_NEAR(edge["b"].at.x, 1, 0.051);
}

TEST(M8_Guns, MoveOnlyUnderTow) {
    EXPECT_EQ(Battle({red("g", "anti-tank-gun", {{10, 10}})}).move("g", {{10, 11}}), "M8");
}

TEST(M8_Guns, HitchingHalvesTheCarriersMoveAndRulesOutADrop) {
    Battle battle({red("t", "truck", {{10, 20}}), red("g", "anti-tank-gun", {{10, 22.5}})},
                  {line("road", {{10, 0}, {10, 40}})});
    ASSERT_EQ(battle.order(Verb::Embark, "g", "t"), ok);
    EXPECT_EQ(battle.move("t", {{13.01, 20}}), "M8");
    EXPECT_EQ(battle.move("t", {{10, 12.49}}), "M8");
    EXPECT_EQ(battle.move("t", {{10, 12.5}}), ok);
    EXPECT_EQ(battle.place(Verb::Disembark, "g", {12, 12.5}), "M8");
}

TEST(M8_Guns, ACarrierPastHalfItsMoveCannotDropAndADroppedGunCannotFire) {
    const Parts units{red("t", "truck", {{10, 20}}), red("g", "anti-tank-gun", {}, aboard),
                      blue("b", "tank", {{12, 10}})};
    Battle far(units);
    ASSERT_EQ(far.move("t", {{10, 16.99}}), ok);
    EXPECT_EQ(far.place(Verb::Disembark, "g", {12, 17}), "M8");

    Battle near(units);
    ASSERT_EQ(near.move("t", {{10, 17}}), ok);
    EXPECT_EQ(near.place(Verb::Disembark, "g", {12, 17}), ok);
    EXPECT_EQ(near.fire("g", "b"), "M8");
    near.nextTurn();
    near.shoot("g", "b", {1, 1});
    EXPECT_EQ(near.order(Verb::Embark, "g", "t"), "M8") << "it has fired";
}

} // namespace sandtable::test
