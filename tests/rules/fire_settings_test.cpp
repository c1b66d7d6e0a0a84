#include "game/view.h"
#include "rules/with_options.h"

namespace sandtable::test {

namespace {
/// Red's `a` faces Blue's `b`, 5" to its north.
Battle firefight(const std::string& set, Parts others = {}, const Parts& terrain = {}, const std::string& more = "") {
    others.insert(others.begin(), {red("a", "rifle", {{10, 20}}), blue("b", "rifle", {{10, 15}}, lookingSouth)});
    return Battle(others, terrain, options(set) + more);
}

const std::string givingGround = R"("onHit": "giveGround")";

void hitTwice(Battle& battle) {
    ASSERT_EQ(battle.fire("a", "b"), ok) << battle.message;
    battle.roll({4, 6, 1, 1});
}
} // namespace

TEST(T9_TraysInTheWay, TheOptionSaysWhoseBlockFire) {
    for (const auto& [whose, throughFriend, throughEnemy] :
         {std::tuple("all", "T9", "T9"), {"friends", "T9", "ok"}, {"none", "ok", "ok"}}) {
        const std::string set = std::string(R"("traysBlockFire": ")") + whose + '"';
        EXPECT_EQ(firefight(set, {red("c", "rifle", {{10, 17.5}})}).mayFire("a", "b"), throughFriend) << whose;
        EXPECT_EQ(firefight(set, {blue("c", "rifle", {{10, 17.5}})}).mayFire("a", "b"), throughEnemy) << whose;
    }
}

TEST(T12_ArcOfFire, TheTargetsCentreMustBeWithinHalfTheArcOfTheFacing) {
    for (const auto& [facing, answer] :
         {std::pair(0, "ok"), {45, "ok"}, {46, "T12"}, {315, "ok"}, {314, "T12"}, {180, "T12"}}) {
        Battle battle = firefight(R"("fireArc": 90)");
        ASSERT_EQ(battle.move("a", {}, facing), ok);
        EXPECT_EQ(battle.mayFire("a", "b"), answer) << facing;
    }
}

TEST(T12_ArcOfFire, HoldsForMortarsAndNotForGunsOffTheTable) {
    const Battle battle =
        firefight(R"("fireArc": 90)", {red("mortar", "medium-mortar", {{30, 15}}),
                                       red("battery", "field-gun", {}, R"("offTable": true, "facing": 180)")});
    EXPECT_EQ(battle.mayFire("mortar", "b"), "T12");
    EXPECT_EQ(battle.mayFire("battery", "b"), ok);
}

TEST(T12_ArcOfFire, ATowedGunMayTurnOnTheSpotAndNoMore) {
    const Parts gun{red("gun", "anti-tank-gun", {{18, 15}})};
    Battle battle = firefight(R"("fireArc": 90)", gun);
    EXPECT_EQ(battle.move("gun", {{18, 16}}), "M5");
    ASSERT_EQ(battle.move("gun", {}, 270), ok);
    EXPECT_EQ(battle.mayFire("gun", "b"), ok);
    EXPECT_EQ(firefight(R"("fireArc": 360)", gun).move("gun", {}, 270), "M8");
}

TEST(T13_DoubtfulLines, UnderHalfAnInchOfBlockersIsSettledByADie) {
    const auto behind = [](const Parts& terrain) { return firefight(R"("doubtfulSight": true)", {}, terrain); };
    const std::string hedge = line("hedge", {{0, 17.5}, {20, 17.5}});
    EXPECT_EQ(firefight(R"("doubtfulSight": false)", {}, {hedge}).mayFire("a", "b"), "M9");
    EXPECT_EQ(behind({box("woods", {0, 17}, {20, 17.49})}).mayFire("a", "b"), ok);
    EXPECT_EQ(behind({box("woods", {0, 17}, {20, 17.5})}).mayFire("a", "b"), "M9");
    EXPECT_EQ(behind({hedge, line("hedge", {{0, 18.5}, {20, 18.5}})}).mayFire("a", "b"), "M9") << "the two add up";

    Battle blocked = behind({hedge});
    expectChances(blocked.odds("a", "b"), {0.5 + 8.0 / 81, 16.0 / 81, 12.0 / 81, 4.0 / 81, 0.5 / 81});
    ASSERT_EQ(blocked.fire("a", "b"), ok);
    EXPECT_EQ(blocked.pending(), Pending::roll(Side::Red, Purpose::Sight, 1, blocked.id("a")));
    Battle clear = blocked;
    blocked.roll({3});
    EXPECT_EQ(blocked.fire("a", "b"), "M9") << "the shot is spent";
    clear.roll({4});
    clear.roll({4, 1, 1, 1});
    EXPECT_EQ(clear["b"].strength, 3);
}

TEST(T13_DoubtfulLines, AClearLineNeedsNoDieAndFogStillHides) {
    Battle open = firefight(R"("doubtfulSight": true)");
    ASSERT_EQ(open.fire("a", "b"), ok);
    EXPECT_EQ(open.pending().purpose, Purpose::Fire);
    EXPECT_EQ(
        firefight(R"("doubtfulSight": true, "fog": true)", {}, {line("hedge", {{0, 17.5}, {20, 17.5}})}).fire("a", "b"),
        "T11");
}

TEST(T13_DoubtfulLines, AHiddenUnitsLookIsNotToldToItsTarget) {
    Battle battle = firefight(R"("doubtfulSight": true, "fog": true)", {red("spotter", "rifle", {{16, 15}})},
                              {line("hedge", {{0, 17.5}, {20, 17.5}})});
    const std::size_t known = eventsSeen(battle.game, Side::Blue).size();
    ASSERT_EQ(battle.fire("a", "b"), ok);
    battle.roll({1});
    EXPECT_EQ(eventsSeen(battle.game, Side::Blue).size(), known);
}

TEST(M23_ScoredHits, OneDiePlusTheModifierIsTheHitsAndCoverHalvesThemUpward) {
    const auto lost = [](int modifier, bool inCover, int face) {
        Battle battle =
            firefight(R"("fireDice": "score")", {}, inCover ? Parts{box("crops", {0, 10}, {20, 15.5})} : Parts{},
                      R"(, "unitTypes": {"rifle": {"strength": 15}}, "weaponTypes": {"rifles": {"modifier": )" +
                          std::to_string(modifier) + "}}");
        return battle.shoot("a", "b", {face});
    };
    EXPECT_EQ(lost(0, false, 5), 5);
    EXPECT_EQ(lost(2, false, 6), 8);
    EXPECT_EQ(lost(-2, false, 1), 0);
    EXPECT_EQ(lost(0, true, 5), 3);
    EXPECT_EQ(lost(0, true, 1), 1);
    EXPECT_EQ(lost(2, true, 6), 4);
    expectChances(firefight(R"("fireDice": "score")").odds("a", "b"), {0, 1.0 / 6, 1.0 / 6, 1.0 / 6, 0.5});
}

TEST(M24_GivingGround, TheOwnerMayCancelOneHitByFallingBackThreeInches) {
    Battle gives = firefight(givingGround);
    hitTwice(gives);
    ASSERT_EQ(gives.pending(), Pending::decision(Side::Blue, Purpose::Reaction, gives.id("b")));
    EXPECT_EQ(gives.submit(Command{Verb::End}), "M24");
    Battle stands = gives;
    ASSERT_EQ(gives.order(Verb::GiveGround, "b"), ok);
    EXPECT_EQ(gives["b"].strength, 3);
    EXPECT_EQ(gives["b"].at, (Point{10, 12}));
    EXPECT_EQ(gives["b"].facing, 180);
    EXPECT_EQ(gives.pending(), Pending::decision(Side::Red, Purpose::Orders));
    ASSERT_EQ(stands.order(Verb::Pass, "b"), ok);
    EXPECT_EQ(stands["b"].strength, 2);
    EXPECT_EQ(stands["b"].at, (Point{10, 15}));
}

TEST(M24_GivingGround, ItSidestepsAFriendAndIsNotAskedIfItHasNowhereToGo) {
    Battle crowded = firefight(givingGround, {blue("c", "rifle", {{10, 12}})});
    hitTwice(crowded);
    ASSERT_EQ(crowded.order(Verb::GiveGround, "b"), ok);
    EXPECT_NEAR(distance(crowded["b"].at, {10, 15}), 3, 1e-9);
    EXPECT_NEAR(crowded["b"].at.y, 13.5, 1e-9);

    Battle backedOn = firefight(givingGround, {}, {box("water", {0, 0}, {30, 14})});
    hitTwice(backedOn);
    EXPECT_EQ(backedOn["b"].strength, 2);
    EXPECT_EQ(backedOn.pending().side, Side::Red);
}

TEST(M24_GivingGround, ItSavesAUnitFromItsLastHitButNotFromTwoOrIfItIsTowed) {
    const auto asked = [](const std::string& type, const Dice& dice) {
        Battle battle({red("a", "rifle", {{10, 20}}), blue("b", type, {{10, 15}}, R"("strength": 1)")}, {},
                      options(givingGround));
        battle.fire("a", "b");
        battle.roll(dice);
        return battle.pending().purpose == Purpose::Reaction;
    };
    EXPECT_TRUE(asked("rifle", {4, 1, 1, 1}));
    EXPECT_FALSE(asked("rifle", {4, 4, 1, 1}));
    EXPECT_FALSE(asked("field-gun", {4, 1, 1, 1}));
}

TEST(M24_GivingGround, OnAGridItIsOneCell) {
    Battle battle =
        Battle::exactly(scenarioText({red("a", "rifle", {{10.5, 22.5}}), blue("b", "rifle", {{10.5, 16.5}})}, {},
                                     options(givingGround), "morschauser-grid"));
    battle.roll({6});
    battle.roll({1});
    hitTwice(battle);
    ASSERT_EQ(battle.order(Verb::GiveGround, "b"), ok);
    EXPECT_EQ(battle["b"].at, (Point{10.5, 13.5}));
}

TEST(M24_GivingGround, FromAnUnseenFirerItGoesToItsRearAndLearnsNothing) {
    Battle battle = firefight(givingGround + R"(, "fog": true)", {red("mortar", "medium-mortar", {{40, 15}})});
    ASSERT_EQ(battle.fire("mortar", "b"), ok);
    battle.roll({4, 1, 1});
    const View blues(battle.game, Side::Blue);
    ASSERT_EQ(blues.state().units[battle.id("mortar")].place, Place::Hidden);
    const Prompt asked = blues.rules().prompt(blues.state());
    ASSERT_EQ(asked.choices.size(), 2);
    ASSERT_EQ(battle.submit(asked.choices[0].command), ok);
    EXPECT_NEAR(distance(battle["b"].at, {10, 12}), 0, 1e-9);
}

TEST(M25_Pinning, ALossToFireStopsTheNextMoveAndNoOther) {
    Battle battle =
        firefight(R"("onHit": "pin")", {red("c", "rifle", {{14, 20}}), blue("missed", "rifle", {{14, 15}})});
    battle.shoot("a", "b", {4, 1, 1, 1});
    battle.shoot("c", "missed", {1, 1, 1, 1});
    EXPECT_EQ(battle.game.rules().look(battle.game.state(), battle.id("b")).condition, "pinned");
    battle.end();
    EXPECT_EQ(battle.move("b", {{10, 14}}), "M25");
    EXPECT_EQ(battle.move("b", {}, 90), "M25");
    EXPECT_EQ(battle.mayFire("b", "a"), ok);
    EXPECT_EQ(battle.move("missed", {{14, 14}}), ok);
    battle.nextTurn();
    EXPECT_EQ(battle.game.rules().look(battle.game.state(), battle.id("b")).condition, "");
    battle.end();
    EXPECT_EQ(battle.move("b", {{10, 14}}), ok);
}

TEST(M25_Pinning, UnderCardsItLastsUntilTheUnitsNextCard) {
    Battle battle = Battle::exactly(scenarioText({red("a", "rifle", {{10, 20}}), blue("b", "rifle", {{10, 15}})}, {},
                                                 options(R"("onHit": "pin", "sequence": "cards")")));
    battle.submit(Card{Side::Blue});
    battle.end();
    battle.submit(Card{Side::Red});
    battle.shoot("a", "b", {4, 1, 1, 1});
    battle.end();
    for (const std::string answer : {"M25", "ok"}) {
        battle.submit(Card{Side::Red});
        battle.end();
        battle.submit(Card{Side::Blue});
        EXPECT_EQ(battle.move("b", {{10, 14.5}}), answer);
        battle.end();
    }
}

} // namespace sandtable::test
