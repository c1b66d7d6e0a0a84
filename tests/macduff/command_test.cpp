#include "macduff/field.h"

#include "rules/macduff/command.h"

namespace sandtable::test {

namespace {
int needs(const Field& field) { return macduff::obedienceOf(field.game.situation(), 0).obeysOn.list().front(); }
} // namespace

TEST(D1_Units, MatchTheTable) {
    const Field field({});
    std::string rows;
    for (const UnitType& type : field.game.scenario().rules.unitTypes) {
        rows += fmt::format("{} {} {}x{} {} {}; ", type.id, type.strength, type.frontage, type.depth, type.move,
                            type.armed() ? type.weapons[0].range : 0);
    }
    EXPECT_EQ(
        rows,
        "infantry 12 6x2 12 12; cavalry 6 6x2 18 12; field-gun 4 3x3 12 48; horse-gun 4 3x3 18 48; mg 3 2x2 12 18; "
        "armoured-car 2 2x3 18 18; wagon 1 2x4 6 0; colonel 1 1.5x1.5 18 0; brigade-hq 3 3x3 12 0; "
        "tank 3 3x4 12 12; anti-tank-gun 3 2x3 12 24; engineers 6 3x2 12 12; ");
}

TEST(D1_Units, CavalryShootsOnlyOnFootAndArmourIsNeverCharged) {
    Field field({red("h", "cavalry", {{10, 30}}), blue("b", "infantry", {{10, 20}}),
                 blue("car", "armoured-car", {{20, 30}}), red("a", "infantry", {{20, 40}})});
    EXPECT_EQ(field.mayFire("h", "b"), "D1");
    EXPECT_EQ(field.march("h", {{10, 36.01}}, {Drill::Dismount}), "D6") << "12 on foot, less 6";
    ASSERT_EQ(field.march("h", {}, {Drill::Dismount}), ok);
    EXPECT_EQ(field.mayFire("h", "b"), ok);
    EXPECT_EQ(field.charge("a", "car"), "D1");
}

TEST(D2_Leaders, ComeByQualityAndFallLast) {
    for (const auto& [quality, leaders] : {std::pair("conscript", 1), {"regular", 2}, {"elite", 3}}) {
        EXPECT_EQ(Field({red("a", "infantry", {{10, 10}}, fmt::format(R"("quality": "{}")", quality))})
                      .condition("a")
                      .leaders,
                  leaders);
    }
    for (const auto& [hits, grenadiers, leaders] : {std::tuple(2, 1, 2), {3, 0, 2}, {4, 0, 1}}) {
        Field field(
            {red("a", "infantry", {{10, 17}}), blue("b", "infantry", {{10, 10}}, R"("strength": 5, "grenadiers": 1)")});
        field.volley("a", "b", hits);
        EXPECT_EQ(std::pair(field.condition("b").grenadiers, field.condition("b").leaders),
                  std::pair(grenadiers, leaders));
    }
}

TEST(D3_Cards, EachLetsOneUnitOrTouchingChainActOnce) {
    Field field({red("a", "infantry", {{10, 10}}), red("b", "infantry", {{16, 10}}), red("c", "infantry", {{22.1, 10}}),
                 red("apart", "infantry", {{28.3, 10}})});
    EXPECT_EQ(field.command({"a", "c"}, Order::Move), "D3");
    EXPECT_EQ(field.command({"c", "apart"}, Order::Move), "D3");
    EXPECT_EQ(field.command({"blueKeeper"}, Order::None), "D3");
    ASSERT_EQ(field.command({"a", "c", "b"}, Order::Move), ok);
    EXPECT_EQ(field.fire("a", "blueKeeper"), "D3");
    EXPECT_EQ(field.march("b", {{16, 20}}), ok);
    field.pass();
    field.pass();
    EXPECT_EQ(field.command({"a"}, Order::None), "D3");
    EXPECT_EQ(field.game.state().deck, (PerSide<int>{24, 26}));
}

TEST(D3_Cards, ASpareCardIsSkippedAndTheDeckIsShuffledEachTurn) {
    Field field({});
    field.command({"redKeeper"}, Order::None);
    for (int card = 1; card < 26; ++card) {
        ASSERT_EQ(field.submit(Card{Side::Red}), ok);
        ASSERT_EQ(field.pending().kind, Pending::Kind::Card);
    }
    EXPECT_EQ(field.submit(Card{Side::Red}), "D3");
    field.standAll();
    EXPECT_EQ(field.game.state().deck, (PerSide<int>{26, 26}));
}

TEST(D3_Cards, AUnitThatStartsInContactMayOnlyMoveAwayOrStay) {
    Field field(
        {red("a", "infantry", {{10, 12}}), blue("b", "infantry", {{10, 10}}), blue("c", "infantry", {{10, 20}})});
    EXPECT_EQ(field.mayFire("a", "c"), "D3");
    EXPECT_EQ(field.charge("a", "c"), "D3");
    field.pass();
    EXPECT_EQ(field.march("b", {{10, 9.5}}), "D6");
    EXPECT_EQ(field.march("b", {{10, 5}}), ok);
    EXPECT_EQ(field.mayFire("a", "c"), "D3") << "even when its enemy has gone";
}

TEST(D4_Obeying, IsHarderWithoutAColonelOrHeadquartersNear) {
    const std::string company = red("a", "infantry", {{50, 10}});
    const std::string colonel = red("c", "colonel", {{50, 23.75}});
    EXPECT_EQ(needs(Field({company, colonel, red("hq", "brigade-hq", {{50, 36.5}})})), 2);
    EXPECT_EQ(needs(Field({company, colonel, red("hq", "brigade-hq", {{50, 36.51}})})), 3);
    EXPECT_EQ(needs(Field({company, red("c", "colonel", {{50, 23.76}})})), 4);
    EXPECT_EQ(needs(Field({red("a", "infantry", {{50, 10}}, R"("commander": "far")"), colonel,
                           red("far", "colonel", {{90, 90}})})),
              4);

    Field leaderless(
        {red("a", "infantry", {{50, 10}}, R"("quality": "conscript")"), blue("b", "infantry", {{50, 17}})});
    leaderless.volley("b", "a", 1, 6);
    EXPECT_EQ(needs(leaderless), 5);
}

TEST(D4_Obeying, ALinkNeedsTheHeadquartersSetUpAndWireBreaksOnMoving) {
    const std::string headquarters = red("hq", "brigade-hq", {{50, 80}});
    Field wire({red("a", "infantry", {{50, 10}}, R"("link": "wire")"), headquarters});
    EXPECT_EQ(needs(wire), 3);
    ASSERT_EQ(wire.march("a", {{50, 11}}), ok);
    EXPECT_EQ(needs(wire), 4);

    Field radio(
        {red("a", "infantry", {{50, 10}}), red("c", "colonel", {{50, 15}}, R"("link": "radio")"), headquarters});
    ASSERT_EQ(radio.march("c", {{50, 16}}), ok);
    EXPECT_EQ(needs(radio), 2);
    ASSERT_EQ(radio.march("hq", {}, {Drill::Limber}), ok);
    EXPECT_EQ(needs(radio), 3);
    EXPECT_EQ(std::ranges::count(radio.game.events(), Happening::OrderRolled, &Event::what), 0)
        << "commanders do not roll";
}

TEST(D5_NotObeying, CavalryChargesTheNearestAndOthersMayOnlyShoot) {
    Field field({red("h", "cavalry", {{10, 30}}), blue("near", "wagon", {{10, 20}}), blue("far", "wagon", {{24, 30}}),
                 red("a", "infantry", {{24, 40}})});
    field.command({"h"}, Order::None, 3);
    EXPECT_LE(field.gapBetween("h", "near"), touchingGap);
    field.command({"a"}, Order::Move, 3);
    EXPECT_EQ(field.march("a", {{24, 45}}), "D5");
    EXPECT_EQ(field.fire("a", "far"), ok);
}

TEST(D5_NotObeying, AUnitMayShootOnceItsGroupHasMovedOutOfTheWay) {
    Field field(
        {red("a", "infantry", {{50, 50}}), red("c", "colonel", {{50, 48.25}}), blue("b", "infantry", {{50, 40}})});
    field.command({"a", "c"}, Order::Move, 1);
    ASSERT_EQ(field.march("c", {{60, 48}}), ok);
    EXPECT_EQ(field.fire("a", "b"), ok);
}

TEST(D15_Disorder, BarsFireAndAdvanceUntilATurnSpentRallying) {
    Field field(
        {red("a", "infantry", {{50, 57}}), blue("b", "infantry", {{50, 50}}), blue("c", "infantry", {{20, 20}})});
    field.volley("a", "b", 6);
    field.standAll();
    EXPECT_EQ(field.mayFire("b", "a"), "D15");
    EXPECT_EQ(field.charge("b", "a"), "D15");
    field.pass();
    field.standAll();
    field.command({"b"}, Order::Rally, 1);
    field.standAll();
    field.command({"b"}, Order::Rally);
    EXPECT_TRUE(field.condition("b").disordered);
    field.standAll();
    EXPECT_FALSE(field.condition("b").disordered);
}

TEST(D15_Disorder, AMoveMayEndNoNearerToAnyEnemyInSight) {
    const auto sidestep = [](const Parts& terrain, bool asReleased) {
        Field field(
            {red("a", "infantry", {{50, 60}}), blue("b", "infantry", {{50, 50}}), red("flank", "infantry", {{80, 38}})},
            terrain);
        field = asReleased ? earlier(field) : field;
        EXPECT_EQ(field.charge("a", "b"), ok);
        field.standAll();
        field.roll(Dice(12, 3));
        field.roll({2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3});
        field.pass();
        field.command({"b"}, Order::Move);
        return field.submit(Command{.verb = Verb::Move, .unit = 1, .path = {{53, 34}}, .facing = 0});
    };
    EXPECT_EQ(sidestep({}, false), "D15");
    EXPECT_EQ(sidestep({box("woods", {65, 20}, {70, 50})}, false), ok) << "one that it cannot see does not count";
    EXPECT_EQ(sidestep({}, true), ok);
}

TEST(V1_TheEnd, MacDuffsInfantryAndCavalryAreArmedWithNoFirearm) {
    const auto afterATurn = [](bool asReleased) {
        Field field({});
        field.game = gameFrom(sourceFile("tests/cases/spearmen.json"));
        field = asReleased ? earlier(field) : field;
        field.standAll();
        return field;
    };
    Field field = afterATurn(false);
    EXPECT_EQ(field.winner(), "playing");
    EXPECT_EQ(field.mayFire("s1", "a"), "D1");
    EXPECT_EQ(afterATurn(true).winner(), "red");
}

TEST(D16_Conceding, AUnitDueAfterTheLastTurnDoesNotPutItOff) {
    Field field({red("a", "infantry", {{50, 60}}), blue("b", "infantry", {{50, 56}}, R"("strength": 4)"),
                 blue("late", "infantry", {}, R"("arrives": {"edge": "north", "turn": 9})")},
                {}, R"("turns": 6)");
    field.volley("a", "b", 2);
    field.standAll();
    EXPECT_EQ(field.winner(), "red");
}

TEST(D15_Disorder, AnAdvanceIsEndingNearerToTheNearestEnemyInSight) {
    Field field(
        {red("a", "infantry", {{50, 57}}), blue("b", "infantry", {{50, 50}}), blue("c", "infantry", {{20, 20}})});
    field.volley("a", "b", 6);
    field.standAll();
    EXPECT_EQ(field.march("b", {{50, 39}}), "D15");
    EXPECT_EQ(field.toward("b", {50, 45}), "D15");
    EXPECT_EQ(field.march("b", {{50, 37}}), ok);
}

TEST(D16_Conceding, ComesAtTheEndOfATurnWithAllFootAndHorseAtHalf) {
    const Parts units{red("a", "infantry", {{50, 57}}), blue("b", "infantry", {{50, 50}})};
    for (const auto& [hits, winner] : {std::pair(5, "playing"), {6, "red"}}) {
        Field field(units);
        field.volley("a", "b", hits);
        EXPECT_EQ(field.winner(), "playing");
        field.standAll();
        EXPECT_EQ(field.winner(), winner);
    }
    Field reserves({units[0], units[1], blue("late", "cavalry", {}, R"("arrives": {"turn": 9, "edge": "north"})")});
    reserves.volley("a", "b", 6);
    reserves.standAll();
    EXPECT_EQ(reserves.winner(), "playing");
}

} // namespace sandtable::test
