#include "ai/skirmish.h"

#include "ai/judgement/combat_estimates.h"

namespace sandtable::test {
namespace {

using enum PlayerKind;
/// It cannot move or reach anything, and so only keeps its side in the game.
const std::string bystander = blue("idle", "anti-tank-gun", {{3, 3}});

/// Has the hard player give red's orders for one go, with every die a miss.
void playGo(Battle& battle) {
    const ai::PlayerFactory factory(battle.game.sharedRules());
    // With no scheme, which might have other work for a unit.
    const auto player = factory.player(ai::doctrineFor(Hard, battle.game.scenario().rules), Side::Red, 1);
    for (bool going = true; going;) {
        const Command command = player->decide(View(battle.game, Side::Red)).command;
        going = command.verb != Verb::End;
        ASSERT_EQ(going ? battle.submit(command) : ok, ok);
        if (battle.pending().kind == Pending::Kind::Roll) {
            battle.roll(Dice(battle.pending().dice, 1));
        }
    }
}

} // namespace

class Fault_TheComputer : public testing::TestWithParam<std::string> {};

TEST_P(Fault_TheComputer, CrossesALoneBridge) {
    const bool macduff = GetParam() == "macduff";
    const std::string scenario =
        scenarioText({red("a", macduff ? "infantry" : "rifle", {{40.5, 61.5}}),
                      blue("idle", macduff ? "mg" : "anti-tank-gun", {{4.5, 4.5}})},
                     {line("river", {{0, 49.5}, {100, 49.5}}), line("road", {{64.5, 43}, {64.5, 56}}),
                      box("woods", {9, 0}, {15, 15}), box("woods", {0, 9}, {15, 15})},
                     attacking({40.5, 37.5}, 14), GetParam());
    for (const PlayerKind player : {Easy, Normal, Hard}) {
        const Skirmish skirmish(scenario, player, Hold);
        EXPECT_LT(skirmish["a"].at.y, 48) << idOf(player);
    }
}

INSTANTIATE_TEST_SUITE_P(RuleSets, Fault_TheComputer,
                         testing::Values("morschauser", "morschauser-platoon", "morschauser-grid", "macduff"),
                         nameOfCase);

TEST(Fault_TheComputerLeavesCover, ADefenderInCoverWithATargetStaysAndFires) {
    Battle battle({red("a", "mg", {{50, 50.2}}), blue("b", "rifle", {{50, 43}})}, {box("woods", {40, 50}, {60, 60})},
                  R"("objectives": [{"name": "Wood", "at": [50, 52], "radius": 3, "points": 1, "heldBy": "red"}])");
    playGo(battle);
    EXPECT_TRUE(battle["a"].deeds.fired);
    EXPECT_TRUE(battle.stance("a").inCover);
}

TEST(Fault_TheComputerDithers, ASideThatIsWinningAndSafeDoesNotMove) {
    const Skirmish skirmish(
        scenarioText(
            {red("a", "rifle", {{50, 50.2}}), bystander}, {box("woods", {40, 50}, {60, 60})},
            R"("turns": 6, "objectives": [{"name": "Wood", "at": [50, 52], "radius": 3, "points": 1, "heldBy": "red"}])"),
        Hard, Hold);
    EXPECT_LE(skirmish.eventsOf("a", Happening::Moved).size(), 1);
    EXPECT_EQ(skirmish.game.state().result->winner, Side::Red);
}

TEST(Tactics, WithNothingButBloodToWinItGoesLookingForTheEnemy) {
    const Skirmish skirmish(
        scenarioText({red("a", "tank", {{50, 90}}), red("c", "tank", {{60, 90}}), blue("b", "rifle", {{50, 40}})}),
        Normal, Hold);
    EXPECT_EQ(skirmish.game.state().result->winner, Side::Red);
}

TEST(Tactics, ATankOverruns) {
    const Battle battle({red("t", "tank", {{50, 50}}), blue("b", "rifle", {{50, 44}})});
    const ai::Choice choice = hardChoice(battle);
    EXPECT_EQ(choice.command.verb, Verb::Overrun);
    EXPECT_EQ(choice.reason, "To destroy Rifle b, with no dice");
}

TEST(Tactics, FootGetsOutOfTheWayOfAnOverrun) {
    Battle battle({red("a", "mg", {{50, 50}}), blue("t", "tank", {{50, 44}})}, {box("woods", {53, 46}, {62, 56})});
    playGo(battle);
    battle.end();
    EXPECT_NE(battle.order(Verb::Overrun, "t", "a"), ok);
}

TEST(Tactics, AUnitGoesForwardToSpotForTheMortars) {
    Battle battle({red("m", "heavy-mortar", {{50, 85}}, R"("strength": 6)"), red("eyes", "rifle", {{50, 66}}),
                   blue("b", "anti-tank-rifle", {{50, 50}})});
    playGo(battle);
    EXPECT_TRUE(battle.sees("eyes", "b"));
    EXPECT_TRUE(battle["m"].deeds.fired);
}

TEST(Tactics, FireGoesWhereItFinishesAUnit) {
    const Battle battle({red("a", "mg", {{50, 50}}), blue("fresh", "truck", {{47, 43}}, R"("strength": 4)"),
                         blue("weak", "truck", {{53, 43}}, R"("strength": 2, "fullStrength": 4)")});
    EXPECT_EQ(hardChoice(battle).command.target, battle.id("weak"));
}

TEST(Tactics, AWeakenedUnitPullsBackToRecover) {
    Battle battle = Battle::exactly(
        scenarioText({red("a", "rifle", {{50, 50}}, R"("strength": 2, "fullStrength": 5)"),
                      blue("b", "mg", {{50, 40}}, R"("strength": 5)")},
                     {box("woods", {40, 54}, {60, 64})},
                     R"("objectives": [{"name": "Home", "at": [50, 70], "radius": 3, "points": 1, "heldBy": "red"}])"));
    for (const int face : {6, 1, 1}) {
        battle.roll({face});
    }
    playGo(battle);
    EXPECT_TRUE(battle.stance("a").inCover);
}

TEST(Tactics, FootRidesToAFarObjectiveAndGetsDown) {
    const Skirmish skirmish(scenarioText({red("a", "rifle", {{52.2, 95}}), red("t", "truck", {{50, 95}}), bystander},
                                         {line("road", {{50, 0}, {50, 100}})}, attacking({50, 30}, 7)),
                            Normal, Hold);
    EXPECT_EQ(skirmish.eventsOf("a", Happening::Mounted).size(), 1);
    EXPECT_EQ(skirmish.eventsOf("a", Happening::Dismounted).size(), 1);
    EXPECT_EQ(skirmish.game.state().holders[0], Side::Red);
}

TEST(Tactics, AGunIsFetchedTowedAndUnlimbered) {
    const Skirmish skirmish(
        scenarioText({red("g", "anti-tank-gun", {{50, 90}}), red("t", "half-track", {{58, 95}}), bystander}, {},
                     attacking({50, 50}, 12)),
        Normal, Hold);
    EXPECT_TRUE(skirmish.did("g", Happening::Mounted));
    EXPECT_EQ(skirmish["g"].place, Place::Table);
    EXPECT_LT(distance(skirmish["g"].at, {50, 50}), 9);
}

TEST(Tactics, UnitsLeaveByAnExitInTime) {
    for (const auto& [rules, type, idle] : {std::tuple("morschauser", "rifle", "anti-tank-gun"),
                                            {"morschauser-grid", "rifle", "anti-tank-gun"},
                                            {"macduff", "infantry", "mg"}}) {
        const Skirmish skirmish(
            scenarioText(
                {red("a", type, {{22.5, 79.5}}), blue("idle", idle, {{4.5, 4.5}})},
                {box("woods", {9, 0}, {15, 15}), box("woods", {0, 9}, {15, 15})},
                R"("turns": 8, "exits": [{"name": "Road", "side": "red", "edge": "west", "from": 75, "to": 90, "points": 1}])",
                rules),
            Normal, Hold);
        EXPECT_TRUE(skirmish.did("a", Happening::Exited)) << rules;
    }
}

TEST(Tactics, ASureWinByAnExitIsNotGambledOnAFight) {
    for (const std::uint64_t seed : {1, 2, 3, 4}) {
        const Skirmish skirmish(
            scenarioText(
                {red("a", "rifle", {{4, 80}}), blue("b", "rifle", {{22, 80}}, R"("strength": 3)")}, {},
                R"("turns": 6, "exits": [{"name": "Road", "side": "red", "edge": "west", "from": 75, "to": 90, "points": 1}])"),
            Hard, Hold, seed);
        EXPECT_EQ(skirmish.game.state().result->winner, Side::Red) << seed;
    }
}

TEST(Tactics, V2_APassengersPointsCountTowardAWinByAnExit) {
    const Skirmish skirmish(
        scenarioText(
            {red("truck", "half-track", {{2, 80}}), red("a", "rifle", {}, R"("carriedBy": "truck")"),
             blue("b", "anti-tank-gun", {{95, 5}})},
            {},
            R"("turns": 4, "objectives": [{"name": "Hill", "at": [95, 5], "radius": 3, "points": 3, "heldBy": "blue"}],
                        "exits": [{"name": "Road", "side": "red", "edge": "west", "from": 75, "to": 90, "points": 2}])"),
        Hard, Hold);
    EXPECT_EQ(skirmish.game.state().result->winner, Side::Red);
    EXPECT_LT(skirmish.game.state().turn, 4);
}

TEST(Tactics, AnEnemyDeepInAWoodIsDugOut) {
    for (const char* rules : {"morschauser", "morschauser-grid"}) {
        for (const PlayerKind player : {Normal, Hard}) {
            const Skirmish skirmish(scenarioText({red("a", "rifle", {{49.5, 61.5}}), red("c", "rifle", {{55.5, 61.5}}),
                                                  blue("b", "anti-tank-gun", {{49.5, 37.5}})},
                                                 {box("woods", {39, 27}, {60, 48})}, R"("turns": 14)", rules),
                                    player, Hold);
            EXPECT_EQ(skirmish.game.state().result->winner, Side::Red) << rules << ' ' << idOf(player);
        }
    }
}

TEST(Tactics, TheLastTurnIsSpentOnTheObjective) {
    const Skirmish skirmish(scenarioText({red("a", "rifle", {{50, 57.2}}), blue("b", "anti-tank-gun", {{50, 42}})},
                                         {box("woods", {40, 57}, {60, 64})}, attacking({50, 50}, 1)),
                            Hard, Hold);
    EXPECT_LE(distance(skirmish["a"].at, {50, 50}), 3);
}

TEST(Tactics, ADefenderDeploysInCoverByItsObjective) {
    Battle battle = Battle::exactly(scenarioText(
        {red("a", "rifle", {{10, 90}}, R"("deployIn": "z")"), blue("b", "mg", {{50, 38}})},
        {box("town", {46, 50}, {54, 58})},
        R"("zones": [{"id": "z", "side": "red", "outline": [[0, 48], [100, 48], [100, 100], [0, 100]]}], "objectives": [{"name": "Town", "at": [50, 53], "radius": 3, "points": 1, "heldBy": "red"}])"));
    ASSERT_EQ(battle.submit(hardChoice(battle).command), ok);
    EXPECT_TRUE(battle.stance("a").inCover);
}

TEST(Tactics, ItsChoiceDoesNotDependOnAHiddenEnemy) {
    const Game start =
        Battle({red("a", "rifle", {{50, 52}}), blue("h", "rifle", {{50, 30}})}, {box("woods", {20, 20}, {80, 48})},
               R"("options": {"fog": true}, )" + attacking({50, 40}, 6))
            .game;
    const auto choiceWith = [&](Point hidden) {
        State state = start.state();
        state.units[1].at = hidden;
        const ai::PlayerFactory factory(start.sharedRules());
        return factory.player(Hard, Side::Red, 1)
            ->decide(View(Game(start.sharedRules(), 1, DiceSource::Manual, {}, state), Side::Red))
            .command;
    };
    EXPECT_EQ(choiceWith({50, 45}).verb, Verb::Move);
    EXPECT_TRUE(choiceWith({50, 45}) == choiceWith({25, 25}));
}

TEST(Judgement, ItsExpectedLossesAgreeWithTheExactOdds) {
    for (const char* options :
         {R"("options": {})", R"("options": {"savingRolls": true})", R"("options": {"fireDice": "one"})"}) {
        const Battle battle(
            {red("a", "mg", {{50, 50}}), blue("open", "rifle", {{55, 50}}), blue("covered", "rifle", {{50, 43.8}})},
            {box("woods", {40, 30}, {60, 44})}, options);
        const ai::Doctrine doctrine{.lastPoint = 0};
        ai::CombatEstimates combat(battle.game.rules(), doctrine);
        const ai::Attack shot = combat.attacks(battle.game.state(), battle.id("a"), battle.id("open")).front();
        EXPECT_NEAR(4 * shot.toll[0], mean(battle.odds("a", "open")), 1e-6);
        EXPECT_NEAR(4 * shot.toll[1], mean(battle.odds("a", "covered")), 1e-6);
    }
    const Battle duel(
        {red("a", "rifle", {{50, 50}}, R"("strength": 1)"), blue("b", "mg", {{55, 50}}, R"("strength": 1)")});
    const ai::Doctrine doctrine;
    ai::CombatEstimates combat(duel.game.rules(), doctrine);
    const ai::Attack melee = combat.attacks(duel.game.state(), duel.id("a"), duel.id("b")).back();
    EXPECT_NEAR(melee.toll[0], 6.0 / 7, 1e-6);
    EXPECT_NEAR(melee.price, 3.0 / 7, 1e-6);
}

TEST(Tactics, OnAGridAWinnerFightsOnOnlyWithTheOdds) {
    for (const auto& [second, verb] : {std::pair("engineers", Verb::Pass), {"mg", Verb::Melee}}) {
        Battle battle = Battle::exactly(scenarioText(
            {red("a", "rifle", {{16.5, 16.5}}), blue("b", "mg", {{13.5, 16.5}}), blue("c", second, {{19.5, 16.5}})}, {},
            "", "morschauser-grid"));
        battle.roll({6});
        battle.roll({1});
        battle.end();
        ASSERT_EQ(battle.order(Verb::Melee, "a", "b"), ok);
        battle.roll({1, 1, 1});
        battle.roll({6, 6, 6});
        EXPECT_EQ(hardChoice(battle).command.verb, verb) << second;
    }
}

} // namespace sandtable::test
