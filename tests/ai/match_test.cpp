#include "ai/skirmish.h"

#include "io/protocol.h"
#include "io/saved_game.h"

namespace sandtable::test {

using enum PlayerKind;

class Fault_TheComputerHangs : public testing::TestWithParam<std::string> {};

TEST_P(Fault_TheComputerHangs, EverySeededGameEndsWithNoRefusedCommand) {
    for (const std::string& text : {sourceFile(GetParam()), inFog(sourceFile(GetParam()))}) {
        const Game start = gameFrom(text);
        const ai::PlayerFactory factory(start.sharedRules());
        std::uint64_t seed = 0;
        for (const Seats& seats : {Seats{Hard, Easy}, Seats{Normal, Rush}, Seats{Hold, Hard}, Seats{Easy, Normal}}) {
            Game game(start.sharedRules(), ++seed);
            ai::Players(factory, seats, seed).playOn(game);
            ASSERT_TRUE(game.state().result);
            EXPECT_NE(game.state().result->ending, Ending::Resigned);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Scenarios, Fault_TheComputerHangs, testing::ValuesIn(shippedScenarios()), nameOfCase);

TEST(Match, DependsOnTheSeedAndNeverOnTheThreads) {
    const Game start = gameFrom(sourceFile("tests/bench/mirror.json"));
    const auto play = [&](std::uint64_t seed, int threads) {
        return ai::playMatch(start, {{Easy, Normal}, 16, seed, threads});
    };
    const ai::MatchResult alone = play(1, 1);
    const ai::MatchResult together = play(1, 4);
    EXPECT_EQ(alone.games, 16);
    EXPECT_TRUE(alone.wins == together.wins && alone.turns == together.turns && alone.units == together.units &&
                alone.held == together.held);
    EXPECT_FALSE(alone.units == play(2, 4).units);
}

TEST(Match, CreditsEveryLossToAnEnemy) {
    for (const char* path : {"scenarios/road-to-kef-gap.json", "scenarios/brakspruit-drift.json"}) {
        const Game start = gameFrom(sourceFile(path));
        const ai::MatchResult result = ai::playMatch(start, {{Rush, Normal}, 6, 1, 1});
        PerSide<ai::MatchResult::UnitTally> sums;
        for (std::size_t id = 0; id < result.units.size(); ++id) {
            const Side side = start.scenario().units[id].side;
            sums[side].destroyed += result.units[id].destroyed;
            sums[side].strengthLost += result.units[id].strengthLost;
            sums[enemyOf(side)].kills += result.units[id].kills;
            sums[enemyOf(side)].strengthTaken += result.units[id].strengthTaken;
        }
        for (const Side side : bothSides) {
            EXPECT_GT(sums[side].strengthLost, 0);
            EXPECT_EQ(sums[side].destroyed, sums[side].kills);
            EXPECT_EQ(sums[side].strengthLost, sums[side].strengthTaken);
        }
    }
}

TEST(Match, StopsWhenAskedTo) {
    const ai::MatchResult result = ai::playMatch(gameFrom(sourceFile("tests/bench/mirror.json")),
                                                 {{Rush, Hold}, 1000, 1, 1}, [](int finished) { return finished < 3; });
    EXPECT_EQ(result.games, 3);
}

TEST(Match, GivesWilsonsInterval) {
    EXPECT_NEAR(ai::confidenceInterval(50, 100).first, 0.4038, 1e-4);
    EXPECT_NEAR(ai::confidenceInterval(0, 20).second, 0.1611, 1e-4);
    EXPECT_NEAR(ai::confidenceInterval(20, 20).second, 1, 1e-12);
}

TEST(Match, TheLevelsAreInOrderAndBeatTheScriptedPlayers) {
    const Game start = gameFrom(sourceFile("tests/bench/mirror.json"));
    for (const auto& [better, worse, games] : {std::tuple(Hard, Rush, 12), {Hard, Hold, 12}, {Normal, Easy, 40}}) {
        const ai::MatchResult result = ai::playMatch(start, {{better, worse}, games, 1, 1});
        EXPECT_GT(result.wins.red, 1.5 * result.wins.blue) << idOf(better) << " against " << idOf(worse);
    }
}

TEST(ComputerPlayers, AndTheirReasonsAreKeptInASavedGame) {
    Skirmish skirmish(sourceFile("tests/bench/mirror.json"), Normal, Easy);
    skirmish.game.seat(Side::Blue, Easy);
    const Game loaded = gameFrom(savedText(skirmish.game));
    EXPECT_TRUE(loaded.seats() == skirmish.game.seats());
    EXPECT_TRUE(std::ranges::equal(loaded.events(), skirmish.game.events(), {}, &Event::reason, &Event::reason));
    for (const Event& event : loaded.events()) {
        const bool chosen =
            event.what == Happening::Moved || event.what == Happening::Fired || event.what == Happening::Overran;
        EXPECT_TRUE(!chosen || !event.reason.empty());
    }
}

TEST(ComputerPlayers, CommandsCannotBeUndone) {
    Battle battle({red("a", "rifle", {{50, 50}})});
    ASSERT_TRUE(battle.game.submit(Command{.verb = Verb::Move, .unit = 0, .path = {{50, 48}}}, "To be elsewhere"));
    EXPECT_FALSE(battle.game.canUndo());
}

TEST(ComputerPlayers, KeepTheirReasonsToThemselvesUnderFog) {
    Game game = gameFrom(inFog(sourceFile("tests/bench/mirror.json")), DiceSource::Seeded);
    const ai::PlayerFactory factory(game.sharedRules());
    game.seat(Side::Blue, Normal);
    ai::Players players(factory, game.seats(), 1);
    Protocol protocol(game, [&](Game& played) { players.playOn(played); });
    std::string heard;
    for (std::string line = protocol.opening(); !game.state().result; line = protocol.answer(R"({"do": "end"})")) {
        heard += line;
    }
    EXPECT_NE(heard.find(R"("unit":"b)"), std::string::npos);
    EXPECT_EQ(heard.find(R"("why")"), std::string::npos);
}

} // namespace sandtable::test
