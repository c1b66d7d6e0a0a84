#include "ai/skirmish.h"

#include "ai/judgement/combat_estimates.h"
#include "macduff/field.h"
#include "rules/macduff/melee.h"

namespace sandtable::test {
namespace {

/// With none of `Field`'s guns in the corners, which would want orders too.
Battle onRedsCard(const Parts& units, const Parts& terrain = {}, std::string_view more = "") {
    Battle battle = Battle::exactly(scenarioText(units, terrain, more, "macduff"));
    EXPECT_EQ(battle.submit(Card{Side::Red}), ok);
    return battle;
}

const std::string holding =
    R"("objectives": [{"name": "Farm", "at": [50, 50], "radius": 4, "points": 1, "heldBy": "red"}])";

} // namespace

TEST(MacDuffTactics, TouchingUnitsThatWantTheSameOrderShareACard) {
    const Battle battle = onRedsCard({red("a", "infantry", {{47, 50}}), red("c", "infantry", {{53, 50}}),
                                      blue("b", "infantry", {{50, 44}}, facingSouth)});
    const Command order = hardChoice(battle).command;
    EXPECT_EQ(order.order, Order::Shoot);
    EXPECT_EQ(order.units.size(), 2);
}

TEST(MacDuffTactics, ADefenderHoldsItsFireForAnEnemyThatIsComing) {
    // With no reserve, it would rather hide than risk the game.
    const std::string late = R"("arrives": {"turn": 9, "edge": "south"})";
    const Battle battle = onRedsCard({red("a", "infantry", {{50, 50}}), blue("b", "infantry", {{50, 33}}, facingSouth),
                                      red("c", "infantry", {}, late), red("d", "infantry", {}, late)},
                                     {box("crops", {40, 49.5}, {60, 60})}, holding);
    EXPECT_EQ(planlessChoice(battle).command.order, Order::Hold);
}

TEST(MacDuffTactics, CavalryChargesAGunFromBehindButNotSteadyInfantryInFront) {
    EXPECT_EQ(
        hardChoice(onRedsCard({red("h", "cavalry", {{50, 50}}), blue("g", "field-gun", {{50, 38}})})).command.order,
        Order::Charge);
    EXPECT_NE(hardChoice(onRedsCard({red("h", "cavalry", {{50, 50}}), blue("b", "infantry", {{50, 35}}, facingSouth)},
                                    {}, holding))
                  .command.order,
              Order::Charge);
}

TEST(MacDuffTactics, AChargeIsMetWithFireOrACountercharge) {
    for (const auto& [type, answer] : {std::pair("infantry", Verb::Fire), {"cavalry", Verb::Countercharge}}) {
        Field field({red("h", "cavalry", {{50, 50}}), blue("b", type, {{50, 38}}, facingSouth)});
        ASSERT_EQ(field.charge("h", "b"), ok);
        EXPECT_EQ(hardChoice(field).command.verb, answer);
    }
}

TEST(MacDuffTactics, AUnitInDisorderRallies) {
    const Battle battle =
        onRedsCard({red("a", "infantry", {{50, 50}}), blue("b", "infantry", {{50, 10}})}, {}, holding);
    State state = battle.game.state();
    state.units[0].condition.disordered = true;
    const Game game(battle.game.sharedRules(), 1, DiceSource::Manual, {}, state);
    const ai::PlayerFactory factory(game.sharedRules());
    EXPECT_EQ(factory.player(PlayerKind::Normal, Side::Red, 1)->decide(View(game, Side::Red)).command.order,
              Order::Rally);
}

TEST(MacDuffTactics, TheColonelKeepsHisCompaniesInCommand) {
    const std::string text = scenarioText({red("a", "infantry", {{47, 90}}), red("c", "infantry", {{55, 90}}),
                                           red("col", "colonel", {{50, 96}}), blue("idle", "mg", {{4, 4}})},
                                          {box("woods", {9, 0}, {15, 15}), box("woods", {0, 9}, {15, 15})},
                                          attacking({50, 45}, 9), "macduff");
    // A company that disobeys is left behind for a while, so one game would test the dice.
    int inCommand = 0;
    for (int seed = 1; seed <= 8; ++seed) {
        const Skirmish skirmish(text, PlayerKind::Normal, PlayerKind::Random, seed);
        EXPECT_LT(std::min(skirmish["a"].at.y, skirmish["c"].at.y), 70) << seed;
        for (const UnitId company : {0, 1}) {
            inCommand += skirmish.game.situation().apart(company, 2) <= 12 ? 1 : 0;
        }
    }
    EXPECT_GE(inCommand, 14);
}

TEST(MacDuffTactics, ItsExpectedLossesAgreeWithTheExactOdds) {
    const Field field(
        {red("a", "infantry", {{50, 50}}), blue("near", "infantry", {{50, 44}}), blue("far", "infantry", {{66, 50}})});
    const ai::Doctrine doctrine{.lastPoint = 0};
    ai::CombatEstimates combat(field.game.rules(), doctrine);
    ai::Attacks shots = combat.attacks(field.game.state(), field.id("a"), field.id("near"));
    shots.erase(std::remove_if(shots.begin(), shots.end(),
                               [](const ai::Attack& each) { return each.means != ai::Attack::Means::Standing; }),
                shots.end());
    ASSERT_EQ(shots.size(), 2);
    EXPECT_NEAR(12 * shots[0].toll[0], mean(field.odds("a", "near")), 1e-5);
    EXPECT_NEAR(12 * shots[1].toll[0], mean(field.odds("a", "far")), 1e-5);
    // With one pair, the mean losses are the chances of losing and of winning.
    const auto [ours, theirs] = macduff::meanLossesOfMelee(1, 2, true);
    EXPECT_NEAR(ours, macduff::oddsOfMelee(1, 2, true).lose, 1e-12);
    EXPECT_NEAR(theirs, macduff::oddsOfMelee(1, 2, true).win, 1e-12);
}

TEST(MacDuffTactics, WireFromEdgeToEdgeIsCrossedInTheFewestTurns) {
    for (const char* type : {"infantry", "cavalry"}) {
        Field field({red("a", type, {{50, 66}})}, {line("wire", {{0, 52}, {100, 64}})}, attacking({50, 48}, 4));
        for (int turn = 0; turn < 3; ++turn) {
            field.command({"a"}, Order::Move);
            ASSERT_EQ(field.submit(hardChoice(field).command), ok) << field.message;
            field.standAll();
        }
        EXPECT_EQ(field.game.state().holders[0], Side::Red) << type;
    }
}

TEST(MacDuffTactics, SpearmenCloseAndFight) {
    int charged = 0;
    for (int seed = 1; seed <= 10; ++seed) {
        const Skirmish skirmish(sourceFile("tests/cases/spearmen.json"), PlayerKind::Normal, PlayerKind::Normal, seed);
        charged += skirmish.did("s1", Happening::Charged) || skirmish.did("s2", Happening::Charged) ? 1 : 0;
    }
    EXPECT_GT(charged, 5);
}

TEST(MacDuffTactics, ASecondCompanyChargesToOutnumberTheEnemy) {
    Field field(
        {red("a", "infantry", {{47, 58}}), red("c", "infantry", {{53, 58}}), blue("b", "infantry", {{50, 50}})});
    ASSERT_EQ(field.charge("a", "b"), ok);
    field.command({"c"}, Order::Charge);
    EXPECT_EQ(hardChoice(field).command, (Command{Verb::Charge, field.id("c"), field.id("b")}));
}

} // namespace sandtable::test
