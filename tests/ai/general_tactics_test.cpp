#include "ai/plain_rules.h"
#include "ai/skirmish.h"

#include "ai/judgement/combat_estimates.h"
#include "ai/tactics/general/general_tactics.h"

namespace sandtable::test {
namespace {

using enum PlayerKind;
using Variant = PlainRules::Variant;

std::shared_ptr<const Rules> shippedRules(const std::string& scenario) { return gameFrom(scenario).sharedRules(); }

std::shared_ptr<const Rules> plainRules(const std::string& scenario, Variant variant = Variant::OneActionEach) {
    return std::make_shared<PlainRules>(gameFrom(scenario).scenario(), variant);
}

/// It throws if a command is refused.
Game playedBy(const ai::PlayerFactory& factory, const Seats& seats, std::uint64_t seed = 1) {
    Game game(factory.rules(), seed);
    ai::Players(factory, seats, seed).playOn(game);
    return game;
}

Game playedInGeneral(const std::shared_ptr<const Rules>& rules, const Seats& seats) {
    return playedBy(ai::PlayerFactory(rules, ai::generalTactics()), seats);
}

/// Of so many games, with the sides swapped in every other.
int winsAgainstRandom(const std::shared_ptr<const Rules>& rules, PlayerKind kind, int games) {
    const ai::PlayerFactory factory(rules, ai::generalTactics());
    int wins = 0;
    for (int seed = 0; seed < games; ++seed) {
        const Side side = bothSides.at(seed % 2);
        Seats seats{PlayerKind::Random, PlayerKind::Random};
        seats[side] = kind;
        wins += playedBy(factory, seats, seed).state().result->winner == side ? 1 : 0;
    }
    return wins;
}

ai::Choice generalChoice(const Game& game) {
    const ai::PlayerFactory factory(game.sharedRules(), ai::generalTactics());
    return factory.player(Normal, game.pending().side, 1)->decide(View(game, game.pending().side));
}

ai::Attacks probedAttacks(const Rules& rules, const State& state, UnitId attacker, UnitId victim) {
    const ai::Doctrine doctrine{.lastPoint = 0};
    return ai::CombatEstimates(rules, doctrine, ai::generalTactics().attackEstimator(rules))
        .attacks(state, attacker, victim);
}

} // namespace

class GeneralTacticsOnShipped : public testing::TestWithParam<std::string> {};

TEST_P(GeneralTacticsOnShipped, EveryLevelEndsItsGamesWithNoRefusedCommand) {
    for (const auto& [text, seats] : {std::pair(sourceFile(GetParam()), Seats{Hard, Rush}),
                                      {sourceFile(GetParam()), Seats{Hold, Normal}},
                                      {inFog(sourceFile(GetParam())), Seats{Normal, Easy}}}) {
        const Game game = playedInGeneral(shippedRules(text), seats);
        ASSERT_TRUE(game.state().result);
        EXPECT_NE(game.state().result->ending, Ending::Resigned);
    }
}

INSTANTIATE_TEST_SUITE_P(Scenarios, GeneralTacticsOnShipped, testing::ValuesIn(shippedScenarios()), nameOfCase);

TEST(GeneralTactics, BeatRandomUnderMorschauser) {
    EXPECT_GE(winsAgainstRandom(shippedRules(sourceFile("tests/bench/mirror.json")), Normal, 20), 18);
}

TEST(GeneralTactics, BeatRandomUnderRulesThatTheyHaveNeverSeen) {
    for (const PlayerKind kind : {Normal, Hard}) {
        EXPECT_GE(winsAgainstRandom(plainRules(sourceFile("tests/bench/mirror.json")), kind, 20), 18) << idOf(kind);
    }
}

TEST(GeneralTactics, EveryLevelActsWhenTheRulesWillNotLetItStop) {
    const auto rules = plainRules(sourceFile("tests/bench/mirror.json"), Variant::AllMustAct);
    for (const Seats& seats : {Seats{Easy, Hold}, Seats{Rush, Normal}, Seats{Hard, PlayerKind::Random}}) {
        EXPECT_NE(playedInGeneral(rules, seats).state().result->ending, Ending::Resigned);
    }
}

TEST(GeneralTactics, AGoEndsEvenIfUnitsMayMoveForEver) {
    // The easy player always misjudges some place as better than its own.
    const auto rules =
        plainRules(scenarioText({red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}})}, {}, R"("turns": 1)"),
                   Variant::EndlessMoves);
    const Game game = playedInGeneral(rules, {Easy, Easy});
    EXPECT_TRUE(game.state().result);
    EXPECT_GT(std::ranges::count(game.events(), Happening::Moved, &Event::what), 2);
}

TEST(GeneralTactics, TakeAnObjectiveAndSayWhy) {
    const Game game = playedInGeneral(
        plainRules(scenarioText({red("a", "rifle", {{50, 70}}), blue("idle", "anti-tank-gun", {{3, 3}})}, {},
                                attacking({50, 50}, 5))),
        {Normal, Hold});
    EXPECT_EQ(game.state().holders[0], Side::Red);
    EXPECT_EQ(std::ranges::count_if(game.events(),
                                    [](const Event& event) { return event.reason.starts_with("To take Farm"); }),
              1);
}

TEST(GeneralTactics, FireWhereItFinishesAUnitAndGiveTheTrueOdds) {
    const auto rules =
        plainRules(scenarioText({red("a", "mg", {{50, 50}}), blue("fresh", "truck", {{47, 43}}, R"("strength": 4)"),
                                 blue("weak", "truck", {{53, 43}}, R"("strength": 4)")},
                                {}, attacking({50, 50}, 6)));
    State state = Game(rules, 1).state();
    state.units[2].strength = 2;
    const ai::Choice choice = generalChoice(Game(rules, 1, DiceSource::Manual, {}, state));
    EXPECT_TRUE(choice.command == (Command{Verb::Fire, 0, 2}));
    EXPECT_EQ(choice.reason, "The best target for MG a: its chance of a hit is 88%");
}

TEST(GeneralTactics, UseWhatElseTheRulesOffer) {
    const Battle overrun({red("t", "tank", {{50, 50}}), blue("b", "rifle", {{50, 44}})});
    EXPECT_EQ(generalChoice(overrun.game).command.verb, Verb::Overrun);

    Battle card = Battle::exactly(
        scenarioText({red("a", "infantry", {{50, 50}}), blue("b", "infantry", {{50, 44}})}, {}, "", "macduff"));
    ASSERT_EQ(card.submit(Card{Side::Red}), ok);
    EXPECT_EQ(generalChoice(card.game).command.order, Order::Shoot);
}

TEST(GeneralTactics, PutPassengersDownAtTheirObjective) {
    const Game game = playedInGeneral(
        shippedRules(scenarioText({red("t", "truck", {{50, 80}}), red("a", "rifle", {}, R"("carriedBy": "t")"),
                                   blue("idle", "anti-tank-gun", {{3, 3}})},
                                  {}, attacking({50, 50}, 8))),
        {Normal, Hold});
    EXPECT_EQ(game.state().holders[0], Side::Red);
}

TEST(GeneralTactics, LeaveByAnExit) {
    const Game game = playedInGeneral(
        shippedRules(scenarioText(
            {red("a", "rifle", {{22.5, 79.5}}), blue("idle", "anti-tank-gun", {{95, 5}})}, {},
            R"("turns": 8, "exits": [{"name": "Road", "side": "red", "edge": "west", "from": 75, "to": 90, "points": 1}])")),
        {Normal, Hold});
    EXPECT_EQ(game.state().units[0].place, Place::Exited);
}

TEST(GeneralTactics, FindARangeThatOnlyTheRulesKnow) {
    const Game game(plainRules(scenarioText({red("a", "mg", {{50, 90}}), blue("b", "rifle", {{50, 10}})})), 1);
    const ai::Attacks attacks = probedAttacks(game.rules(), game.state(), 0, 1);
    ASSERT_EQ(attacks.size(), 1);
    EXPECT_NEAR(attacks[0].most, PlainRules::range, 0.1);
    EXPECT_NEAR(4 * attacks[0].toll[0], 3 * PlainRules::hits.chance(), 1e-6);
}

TEST(GeneralTactics, TheirExpectedLossesAgreeWithTheExactOdds) {
    const Battle battle(
        {red("a", "mg", {{50, 50}}), blue("open", "rifle", {{55, 50}}), blue("covered", "rifle", {{50, 43.8}})},
        {box("woods", {40, 30}, {60, 44})});
    const ai::Attacks attacks = probedAttacks(battle.game.rules(), battle.game.state(), 0, battle.id("open"));
    ASSERT_EQ(attacks.size(), 2);
    EXPECT_NEAR(4 * attacks[0].toll[0], mean(battle.odds("a", "open")), 1e-6);
    EXPECT_NEAR(4 * attacks[0].toll[1], mean(battle.odds("a", "covered")), 1e-6);
    EXPECT_EQ(attacks[1].means, ai::Attack::Means::Melee);
}

} // namespace sandtable::test
