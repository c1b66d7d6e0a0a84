#include "macduff/field.h"

namespace sandtable::test {

namespace {
Field range(std::string_view firer, std::string_view target, double y, const Parts& terrain = {},
            std::string_view more = "", std::string_view targetMore = "") {
    return Field({red("a", firer, {{50, y}}), blue("b", target, {{50, 50}}, targetMore),
                  blue("reserve", "infantry", {{10, 10}})},
                 terrain, more);
}

int diceOf(Field field) {
    field.command({"a"}, Order::Shoot);
    EXPECT_EQ(field.fire("a", "b"), ok) << field.message;
    return field.pending().dice;
}

const Parts crops{box("crops", {40, 40}, {60, 50.5})};
} // namespace

TEST(D7_Shooting, WorkedExampleTwelveRiflesAtEightInches) {
    expectChances(range("infantry", "infantry", 60).odds("a", "b"), {.1094, .5469, .3281, .0156});
}

TEST(D7_Shooting, DiceComeFromFiguresAndDoubleAgainstAColumn) {
    EXPECT_EQ(diceOf(range("infantry", "infantry", 60)), 6);
    EXPECT_EQ(diceOf(range("field-gun", "infantry", 90)), 4);
    EXPECT_EQ(diceOf(range("mg", "infantry", 60, {}, "", R"("formation": "column")")), 6);
    EXPECT_EQ(diceOf(range("infantry", "infantry", 60, crops, R"("options": {"halve": "dice"})")), 1);
    EXPECT_EQ(range("infantry", "infantry", 64.01).mayFire("a", "b"), "D7");
}

TEST(D7_Shooting, TheOddsSayWhatIsHalved) {
    for (const auto& [options, words] :
         {std::pair("", "6 dice, hits halved for range"),
          {R"("options": {"halve": "dice"})", "3 dice, dice already halved for range"}}) {
        Field field = range("infantry", "infantry", 60, {}, options);
        field.command({"a"}, Order::Shoot);
        const std::string detail =
            field.game.rules().actions(field.game.state(), field.id("a"), field.id("b")).at(0).detail;
        EXPECT_NE(detail.find(words), std::string::npos) << detail;
    }
}

TEST(D7_Shooting, HitsAreHalvedForRangeAndAgainForCover) {
    for (const auto& [y, terrain, left] :
         {std::tuple(58.0, Parts{}, 7), {58.01, {}, 10}, {58, crops, 10}, {60, crops, 11}}) {
        Field field = range("infantry", "infantry", y, terrain);
        field.volley("a", "b", 5);
        EXPECT_EQ(field["b"].strength, left) << y;
    }
}

TEST(D7_Shooting, GrenadiersThrowWithinThreeInchesAndTheUnitTurnsToFace) {
    Field field(
        {red("a", "infantry", {{50, 53.5}}, R"("grenadiers": 2, "facing": 180)"), blue("b", "infantry", {{50, 50}})});
    field.command({"a"}, Order::Shoot);
    ASSERT_EQ(field.fire("a", "b"), ok);
    field.roll({4, 1, 1, 1, 1});
    field.roll({5, 1, 1, 1});
    field.roll({1});
    EXPECT_EQ(field["b"].strength, 10);
    EXPECT_EQ(field["a"].facing, 0);
}

TEST(D7_Shooting, SparesUnitsInContactAndAllButTheNearestCommander) {
    const Field field({red("a", "mg", {{50, 60}}), blue("b", "infantry", {{50, 50}}), red("c", "infantry", {{50, 48}}),
                       blue("far", "colonel", {{62, 60}})});
    EXPECT_EQ(field.mayFire("a", "b"), "D7");
    EXPECT_EQ(field.mayFire("a", "far"), "D7");
    EXPECT_EQ(range("mg", "colonel", 60).mayFire("a", "b"), ok);
}

TEST(D8_LeadersHit, OnASixAndAFurtherDiePicksBetweenKinds) {
    for (const auto& [face, leaders, grenadiers] : {std::tuple(3, 1, 1), {4, 2, 0}}) {
        Field field = range("infantry", "infantry", 57, {}, "", R"("grenadiers": 1)");
        field.volley("a", "b", 1, 6);
        field.roll({face});
        EXPECT_EQ(std::tuple(field["b"].strength, field.condition("b").leaders, field.condition("b").grenadiers),
                  std::tuple(11, leaders, grenadiers));
    }
    Field halvedAway = range("infantry", "infantry", 60);
    halvedAway.volley("a", "b", 1, 6);
    EXPECT_EQ(std::ranges::count(halvedAway.game.events(), Happening::LeaderRolled, &Event::what), 0);
}

TEST(D9_BreachingAndArmour, TakeASixFromAGun) {
    Field breach = range("field-gun", "infantry", 90, crops);
    breach.volley("a", "b", 1);
    EXPECT_EQ(breach["b"].strength, 12);
    EXPECT_FALSE(breach.coveredFrom("b", "a"));
    Field rifles = range("infantry", "infantry", 60, crops);
    rifles.volley("a", "b", 1);
    EXPECT_TRUE(rifles.coveredFrom("b", "a"));

    EXPECT_EQ(range("mg", "armoured-car", 60).mayFire("a", "b"), "D9");
    Field armour = range("horse-gun", "armoured-car", 90);
    expectChances(armour.odds("a", "b"), {.4823, 0, .5177});
    armour.volley("a", "b", 1);
    EXPECT_EQ(armour["b"].place, Place::Destroyed);
}

TEST(D9_BreachingAndArmour, CoverLastsUntilEveryWeaponOfTheShotHasFired) {
    const Field field = range("battery", "infantry", 56, crops, R"("unitTypes": {"battery":
        {"like": "field-gun", "weapons": {"gun": {"range": 48}, "mg": {"range": 18}}}})");
    const auto lossesToSixes = [](Field played) {
        played.command({"a"}, Order::Shoot);
        EXPECT_EQ(played.fire("a", "b"), ok);
        while (played.pending().purpose == Purpose::Fire && played.pending().kind == Pending::Kind::Roll) {
            played.roll(Dice(played.pending().dice, 6));
        }
        EXPECT_EQ(played.game.state().breaches.size(), 1);
        played.roll({1});
        return 12 - played["b"].strength;
    };
    const auto mostPreviewed = std::ssize(field.odds("a", "b")) - 1;
    EXPECT_EQ(lossesToSixes(field), mostPreviewed);
    EXPECT_GT(lossesToSixes(earlier(field)), mostPreviewed);
}

TEST(D14_Morale, WorkedExampleThreeLossesHaltAndThreeMoreRout) {
    Field field(
        {red("a", "infantry", {{50, 57}}), red("c", "infantry", {{50, 43}}), blue("b", "infantry", {{50, 50}})});
    field.volley("c", "b", 3);
    EXPECT_TRUE(field.condition("b").halted && !field.condition("b").disordered);
    EXPECT_EQ(Field(field).march("b", {{40, 50}}), "D14");
    EXPECT_EQ(field.mayFire("b", "a"), ok);

    Field rout({red("a", "infantry", {{49, 57}}), red("c", "infantry", {{55, 57}}), blue("b", "infantry", {{49, 50}})});
    rout.volley("c", "b", 6); // Halved to 3, as it is over half range.
    rout.volley("a", "b", 3);
    EXPECT_TRUE(rout.condition("b").disordered && rout.condition("b").acted);
    EXPECT_NEAR(distance(rout["b"].at, {49, 38}), 0, 1e-9);
}

TEST(D14_Morale, AGunLimbersToRetreatAndWaterStopsIt) {
    Field gun = range("infantry", "field-gun", 57);
    gun.volley("a", "b", 2);
    EXPECT_TRUE(gun.condition("b").limbered);
    EXPECT_NEAR(gun["b"].at.y, 44, 1e-9);
    Field bank = range("infantry", "infantry", 57, {box("water", {30, 30}, {70, 45})});
    bank.volley("a", "b", 6);
    EXPECT_NEAR(bank["b"].at.y, 45, 0.03);
}

} // namespace sandtable::test
