#include "macduff/field.h"

#include "game/planner.h"

namespace sandtable::test {

namespace {
/// Whether the unit can go exactly this far north from (50, 50), and no farther.
void expectReach(const std::string& unit, double inches, const Parts& terrain = {},
                 const std::vector<Drill>& before = {}, const std::vector<Drill>& after = {}) {
    Field field({unit}, terrain);
    EXPECT_EQ(field.march("a", {{50, 50 - inches - 0.02}}, before, after), "D6") << unit;
    EXPECT_EQ(field.march("a", {{50, 50 - inches + 0.02}}, before, after), ok) << field.message;
}

std::string a(std::string_view type, std::string_view more = "") { return red("a", type, {{50, 50}}, more); }
} // namespace

TEST(D6_Moving, BadGoingTriplesTheCostForAllButFootAndObstaclesCostThree) {
    const Parts wood{box("woods", {40, 0}, {60, 47})};
    expectReach(a("infantry"), 12, wood);
    expectReach(a("cavalry"), 8, wood);
    expectReach(a("infantry"), 6, {line("wall", {{40, 48}, {60, 48}}), line("stream", {{40, 46}, {60, 46}})});
    EXPECT_EQ(Field({a("infantry")}, {line("river", {{0, 46}, {99, 46}})}).march("a", {{50, 42}}), "T5");
}

TEST(D6_Moving, ARoadCancelsTerrainAndSpeedsAColumn) {
    const Parts road{box("woods", {40, 0}, {60, 47}), line("road", {{50, 0}, {50, 60}})};
    expectReach(a("cavalry"), 18, road);
    expectReach(a("cavalry"), 27, road, {Drill::Column});
    expectReach(a("infantry", R"("formation": "column")"), 12);
}

TEST(D6_Moving, LimberingAndMountingCostSixButAnMGNothing) {
    EXPECT_EQ(Field({a("field-gun")}).march("a", {{50, 49}}), "D6");
    expectReach(a("field-gun"), 6, {}, {Drill::Limber});
    expectReach(a("horse-gun"), 6, {}, {Drill::Limber}, {Drill::Unlimber});
    expectReach(a("mg"), 12, {}, {Drill::Limber}, {Drill::Unlimber});
    expectReach(a("brigade-hq"), 6, {}, {Drill::Limber});
    expectReach(a("cavalry"), 12, {}, {}, {Drill::Dismount});
}

TEST(D6_Moving, BadGoingCostsAWagonNothingMore) {
    const Parts wood{box("woods", {40, 0}, {60, 47})};
    expectReach(a("wagon"), 6, wood);
    expectReach(a("brigade-hq"), 4, wood, {Drill::Limber});
    EXPECT_EQ(earlier(Field({a("wagon")}, wood)).march("a", {{50, 45}}), "D6");
}

TEST(D6_Moving, WireEndsOneMoveOnTouchingItAndTheNextJustAcross) {
    const auto expectStops = [](Field field, const std::vector<double>& stops) {
        for (const double y : stops) {
            ASSERT_EQ(field.march("a", {{50, 40}}), ok) << field.message;
            EXPECT_NEAR(field["a"].at.y, y, 0.01);
            field.standAll();
        }
    };
    const Parts wire{line("wire", {{40, 47}, {60, 47}})};
    expectStops(Field({a("infantry")}, wire), {48.25, 46.73, 40});
    expectStops(Field({red("a", "infantry", {{50, 48.3}})}, wire), {46.73, 40});
    expectStops(Field({a("infantry")}, {wire[0], line("road", {{50, 30}, {50, 60}})}), {40});
    expectStops(earlier(Field({a("infantry")}, wire)), {47.23, 46.73, 40});
}

TEST(D6_Moving, WireTakesTheSameTwoMovesFromAnyAngleAndByAFoundRoute) {
    for (const double x : {50.0, 53.0, 58.0, 66.0}) {
        Field field({a("infantry")}, {line("wire", {{0, 47}, {100, 47}})});
        const auto advance = [&] {
            field.command({"a"}, Order::Move);
            EXPECT_EQ(field.toward("a", {x, 38}), ok) << field.message;
            field.standAll();
            return field["a"].at.y;
        };
        EXPECT_GT(advance(), 47.25) << x;
        EXPECT_NEAR(advance(), 46.73, 0.03) << x;
    }
}

TEST(D6_Moving, ThePreviewSaysThatWireStopsTheMove) {
    Field field({a("infantry")}, {line("wire", {{0, 47}, {100, 45}})});
    for (int move = 0; move < 2; ++move) {
        field.command({"a"}, Order::Move);
        const Plan plan = Planner::begin(field.game.rules(), field.game.state(), {Verb::Move, 0})->aim({53, 38}, true);
        EXPECT_EQ(plan.note, "Stopped by the wire (D6)") << move;
        ASSERT_EQ(field.submit(plan.command), ok);
        EXPECT_EQ(field["a"].at, plan.tray.centre);
        field.standAll();
    }
}

TEST(D6_Moving, OnlyAChargeFromAgainstWireReachesOverItAndThenGoesNoFarther) {
    const auto chargingFrom = [](Point at) {
        return Field({red("a", "cavalry", at), blue("b", "wagon", {{24, 21.7}}), blue("next", "wagon", {{24, 10}})},
                     {line("wire", {{0, 24}, {100, 24}})});
    };
    EXPECT_EQ(chargingFrom({33, 34}).charge("a", "b"), "D6");
    Field field = chargingFrom({24, 25.3});
    ASSERT_EQ(field.charge("a", "b"), ok) << field.message;
    field.standAll();
    field.melee(6, 1);
    ASSERT_EQ(field.order(Verb::Occupy, "a"), ok);
    EXPECT_LT(field["a"].at.y, 23.75);
    EXPECT_EQ(field.game.state().turn, 2) << "no second charge is offered";
}

TEST(D6_Moving, WireStopsAChargeAndASecondBeltTakesAnotherTurn) {
    const std::string wire = line("wire", {{0, 47}, {100, 47}});
    EXPECT_EQ(Field({a("infantry"), blue("b", "infantry", {{50, 42}})}, {wire}).charge("a", "b"), "D6");
    Field field({red("a", "infantry", {{50, 48.3}})}, {wire, line("wire", {{0, 42}, {100, 42}})});
    for (const double y : {46.73, 43.25, 41.73}) {
        ASSERT_EQ(field.march("a", {{50, 38}}), ok) << field.message;
        EXPECT_NEAR(field["a"].at.y, y, 0.01);
        field.standAll();
    }
}

TEST(V1_TheEnd, InMacDuffASideThatIsFinishedByLeavingPlaysOutTheTurn) {
    Field field({red("a", "infantry", {{50, 1}}), red("w", "wagon", {{60, 6}}), blue("b", "infantry", {{50, 80}})}, {},
                R"("exits": [{"side": "red", "edge": "north", "points": 1}])");
    ASSERT_EQ(field.submit(Card{Side::Red}), ok);
    ASSERT_EQ(field.submit(Command{.verb = Verb::Umpire, .unit = field.id("redKeeper"), .strength = 0}), ok);
    ASSERT_EQ(field.order(Verb::Exit, "a"), ok);
    EXPECT_EQ(field.winner(), "playing");
    ASSERT_EQ(field.march("w", {{60, 2}}), ok) << field.message;
    field.standAll();
    EXPECT_EQ(field["w"].place, Place::Exited) << "it has had its action, so no card would have let it leave";
    EXPECT_EQ(std::pair(field.winner(), field.game.state().points.red), std::pair(std::string("red"), 2));
}

TEST(D6_Moving, AColumnSwapsItsSidesNeedsRoomAndCannotShoot) {
    EXPECT_EQ(Field({a("infantry"), red("behind", "infantry", {{50, 52}})}).march("a", {}, {Drill::Column}), "D6");
    Field field({a("infantry"), blue("b", "infantry", {{50, 40}})});
    ASSERT_EQ(field.march("a", {}, {Drill::Column}), ok);
    EXPECT_EQ(field.stance("a").tray.depth, 6);
    EXPECT_EQ(field.mayFire("a", "b"), "D6");
}

TEST(D6_Moving, OnlyAChargeEndsWithinAnInchOfTheEnemy) {
    Field field({a("infantry"), blue("b", "infantry", {{50, 40}})});
    EXPECT_EQ(field.march("a", {{50, 43}}), "D6");
    EXPECT_EQ(field.march("a", {{50, 43.01}}), ok);
}

TEST(D12_HoldFire, PausesAMoveAtHalfRangeForOneShot) {
    Field field({a("infantry"), blue("b", "infantry", {{50, 36}})});
    field.command({"b"}, Order::Hold);
    ASSERT_EQ(field.march("a", {{50, 40}}), ok);
    EXPECT_EQ(field.pending(), Pending::decision(Side::Blue, Purpose::Reaction, 1));
    EXPECT_NEAR(field["a"].at.y, 44, 1e-4);

    Field halted = field;
    halted.volley("b", "a", 3);
    EXPECT_NEAR(halted["a"].at.y, 44, 1e-4);

    Field waiting = field;
    waiting.pass();
    waiting.standAll();
    field.volley("b", "a", 2);
    EXPECT_EQ(field["a"].at, (Point{50, 40}));
    EXPECT_FALSE(field.condition("b").holding);
    EXPECT_TRUE(waiting.game.state().turn == 2 && waiting.condition("b").holding)
        << "the order lasts until it shoots or acts";
}

TEST(D12_HoldFire, IsNotDodgedByTurningOrFormingColumn) {
    for (const auto& [to, before] : {std::pair(Point{51, 50}, std::vector<Drill>{}), {{50, 47}, {Drill::Column}}}) {
        Field field({a("infantry"), blue("b", "infantry", {{50, 41}})});
        field.command({"b"}, Order::Hold);
        ASSERT_EQ(field.march("a", {to}, before), ok);
        EXPECT_TRUE(field.pending().isDecision(Purpose::Reaction));
    }
}

TEST(V2_Points, InMacDuffOnlyAUnitThatCanMoveLeaves) {
    Field field({red("g", "field-gun", {{50, 1.5}}), red("a", "infantry", {{60, 1}})}, {},
                R"("exits": [{"side": "red", "edge": "north"}])");
    ASSERT_EQ(field.submit(Card{Side::Red}), ok);
    EXPECT_EQ(field.order(Verb::Exit, "g"), "D6");
    EXPECT_EQ(field.order(Verb::Exit, "a"), ok);
}

TEST(D12_HoldFire, CatchesAnEnemyThatStepsOutOfCover) {
    Field field({a("infantry"), blue("b", "infantry", {{50, 36}})}, {box("crops", {40, 48}, {60, 60})});
    field.command({"b"}, Order::Hold);
    ASSERT_EQ(field.march("a", {{50, 46}}), ok);
    EXPECT_EQ(field.pending().purpose, Purpose::Reaction);
    EXPECT_NEAR(field["a"].at.y, 48, 0.01);
}

} // namespace sandtable::test
