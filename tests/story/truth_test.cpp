// Every fact of a story, over many kinds of game, against the record.
#include "ai/generator/generator.h"
#include "ai/match.h"
#include "io/rule_table_reader.h"
#include "stress/random_play.h"
#include "support/battle.h"
#include "support/story_check.h"

#include <nlohmann/json.hpp>

namespace sandtable::test {

namespace {
/// For a longer search by hand.
int storySeeds() {
    const char* const asked = std::getenv("SANDTABLE_STORY_SEEDS");
    return asked == nullptr ? 1 : std::stoi(asked);
}

/// Checks the game as it goes on, as each side knows it, and then resumed, resigned and played out.
void expectTrueAtEachStage(Game game, const std::function<void(Game&)>& step, FactCounts& checked) {
    Random random(game.seed());
    const std::size_t pause = 20 + random.below(200);
    while (!game.state().result && (game.inputs().size() < pause || game.pending().isChance())) {
        step(game);
    }
    for (const Side side : bothSides) {
        expectTrueStory(game, side, checked);
    }
    if (Game resigned = game; resigned.submit(Command{Verb::Resign})) {
        expectTrueStory(resigned, {}, checked);
    }
    Game resumed(game.sharedRules(), game.seed(), DiceSource::Seeded, game.inputs(), game.state());
    while (!game.state().result) {
        step(game);
    }
    expectTrueStory(game, {}, checked);
    for (std::size_t i = resumed.inputs().size(); i < game.inputs().size(); ++i) {
        ASSERT_TRUE(resumed.submit(game.inputs()[i]));
    }
    expectTrueStory(resumed, {}, checked);
}

void expectTrueOfComputers(const std::string& text, int games, FactCounts& checked) {
    const Game start = gameFrom(text, DiceSource::Seeded);
    const ai::PlayerFactory factory(start.sharedRules());
    for (int seed = 1; seed <= games * storySeeds() && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(start.scenario().title + ", seed " + std::to_string(seed));
        ai::Players players(factory, {seed % 2 == 0 ? PlayerKind::Rush : PlayerKind::Normal, PlayerKind::Normal}, seed);
        expectTrueAtEachStage(
            Game(start.sharedRules(), seed), [&](Game& game) { players.playOne(game); }, checked);
    }
}

void expectEachTried(const FactCounts& checked, std::initializer_list<const char*> facts) {
    for (const char* fact : facts) {
        EXPECT_TRUE(checked.contains(fact) && checked.at(fact) > 0) << fact;
    }
}

/// Random play, with an umpire who now and then sets a unit's strength.
void stepWithUmpire(Game& game) {
    Random random(game.seed() + game.inputs().size());
    if (random.below(25) == 0) {
        const UnitId unit = random.below(static_cast<int>(game.scenario().units.size()));
        if (game.submit(Command{.verb = Verb::Umpire, .unit = unit, .strength = random.below(3)})) {
            return;
        }
    }
    stress::step(game);
}
} // namespace

TEST(StoryTruth, OfTheShippedBattlesBetweenComputers) {
    FactCounts checked;
    for (const std::string& file : shippedScenarios()) {
        // Few battles can be drawn.
        expectTrueOfComputers(sourceFile(file), file.ends_with("hooks-farm.json") ? 21 : 5, checked);
    }
    expectEachTried(checked, {"fire",
                              "melee",
                              "overrun",
                              "capture",
                              "arrival",
                              "escape",
                              "stopped charge",
                              "long shot",
                              "joined melee",
                              "charge",
                              "assault",
                              "against orders",
                              "retaking",
                              "first blood",
                              "first kill",
                              "revenge",
                              "tally",
                              "passenger",
                              "approach",
                              "fall",
                              "rout",
                              "thrust",
                              "close-up",
                              "turning point",
                              "turning on points",
                              "unit of the day",
                              "draw"});
}

TEST(StoryTruth, OfTheShippedBattlesUnderFog) {
    FactCounts checked;
    for (const std::string& file : shippedScenarios()) {
        expectTrueOfComputers(inFog(sourceFile(file)), 2, checked);
    }
    expectEachTried(checked, {"fire", "melee", "capture", "unseen fire"});
}

TEST(StoryTruth, OfGeneratedBattles) {
    FactCounts checked;
    for (const std::string_view rules : ruleSetIds()) {
        for (int seed = 1; seed <= 3 * storySeeds(); ++seed) {
            const std::string text = ai::generateScenario(rules, seed).dump();
            expectTrueAtEachStage(gameFrom(text, DiceSource::Seeded, seed), stress::step, checked);
        }
        expectTrueOfComputers(ai::generateScenario(rules, 7).dump(), 2, checked);
    }
    expectEachTried(checked, {"fire", "melee", "capture", "turning point"});
}

TEST(StoryTruth, OfBattlesUnderOtherSettings) {
    FactCounts checked;
    for (
        const char* set :
        {R"({"sequence": "cards", "onHit": "giveGround", "meleeRounds": "one", "overrunDice": true, "holding": "foot"})",
         R"({"sequence": "choice", "onHit": "pin", "defensiveFire": true, "doubtfulSight": true, "fog": true})",
         R"({"fireDice": "score", "onHit": "giveGround", "savingRolls": true, "holding": "stronger", "fog": true})"}) {
        SCOPED_TRACE(set);
        Json scenario = Json::parse(sourceFile("scenarios/saint-aubin-crossroads.json"));
        scenario["options"] = Json::parse(set);
        scenario["numbers"]["breakPoint"] = 0.6;
        expectTrueOfComputers(scenario.dump(), 4, checked);
    }
    expectEachTried(checked, {"gave ground", "pinned", "repulsed", "shot as it closed"});
}

TEST(StoryTruth, OfRandomPlayWithAnUmpire) {
    FactCounts checked;
    for (const std::string& file : shippedScenarios()) {
        for (int seed = 1; seed <= 2 * storySeeds() && !HasFailure(); ++seed) {
            SCOPED_TRACE(file + ", seed " + std::to_string(seed));
            const std::string text = seed % 2 == 0 ? inFog(sourceFile(file)) : sourceFile(file);
            expectTrueAtEachStage(gameFrom(text, DiceSource::Seeded, seed), stepWithUmpire, checked);
        }
    }
    expectEachTried(checked, {"fire", "ruling"});
}

TEST(StoryTruth, OfGamesWithNoFighting) {
    FactCounts checked;
    Game game =
        gameFrom(scenarioText({red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}})}), DiceSource::Seeded);
    expectTrueStory(game, {}, checked);
    for (game.rollOn(); !game.state().result; game.rollOn()) {
        ASSERT_TRUE(game.submit(Command{Verb::End}));
    }
    expectTrueStory(game, {}, checked);
    expectTrueStory(gameFrom(sourceFile("scenarios/road-to-kef-gap.json")), {}, checked);
    expectEachTried(checked, {"stillness", "draw"});
}

} // namespace sandtable::test
