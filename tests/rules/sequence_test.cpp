#include "support/battle.h"

namespace sandtable::test {

namespace {
Distribution meleeOdds(const Battle& battle) {
    const MeleeOdds odds = battle.game.rules().meleeOdds(battle.game.state(), 0, 1).value();
    return {odds.win, odds.lose, odds.neither};
}

/// Plays the state on with dice from `random` until a decision, and gives the two first units' strengths.
std::pair<int, int> rolledOut(const Rules& rules, State state, Random& random) {
    Events events;
    while (state.pending.kind == Pending::Kind::Roll && state.pending.purpose != Purpose::Recover) {
        Dice dice(state.pending.dice);
        std::ranges::generate(dice, [&] { return 1 + random.below(dieFaces); });
        rules.apply(state, dice, events);
    }
    return {state.units[0].strength, state.units[1].strength};
}
} // namespace

TEST(M3_Turn, TheHigherDieGoesFirstAndTiesRollAgain) {
    Battle battle = Battle::exactly(scenarioText({red("a", "rifle", {{10, 10}}), blue("b", "rifle", {{50, 50}})}));
    EXPECT_EQ(battle.pending(), Pending::roll(Side::Red, Purpose::Initiative, 1));
    battle.roll({3});
    EXPECT_EQ(battle.pending(), Pending::roll(Side::Blue, Purpose::Initiative, 1));
    battle.roll({3});
    battle.roll({2});
    battle.roll({5});
    EXPECT_EQ(battle.pending(), Pending::decision(Side::Blue, Purpose::Orders));
    EXPECT_EQ(battle.move("a", {{10, 11}}), "M3");
    battle.end();
    EXPECT_EQ(battle.pending(), Pending::decision(Side::Red, Purpose::Orders));
    EXPECT_EQ(battle.game.state().turn, 1);
    battle.end();
    EXPECT_EQ(battle.pending(), Pending::roll(Side::Red, Purpose::Initiative, 1));
    EXPECT_EQ(battle.game.state().turn, 2);
}

TEST(M4_Recovery, EachWeakenedUnitRollsInOrderAndCoverAddsTheTwo) {
    const std::string weak = R"("strength": 2, "fullStrength": 3)";
    Battle battle({red("open", "rifle", {{30, 10}}, weak), red("wood", "rifle", {{5, 5}}, weak),
                   red("whole", "rifle", {{40, 10}}, R"("strength": 2)"), red("five", "rifle", {{5, 8}}, weak),
                   red("four", "rifle", {{50, 10}}, weak)},
                  {box("woods", {0, 0}, {10, 10})});
    for (const auto& [unit, face, strength] :
         {std::tuple("open", 2, 2), {"wood", 2, 3}, {"five", 5, 2}, {"four", 4, 3}}) {
        EXPECT_EQ(battle.pending(), Pending::roll(Side::Red, Purpose::Recover, 1, battle.id(unit)));
        battle.roll({face});
        EXPECT_EQ(battle[unit].strength, strength) << unit;
    }
    EXPECT_EQ(battle.pending().purpose, Purpose::Orders);
}

TEST(M4_Recovery, FollowsLossesInTheOtherSidesGoUnlessSwitchedOff) {
    for (const auto& [more, next] :
         {std::pair("", Purpose::Recover), {R"("options": {"recovery": false})", Purpose::Orders}}) {
        Battle battle({red("a", "rifle", {{10, 10}}), blue("b", "rifle", {{10, 16}})}, {}, more);
        battle.shoot("a", "b", {4, 1, 1, 1});
        battle.end();
        EXPECT_EQ(battle.pending().purpose, next);
    }
}

TEST(M16_CloseCombat, BothRollTheWeakersDiceUntilOneIsGoneWithNoCoverOrSaves) {
    Battle battle({red("a", "rifle", {{10, 10}}), blue("b", "mg", {{10, 12}})}, {box("town", {0, 0}, {20, 20})},
                  R"("options": {"savingRolls": true})");
    battle.end();
    EXPECT_EQ(battle.pending(), Pending::roll(Side::Red, Purpose::Melee, 3, 0));
    battle.roll({4, 1, 5});
    EXPECT_EQ(battle.pending(), Pending::roll(Side::Blue, Purpose::Melee, 3, 1));
    battle.roll({2, 3, 3});
    EXPECT_EQ(std::pair(battle["a"].strength, battle["b"].strength), std::pair(3, 1));
    battle.roll({3});
    battle.roll({1});
    EXPECT_EQ(std::pair(battle["a"].strength, battle["b"].strength), std::pair(2, 0));
    EXPECT_EQ(battle.pending(), Pending::decision(Side::Blue, Purpose::Orders));
}

TEST(M16_CloseCombat, NeedsAnInchAndAMeleePower) {
    Battle battle({red("a", "rifle", {{10, 10}}), blue("b", "rifle", {{10, 12.01}}), blue("t", "tank", {{12, 10}})});
    battle.end();
    EXPECT_EQ(battle.pending(), Pending::decision(Side::Blue, Purpose::Orders));
}

TEST(M16_CloseCombat, TheMoverPicksThePairsUntilNoneIsLeft) {
    const std::string one = R"("strength": 1)";
    Battle battle(
        {red("a", "rifle", {{10, 10}}), blue("b", "rifle", {{10, 12}}, one), blue("c", "field-gun", {{10, 8}}, one)});
    EXPECT_EQ(battle.order(Verb::Melee, "a", "c"), "M3");
    battle.end();
    EXPECT_EQ(battle.pending(), Pending::decision(Side::Red, Purpose::Melee));
    EXPECT_EQ(battle.submit(Command{Verb::End}), "M16");
    EXPECT_EQ(battle.order(Verb::Melee, "a", "blueKeeper"), "M16");
    ASSERT_EQ(battle.order(Verb::Melee, "a", "c"), ok);
    battle.roll({1});
    battle.roll({2});
    EXPECT_EQ(battle["c"].strength, 0);
    EXPECT_EQ(battle.pending(), Pending::roll(Side::Red, Purpose::Melee, 1, 0)) << "the last pair needs no choosing";
}

TEST(M16_CloseCombat, WorkedExampleOdds) {
    const std::string one = R"("strength": 1)";
    expectChances(meleeOdds(Battle({red("a", "rifle", {{10, 10}}, one), blue("b", "mg", {{50, 50}}, one)})),
                  {4.0 / 7, 1.0 / 7, 2.0 / 7});
    expectChances(meleeOdds(Battle({red("a", "smg", {{10, 10}}), blue("b", "rifle", {{50, 50}})})),
                  {.6122, .1707, .2172});
}

TEST(Fault_WrongOdds, PreviewsMatchAHundredThousandEngineFightsAndShots) {
    constexpr int trials = 100'000;
    // Four standard errors, at the worst.
    constexpr double slack = 0.0064;
    Random random(5);
    Battle fight({red("a", "mg", {{10, 10}}, R"("strength": 5)"), blue("b", "rifle", {{10, 12}}, R"("strength": 3)")},
                 {}, R"("options": {"savingRolls": true})");
    Battle shot = fight;
    const Distribution fightOdds = meleeOdds(fight);
    const Distribution shotOdds = shot.odds("a", "b");
    fight.end();
    ASSERT_EQ(shot.fire("a", "b"), ok);

    Distribution fights(3);
    Distribution shots(4);
    for (int i = 0; i < trials; ++i) {
        const auto [ours, theirs] = rolledOut(fight.game.rules(), fight.game.state(), random);
        fights[(ours > 0 ? 0 : 2) - (theirs > 0 ? 1 : 0)] += 1.0 / trials;
        shots[3 - rolledOut(shot.game.rules(), shot.game.state(), random).second] += 1.0 / trials;
    }
    for (std::size_t i = 0; i < fights.size(); ++i) {
        EXPECT_NEAR(fights[i], fightOdds.at(i), slack);
    }
    for (std::size_t i = 0; i < shots.size(); ++i) {
        EXPECT_NEAR(shots[i], shotOdds.at(i), slack);
    }
}

} // namespace sandtable::test
