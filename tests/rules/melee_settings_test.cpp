#include "rules/with_options.h"

namespace sandtable::test {

namespace {
/// Red's `a` is half an inch in front of Blue's `b`.
Battle inReach(const std::string& set, Parts others = {}, const Parts& terrain = {}) {
    others.insert(others.begin(), {red("a", "rifle", {{10, 16.5}}), blue("b", "rifle", {{10, 15}}, lookingSouth)});
    return Battle(others, terrain, options(set));
}

Battle tankAndFoot(const std::string& set, const std::string& victim = "rifle", const Parts& terrain = {}) {
    return Battle({red("tank", "tank", {{10, 20}}), blue("b", victim, {{10, 15}}, lookingSouth)}, terrain,
                  options(set));
}

const std::string oneRound = R"("meleeRounds": "one")";

/// The highest faces that hit, for the attacker and the defender.
std::pair<int, int> powersRolled(Battle battle) {
    battle.end();
    std::vector<int> powers;
    for (int side = 0; side < 2; ++side) {
        battle.roll(Dice(battle.pending().dice, dieFaces));
        powers.push_back(static_cast<int>(battle.game.events().back().successes.list().size()));
    }
    return {powers[0], powers[1]};
}
} // namespace

TEST(M22_DefensiveFire, TheDefenderShootsFirstOnceInAGoAndKeepsItsOwnShot) {
    Battle battle = inReach(R"("defensiveFire": true)", {red("second", "rifle", {{10, 13.5}})});
    battle.end();
    ASSERT_EQ(battle.order(Verb::Melee, "a", "b"), ok);
    ASSERT_EQ(battle.pending(), Pending::roll(Side::Blue, Purpose::Fire, 4, battle.id("b")));
    battle.roll({4, 4, 6, 6});
    EXPECT_EQ(battle["a"].place, Place::Destroyed);
    EXPECT_TRUE(battle.told("as it closed"));
    ASSERT_EQ(battle.pending(), Pending::roll(Side::Red, Purpose::Melee, 4, battle.id("second")));
    battle.roll({6, 6, 6, 6});
    battle.roll({1, 1, 1, 1});
    EXPECT_EQ(battle.pending(), Pending::decision(Side::Blue, Purpose::Orders));
    EXPECT_FALSE(battle["b"].deeds.fired);
}

TEST(M22_DefensiveFire, AWeakenedAttackerFightsOnAndGivesNoGround) {
    Battle battle = inReach(R"("defensiveFire": true, "onHit": "giveGround")");
    battle.end();
    battle.roll({4, 1, 1, 1});
    EXPECT_EQ(battle.pending(), Pending::roll(Side::Red, Purpose::Melee, 3, battle.id("a")));
}

TEST(M22_DefensiveFire, NeedsAnOrdinaryShot) {
    Battle mortar({red("a", "rifle", {{10, 16.5}}), blue("b", "medium-mortar", {{10, 15}})}, {},
                  options(R"("defensiveFire": true)"));
    mortar.end();
    EXPECT_EQ(mortar.pending().purpose, Purpose::Melee);
    Battle behind({red("a", "rifle", {{10, 16.5}}), blue("b", "rifle", {{10, 15}})}, {},
                  options(R"("defensiveFire": true, "fireArc": 180)"));
    behind.end();
    EXPECT_EQ(behind.pending().purpose, Purpose::Melee);
}

TEST(M22_DefensiveFire, ATankIsShotAtAsItReachesItsVictim) {
    Battle stopped = tankAndFoot(R"("defensiveFire": true)");
    ASSERT_EQ(stopped.order(Verb::Overrun, "tank", "b"), ok);
    ASSERT_EQ(stopped.pending(), Pending::roll(Side::Blue, Purpose::Fire, 4, stopped.id("b")));
    EXPECT_LT(stopped.gapBetween("tank", "b"), touchingGap);
    Battle through = stopped;
    stopped.roll({4, 6, 1, 1});
    EXPECT_EQ(stopped["tank"].place, Place::Destroyed);
    EXPECT_EQ(stopped["b"].strength, 4);
    through.roll({4, 1, 1, 1});
    EXPECT_EQ(through["b"].place, Place::Destroyed);
    EXPECT_LT(through["tank"].at.y, 14);
    EXPECT_EQ(through.move("tank", {{10, 10}}), "M5");

    Battle helpless = tankAndFoot(R"("defensiveFire": true)", "mg");
    ASSERT_EQ(helpless.order(Verb::Overrun, "tank", "b"), ok);
    EXPECT_EQ(helpless["b"].place, Place::Destroyed);
}

TEST(M26_OneRound, AnAttackerThatDoesNotDestroyItsEnemyFallsBackToTwoInches) {
    Battle battle = inReach(oneRound);
    battle.end();
    battle.roll({1, 1, 6, 6});
    battle.roll({1, 6, 6, 6});
    EXPECT_EQ(battle["a"].strength, 3);
    EXPECT_EQ(battle["b"].strength, 2);
    EXPECT_NEAR(battle.gapBetween("a", "b"), 2, 0.01);
    EXPECT_EQ(battle["b"].at, (Point{10, 15}));
    EXPECT_EQ(battle.pending(), Pending::decision(Side::Blue, Purpose::Orders));
}

TEST(M26_OneRound, AWinnerStaysAndOneWithNoRoomFightsNoMoreInThatGo) {
    Battle wins = inReach(oneRound);
    wins.end();
    wins.roll({1, 1, 1, 1});
    wins.roll({6, 6, 6, 6});
    EXPECT_EQ(wins["a"].at, (Point{10, 16.5}));

    Battle penned = inReach(oneRound, {}, {box("water", {0, 17}, {30, 30})});
    penned.end();
    penned.roll({6, 6, 6, 6});
    penned.roll({6, 6, 6, 6});
    EXPECT_EQ(penned["a"].at, (Point{10, 16.5}));
    ASSERT_EQ(penned.pending(), Pending::decision(Side::Blue, Purpose::Orders));
    penned.end();
    EXPECT_EQ(penned.pending(), Pending::roll(Side::Blue, Purpose::Melee, 4, penned.id("b")));
}

TEST(M26_OneRound, OnAGridItFallsBackOneCell) {
    Battle battle =
        Battle::exactly(scenarioText({red("a", "rifle", {{10.5, 19.5}}), blue("b", "rifle", {{10.5, 16.5}})}, {},
                                     options(oneRound), "morschauser-grid"));
    battle.roll({6});
    battle.roll({1});
    battle.end();
    battle.roll({6, 6, 6, 6});
    battle.roll({6, 6, 6, 6});
    EXPECT_EQ(battle["a"].at, (Point{10.5, 22.5}));
}

TEST(M26_OneRound, TheOddsAreOfThatRound) {
    const Battle battle = inReach(oneRound);
    const MeleeOdds odds = battle.game.rules().meleeOdds(battle.game.state(), 0, 1).value();
    const double allFour = 16.0 / 81;
    expectChances({odds.win, odds.lose, odds.neither, odds.bothStand},
                  {allFour * (1 - allFour), allFour * (1 - allFour), 1 - 2 * allFour * (1 - allFour),
                   (1 - allFour) * (1 - allFour)});
}

TEST(M27_CoverInCloseCombat, TheAttackersPowerIsLowerAgainstCoverOrAHeight) {
    const std::string set = R"("meleeCover": true)";
    const std::string town = box("town", {0, 10}, {20, 15.5});
    const std::string hill = box("hill", {0, 10}, {20, 15.5}, R"("level": 1)");
    EXPECT_EQ(powersRolled(inReach(set)), std::pair(4, 4));
    EXPECT_EQ(powersRolled(inReach(R"("meleeCover": false)", {}, {town})), std::pair(4, 4));
    EXPECT_EQ(powersRolled(inReach(set, {}, {town})), std::pair(3, 4));
    EXPECT_EQ(powersRolled(inReach(set, {}, {hill})), std::pair(3, 4));
    EXPECT_EQ(powersRolled(inReach(set, {}, {hill, town})), std::pair(3, 4));
    EXPECT_EQ(powersRolled(inReach(set, {}, {line("wall", {{0, 15.7}, {20, 15.7}})})), std::pair(3, 4));
    EXPECT_EQ(
        powersRolled(Battle({red("a", "field-gun", {{10, 17}}), blue("b", "rifle", {{10, 15}})}, {town}, options(set))),
        std::pair(1, 4));

    const Battle battle = inReach(set, {}, {town});
    const auto wins = [&](UnitId attacker) {
        return battle.game.rules().meleeOdds(battle.game.state(), attacker, 1 - attacker)->win;
    };
    EXPECT_LT(wins(0), wins(1)) << "the first unit is the attacker";
}

TEST(M28_Flanks, TheDefendersPowerIsLowerFromOutsideItsFront) {
    const auto from = [](Point at, const std::string& type = "rifle") {
        return powersRolled(Battle({red("a", "rifle", at), blue("b", type, {{10, 15}}, lookingSouth)}, {},
                                   options(R"("meleeFlanks": true)")));
    };
    EXPECT_EQ(from({10, 16.5}), std::pair(4, 4));
    EXPECT_EQ(from({12, 16.5}), std::pair(4, 4));
    EXPECT_EQ(from({12.1, 16.5}), std::pair(4, 3));
    EXPECT_EQ(from({10, 13.5}), std::pair(4, 3));
    EXPECT_EQ(from({10, 13}, "field-gun"), std::pair(4, 0));
}

TEST(M29_RolledOverruns, ADieForEachOfTheVictimsPointsHitsAsAnMgAndIsTheTanksShot) {
    const std::string set = R"("overrunDice": true)";
    Battle battle = tankAndFoot(set);
    ASSERT_EQ(battle.order(Verb::Overrun, "tank", "b"), ok);
    ASSERT_EQ(battle.pending(), Pending::roll(Side::Red, Purpose::Fire, 4, battle.id("tank")));
    battle.roll({2, 4, 5, 6});
    EXPECT_EQ(battle["b"].strength, 1);
    EXPECT_FALSE(overlap(battle.stance("tank").tray, battle.stance("b").tray));
    EXPECT_EQ(battle.fire("tank", "b"), "M9");

    Battle covered = tankAndFoot(set, "rifle", {line("wall", {{0, 15.7}, {20, 15.7}})});
    EXPECT_EQ(actionOf(covered, Verb::Overrun, "tank", "b").refusal.value().rule, "M17") << "the wall stops the tank";
    Battle inCrops = tankAndFoot(set, "rifle", {box("crops", {0, 0}, {20, 30})});
    ASSERT_EQ(inCrops.order(Verb::Overrun, "tank", "b"), ok) << inCrops.message;
    inCrops.roll({2, 4, 5, 6});
    EXPECT_EQ(inCrops["b"].strength, 2);

    Battle spent = tankAndFoot(set);
    spent.shoot("tank", "b", {1, 1});
    EXPECT_EQ(spent.order(Verb::Overrun, "tank", "b"), "M29");
}

TEST(M29_RolledOverruns, TheVictimGivesGroundTowardItsOwnRear) {
    Battle battle({red("tank", "tank", {{5, 15}}), blue("b", "rifle", {{10, 15}}, lookingSouth)}, {},
                  options(R"("overrunDice": true, "onHit": "giveGround")"));
    ASSERT_EQ(battle.order(Verb::Overrun, "tank", "b"), ok);
    battle.roll({2, 1, 1, 1});
    ASSERT_EQ(battle.order(Verb::GiveGround, "b"), ok);
    EXPECT_NEAR(distance(battle["b"].at, {10, 12}), 0, 1e-9);
}

TEST(M29_RolledOverruns, WithNoRoomBeyondTheTankStopsShort) {
    Battle battle({red("tank", "tank", {{10, 20}}), blue("b", "rifle", {{10, 15}}), blue("c", "rifle", {{10, 13.9}})},
                  {}, options(R"("overrunDice": true)"));
    ASSERT_EQ(battle.order(Verb::Overrun, "tank", "b"), ok) << battle.message;
    EXPECT_NEAR(battle["tank"].at.y, 16.5, 0.03);
}

TEST(M17_Overrun, ATypeMayBeGivenItOrDeniedIt) {
    Battle battle(
        {red("tank", "tank", {{10, 20}}), red("track", "half-track", {{30, 20}}), red("copy", "car", {{50, 20}}),
         blue("b", "rifle", {{10, 15}}), blue("c", "rifle", {{30, 15}}), blue("d", "rifle", {{50, 15}})},
        {},
        R"("unitTypes": {"tank": {"overruns": false}, "half-track": {"overruns": true}, "car": {"like": "self-propelled-gun", "class": "light-armour"}})");
    EXPECT_EQ(battle.order(Verb::Overrun, "tank", "b"), "M17");
    EXPECT_EQ(battle.order(Verb::Overrun, "copy", "d"), "M17");
    EXPECT_EQ(battle.order(Verb::Overrun, "track", "c"), ok);
}

} // namespace sandtable::test
