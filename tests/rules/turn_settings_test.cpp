#include "game/enemy_reach.h"
#include "game/ordering.h"
#include "game/planner.h"
#include "rules/victory.h"
#include "rules/with_options.h"

namespace sandtable::test {

namespace {
Battle underSequence(const std::string& sequence, const Parts& units, const std::string& more = "") {
    return Battle::exactly(scenarioText(units, {}, options(R"("sequence": ")" + sequence + '"' + more)));
}

Battle farApart(const std::string& sequence) {
    return underSequence(
        sequence, {red("a", "rifle", {{10, 10}}), red("c", "rifle", {{20, 10}}), blue("b", "rifle", {{50, 50}})});
}

void turnUp(Battle& battle, Side colour) { ASSERT_EQ(battle.submit(Card{colour}), ok) << battle.message; }

void playOutTheTurn(Battle& battle) {
    battle.end();
    battle.end();
}
} // namespace

TEST(M3_Sequence, TheWinnerMayChooseToGoSecond) {
    for (const auto& [verb, first] : {std::pair(Verb::GoFirst, Side::Blue), {Verb::Pass, Side::Red}}) {
        Battle battle = farApart("choice");
        battle.roll({1});
        battle.roll({6});
        ASSERT_EQ(battle.pending(), Pending::decision(Side::Blue, Purpose::Initiative));
        EXPECT_EQ(battle.move("b", {{50, 51}}), "M3");
        EXPECT_EQ(battle.game.rules().prompt(battle.game.state()).choices.size(), 2);
        ASSERT_EQ(battle.submit(Command{verb}), ok);
        EXPECT_EQ(battle.pending(), Pending::decision(first, Purpose::Orders));
        EXPECT_TRUE(battle.told(first == Side::Blue ? "chose to go first" : "chose to go second"));
        ASSERT_TRUE(battle.game.undo());
        EXPECT_EQ(battle.pending().purpose, Purpose::Initiative);
    }
}

TEST(M3_Sequence, AlternateRollsOnceAndNobodyGoesTwice) {
    Battle battle = farApart("alternate");
    battle.roll({1});
    battle.roll({6});
    for (int go = 0; go < 6; ++go) {
        const Side side = go % 2 == 0 ? Side::Blue : Side::Red;
        ASSERT_EQ(battle.pending(), Pending::decision(side, Purpose::Orders));
        EXPECT_EQ(battle.game.state().turn, 1 + go / 2);
        EXPECT_EQ(battle.game.rules().chanceOfGoingTwice(battle.game.state(), side), 0);
        battle.end();
    }
}

TEST(M20_Cards, ACardLetsOneUnitActOnce) {
    Battle battle = underSequence(
        "cards", {red("a", "rifle", {{10, 10}}), red("c", "rifle", {{30, 10}}), blue("b", "rifle", {{10, 18}})});
    ASSERT_EQ(battle.pending().kind, Pending::Kind::Card);
    turnUp(battle, Side::Red);
    ASSERT_EQ(battle.move("a", {{10, 12}}), ok);
    EXPECT_EQ(battle.move("c", {{30, 12}}), "M20");
    EXPECT_EQ(battle.shoot("a", "b", {4, 1, 1, 1}), 1);
    ASSERT_EQ(battle.pending().kind, Pending::Kind::Card) << "it can do no more, so its card ends by itself";
    turnUp(battle, Side::Red);
    EXPECT_EQ(battle.order(Verb::Pass, "a"), "M20");
    ASSERT_EQ(battle.order(Verb::Pass, "c"), ok);
    turnUp(battle, Side::Red);
    ASSERT_EQ(battle.pending().kind, Pending::Kind::Card) << "a card with nobody left to act is passed over";
    EXPECT_EQ(battle.game.state().deck, (PerSide<int>{23, 26}));
    turnUp(battle, Side::Blue);
    battle.end();
    EXPECT_EQ(battle.game.state().turn, 2);
    EXPECT_EQ(battle.game.state().deck, (PerSide<int>{26, 26}));
}

TEST(M20_Cards, EndingAFreshCardHasAllTheRestStand) {
    Battle battle = farApart("cards");
    turnUp(battle, Side::Red);
    EXPECT_EQ(unitsThatWouldStand(battle.game.rules(), battle.game.state()), (std::vector<UnitId>{0, 1}));
    battle.end();
    turnUp(battle, Side::Red);
    EXPECT_EQ(battle.pending().kind, Pending::Kind::Card);
    EXPECT_FALSE(battle.game.rules().yetToAct(battle.game.state(), battle.id("c"), Side::Blue));
    EXPECT_TRUE(battle.game.rules().yetToAct(battle.game.state(), battle.id("b"), Side::Red));
}

TEST(M20_Cards, ACarrierAndItsPassengerShareACard) {
    Battle battle =
        underSequence("cards", {red("truck", "truck", {{10, 10}}), red("a", "rifle", {}, R"("carriedBy": "truck")"),
                                blue("b", "rifle", {{10, 22}})});
    turnUp(battle, Side::Red);
    ASSERT_EQ(battle.move("truck", {{10, 15}}), ok);
    ASSERT_EQ(battle.place(Verb::Disembark, "a", {10, 17}), ok) << battle.message;
    battle.shoot("a", "b", {1, 1, 1, 1});
    turnUp(battle, Side::Red);
    EXPECT_EQ(battle.pending().kind, Pending::Kind::Card);
}

TEST(M20_Cards, WhoeverClosesHoldsItsEnemyAndAttacksAtTheTurnsEnd) {
    Battle battle = underSequence(
        "cards", {red("idle", "rifle", {{80, 80}}), red("a", "rifle", {{10, 10}}), blue("b", "smg", {{10, 15}})},
        R"(, "meleeRounds": "one")");
    turnUp(battle, Side::Red);
    ASSERT_EQ(battle.order(Verb::Pass, "idle"), ok);
    turnUp(battle, Side::Blue);
    ASSERT_EQ(battle.move("b", {{10, 11.5}}), ok);
    battle.end();
    turnUp(battle, Side::Red);
    EXPECT_EQ(battle.move("a", {{10, 5}}), "M20");
    EXPECT_EQ(battle.shoot("a", "b", {1, 1, 1, 1}), 0);
    ASSERT_EQ(battle.pending(), Pending::roll(Side::Blue, Purpose::Melee, 4, battle.id("b")));
    battle.roll({6, 6, 6, 6});
    battle.roll({6, 6, 6, 6});
    EXPECT_NEAR(battle["b"].at.y, 13, 0.01);
    EXPECT_EQ(battle.game.state().turn, 2);
}

TEST(M20_Cards, APairThatBeganInContactFightsOnceWithTheFirstCardsSideAttacking) {
    Battle battle = Battle::exactly(scenarioText({red("a", "rifle", {{10, 16.5}}), blue("b", "mg", {{10, 15}})},
                                                 {box("water", {0, 17}, {30, 30})},
                                                 options(R"("sequence": "cards", "meleeRounds": "one")")));
    turnUp(battle, Side::Red);
    const Action attack = actionOf(battle, Verb::Melee, "a", "b");
    battle.end();
    turnUp(battle, Side::Blue);
    const Action defence = actionOf(battle, Verb::Melee, "b", "a");
    EXPECT_TRUE(defence.detail.starts_with("Attacked with power"));
    EXPECT_EQ(defence.odds.back().chance, attack.odds.front().chance);
    battle.end();
    battle.roll({6, 6, 6});
    battle.roll({6, 6, 6});
    EXPECT_EQ(battle.game.state().turn, 2);
}

TEST(M20_Cards, ThePreviewOfTheLastMoveCountsDefensiveFire) {
    Battle battle = underSequence("cards", {red("a", "rifle", {{10, 20}}), blue("b", "rifle", {{10, 15}})},
                                  R"(, "defensiveFire": true, "moveAndFire": false)");
    turnUp(battle, Side::Blue);
    battle.end();
    turnUp(battle, Side::Red);
    const Plan plan =
        planFor(battle.game.rules(), battle.game.state(), {.verb = Verb::Move, .unit = 0, .path = {{10, 16.5}}});
    EXPECT_NEAR(plan.prospects.at(0).chanceOfSuccess(), battle.game.rules().meleeOdds(battle.game.state(), 0, 1)->win,
                1e-9);
}

TEST(M21_MoveOrFire, AThreatAllowsForTheGoesThatAnEnemyMustSpend) {
    const auto goesToFire = [](const std::string& set, const std::string& enemy, Point at, bool hit = false) {
        Battle battle({red("a", "mg", {{10, 19}}), blue("b", enemy, {{10, 10}})}, {}, options(set));
        if (hit) {
            battle.shoot("a", "b", {4, 1, 1});
        }
        EnemyReach reach(battle.game.rules(), battle.game.state(), {0});
        int goes = 0;
        while (goes < 3 && reach.firerAt(0, at, goes) == noUnit) {
            ++goes;
        }
        return goes;
    };
    EXPECT_EQ(goesToFire(R"("moveAndFire": false)", "rifle", {10, 15}), 0);
    EXPECT_EQ(goesToFire(R"("moveAndFire": true)", "rifle", {10, 20}), 1);
    EXPECT_EQ(goesToFire(R"("moveAndFire": false)", "rifle", {10, 20}), 2);
    EXPECT_EQ(goesToFire(R"("onHit": "pin")", "rifle", {10, 20}, true), 2);
    EXPECT_EQ(goesToFire(R"("fireArc": 90)", "anti-tank-gun", {10, 20}), 1) << "it can turn about";
}

TEST(M20_Cards, BothSidesRecoverBeforeTheFirstCard) {
    const std::string weak = R"("strength": 2, "fullStrength": 4)";
    Battle battle = underSequence("cards", {blue("b", "rifle", {{50, 50}}, weak), red("a", "rifle", {{10, 10}}, weak)},
                                  R"(, "recovery": true)");
    EXPECT_EQ(battle.pending(), Pending::roll(Side::Red, Purpose::Recover, 1, battle.id("a")));
    battle.roll({4});
    EXPECT_EQ(battle.pending(), Pending::roll(Side::Blue, Purpose::Recover, 1, battle.id("b")));
    battle.roll({1});
    EXPECT_EQ(battle.pending().kind, Pending::Kind::Card);
}

TEST(M21_MoveOrFire, AUnitDoesOneOrTheOther) {
    Battle battle({red("mover", "rifle", {{10, 10}}), red("firer", "rifle", {{14, 10}}),
                   red("truck", "truck", {{16.5, 10}}), blue("b", "rifle", {{12, 15}})},
                  {}, options(R"("moveAndFire": false)"));
    ASSERT_EQ(battle.move("mover", {}, 90), ok);
    EXPECT_EQ(battle.fire("mover", "b"), "M21");
    battle.shoot("firer", "b", {1, 1, 1, 1});
    EXPECT_EQ(battle.move("firer", {{14, 9}}), "M21");
    EXPECT_EQ(battle.order(Verb::Embark, "firer", "truck"), "M21");
    battle.nextTurn();
    EXPECT_EQ(battle.mayFire("mover", "b"), ok);
    EXPECT_EQ(battle.move("firer", {{14, 9}}), ok);
}

TEST(M4_Recovery, ALossInThisTurnMustWaitIfTheOptionSaysSo) {
    for (const std::string from : {"anyGo", "earlierTurn"}) {
        Battle battle({red("a", "rifle", {{10, 10}}), blue("b", "rifle", {{10, 15}})}, {},
                      options(R"("recoverFrom": ")" + from + '"'));
        battle.shoot("a", "b", {4, 1, 1, 1});
        battle.end();
        EXPECT_EQ(battle.pending().purpose, from == "anyGo" ? Purpose::Recover : Purpose::Orders);
        battle.nextTurn();
        battle.end();
        EXPECT_EQ(battle.pending(), Pending::roll(Side::Blue, Purpose::Recover, 1, battle.id("b")));
    }
}

TEST(M19_ShortMoves, FootGunsAndTanksChangeUnlessTheScenarioGivesTheirMove) {
    const Parts units{red("foot", "mg", {{10, 10}}), red("gun", "anti-tank-gun", {{20, 10}}),
                      red("tank", "tank", {{30, 10}}), red("own", "smg", {{40, 10}}),
                      blue("howitzer", "field-gun", {{50, 50}})};
    const auto moves = [&](std::string_view rules) {
        const Game game = gameFrom(scenarioText(
            units, {}, options(R"("shortMoves": true)") + R"(, "unitTypes": {"smg": {"move": 15}})", rules));
        std::vector<double> all;
        for (const UnitId id : game.situation().unitIds()) {
            all.push_back(game.scenario().typeOf(id).move);
        }
        return all;
    };
    EXPECT_EQ(moves("morschauser-platoon"), (std::vector<double>{6, 8, 12, 15, 6}));
    EXPECT_EQ(moves("morschauser-grid"), (std::vector<double>{6, 6, 12, 15, 6}));
}

TEST(V2_Holding, AnObjectivePassesToTheLoneTheStrongerOrTheFoot) {
    const auto holder = [](const std::string& holding, const Parts& units) {
        Battle battle(units, {},
                      options(R"("holding": ")" + holding + '"') +
                          R"(, "objectives": [{"at": [20, 20], "radius": 5}])");
        playOutTheTurn(battle);
        return battle.game.state().holders[0];
    };
    const Parts mgAndRifle{red("a", "mg", {{17, 20}}), blue("b", "rifle", {{23, 20}})};
    const Parts twoRifles{red("a", "rifle", {{17, 20}}), blue("b", "rifle", {{23, 20}})};
    const Parts footAndTank{red("a", "mg", {{17, 20}}), blue("b", "tank", {{23, 20}})};
    EXPECT_EQ(holder("alone", mgAndRifle), std::nullopt);
    EXPECT_EQ(holder("stronger", mgAndRifle), Side::Blue);
    EXPECT_EQ(holder("stronger", twoRifles), std::nullopt);
    EXPECT_EQ(holder("alone", footAndTank), std::nullopt);
    EXPECT_EQ(holder("foot", footAndTank), Side::Red);
    EXPECT_EQ(holder("foot", twoRifles), std::nullopt);
    EXPECT_EQ(holder("foot", {blue("b", "tank", {{23, 20}})}), std::nullopt);
}

TEST(V5_BreakPoint, ASideGivesUpAtTheEndOfTheTurnInWhichItsLossesReachIt) {
    Battle battle({red("a", "rifle", {{10, 10}}), blue("b", "rifle", {{10, 15}})}, {},
                  options(R"("overrun": true)") + R"(, "sides": {"blue": {"breakPoint": 0.25}})");
    EXPECT_EQ(strengthToSpare(battle.game.situation(), Side::Red), std::nullopt);
    battle.shoot("a", "b", {4, 1, 1, 1});
    EXPECT_EQ(strengthToSpare(battle.game.situation(), Side::Blue), 1);
    battle.nextTurn();
    battle.shoot("a", "b", {4, 1, 1, 1});
    battle.end();
    EXPECT_EQ(battle.winner(), "playing");
    battle.end();
    EXPECT_EQ(battle.game.state().result, (Result{Ending::Broke, Side::Red}));
    EXPECT_EQ(battle.game.events().back().rule, "V5");
}

TEST(V5_BreakPoint, WhatIsRecoveredIsNotLost) {
    Battle battle({red("a", "rifle", {{10, 10}}), blue("b", "rifle", {{10, 15}})}, {},
                  R"("numbers": {"breakPoint": 0.25})");
    battle.shoot("a", "b", {4, 4, 1, 1});
    battle.end();
    battle.roll({4});
    battle.end();
    EXPECT_EQ(battle.winner(), "playing");
}

TEST(V5_BreakPoint, PointsDecideIfTheSideThatBreaksHasUsedAnExit) {
    Battle battle({red("a", "rifle", {{10, 6}}), blue("b", "rifle", {{10, 10}}), blue("gone", "rifle", {{30, 0.5}})},
                  {},
                  options(R"("overrun": true)") +
                      R"(, "numbers": {"breakPoint": 0.05}, "exits": [{"side": "blue", "edge": "north"}])");
    battle.shoot("a", "b", {4, 1, 1, 1});
    battle.end();
    ASSERT_EQ(battle.order(Verb::Exit, "gone"), ok);
    battle.end();
    EXPECT_EQ(battle.game.state().result, (Result{Ending::BrokeOnPoints, Side::Blue}));
    EXPECT_TRUE(battle.told("reached a break point"));
}

TEST(V5_BreakPoint, PointsDecideIfBothBreak) {
    Battle battle({red("a", "rifle", {{10, 10}}), blue("b", "rifle", {{10, 15}})}, {},
                  options(R"("overrun": true)") +
                      R"(, "numbers": {"breakPoint": 0.1}, "objectives": [{"at": [98, 98]}])");
    battle.shoot("a", "b", {4, 1, 1, 1});
    battle.end();
    battle.shoot("b", "a", {4, 1, 1});
    battle.end();
    EXPECT_EQ(battle.game.state().result, (Result{Ending::BrokeOnPoints, Side::Blue}));
}

} // namespace sandtable::test
