// The expert's look ahead, the estimate of who will win, and the debrief.
#include "ai/skirmish.h"

#include "ai/foresight/chance_net.h"
#include "ai/foresight/debrief_words.h"
#include "ai/foresight/guess.h"
#include "ai/foresight/playout.h"
#include "game/replay.h"
#include "io/json_text.h"
#include "io/saved_game.h"

#include <nlohmann/json.hpp>

namespace sandtable::test {
namespace {

const Parts twoRifles{red("a", "rifle", {{48, 60}}), red("b", "rifle", {{52, 60}})};

std::string smallBattle(Parts units, const Parts& terrain = {}, int turns = 3) {
    units.insert(units.end(), twoRifles.begin(), twoRifles.end());
    return scenarioText(units, terrain, attacking({50, 48}, turns));
}

/// The game at red's first order.
Game atRedsFirstOrder(const std::string& text) {
    Game game = gameFrom(text);
    EXPECT_TRUE(game.submit(Dice{6}));
    EXPECT_TRUE(game.submit(Dice{1}));
    return game;
}

class LookingAhead : public testing::TestWithParam<PlayerKind> {};
INSTANTIATE_TEST_SUITE_P(Levels, LookingAhead, testing::Values(PlayerKind::Hard, PlayerKind::Expert),
                         [](const auto& level) { return std::string(idOf(level.param)); });

TEST_P(LookingAhead, PlaysTheSameGameEveryTimeAndGoesOnExactlyFromASave) {
    const std::string goes = smallBattle({blue("x", "rifle", {{50, 46}}), blue("y", "rifle", {{55, 42}})});
    Json cards = Json::parse(goes);
    cards["options"]["sequence"] = "cards";
    for (const std::string& text : {goes, cards.dump()}) {
        const Skirmish first(text, GetParam(), PlayerKind::Normal, 3);
        EXPECT_EQ(first.game.inputs(), Skirmish(text, GetParam(), PlayerKind::Normal, 3).game.inputs());
        for (const std::size_t thirds : {1, 2}) {
            const Game part = Replay(first.game).branchAfter(first.game.inputs().size() * thirds / 3, 3);
            Game resumed = readGame(savedText(part)).value().game;
            const ai::PlayerFactory factory(resumed.sharedRules());
            ai::Players players(factory, {GetParam(), PlayerKind::Normal}, 3);
            players.recall(resumed);
            players.playOn(resumed);
            EXPECT_EQ(resumed.inputs(), first.game.inputs());
        }
    }
}

TEST_P(LookingAhead, ChoosesTheSameWhereverTheHiddenEnemyReallyIs) {
    Game game = atRedsFirstOrder(inFog(smallBattle({blue("x", "tank", {{50, 30}})})));
    const ai::PlayerFactory factory(game.sharedRules());
    const auto choiceOnceItHasGoneTo = [&](Point at) {
        State state = game.state();
        state.units[0].at = at;
        const View view(game.sharedRules(), state, Side::Red);
        EXPECT_EQ(view.state().units[0].place, Place::Hidden);
        return factory.player(GetParam(), Side::Red, 5)->decide(view);
    };
    const ai::Choice near = choiceOnceItHasGoneTo({50, 44});
    const ai::Choice far = choiceOnceItHasGoneTo({5, 5});
    EXPECT_EQ(near.command, far.command);
    EXPECT_EQ(near.scheme, far.scheme);
}

TEST(Hard, FightsSomeGoesInAnUnusualMannerAndNormalNone) {
    const Game game = Skirmish(sourceFile("scenarios/two-bridges.json"), PlayerKind::Hard, PlayerKind::Normal).game;
    const auto isUnusual = [](const auto& noted) { return noted.second.manner != 0; };
    EXPECT_TRUE(std::ranges::any_of(game.schemes(Side::Red), isUnusual));
    EXPECT_TRUE(std::ranges::none_of(game.schemes(Side::Blue), isUnusual));
}

TEST(ImaginedDice, OfAnOddSeedAreThoseOfTheSeedBeforeUpsideDown) {
    const Game start = gameFrom(smallBattle({blue("x", "rifle", {{50, 46}})}));
    for (std::uint64_t seed = 0; seed < 40; seed += 2) {
        State even = start.state();
        State odd = start.state();
        ai::ImaginedDice(seed).rollOn(start.rules(), even);
        ai::ImaginedDice(seed + 1).rollOn(start.rules(), odd);
        EXPECT_NE(even.first, odd.first) << seed;
    }
}

TEST(Expert, ImaginesOtherDiceThanTheGameWillRoll) {
    // It is given the game's seed, and draws the seeds of its imagined games from its own chances.
    constexpr int games = 300;
    const Game start = gameFrom(smallBattle({blue("x", "rifle", {{50, 46}})}));
    int same = 0;
    for (int seed = 1; seed <= games; ++seed) {
        Game real(start.sharedRules(), seed);
        State imagined = start.state();
        sandtable::Random own = ai::chancesOf(Side::Red, seed, 1);
        ai::ImaginedDice(own.next()).rollOn(start.rules(), imagined);
        real.rollOn();
        same += imagined.first == real.state().first ? 1 : 0;
    }
    EXPECT_NEAR(same, games / 2.0, 35);
}

TEST(Expert, GuessesAtHiddenEnemiesOutOfItsSightAndInSeveralPlaces) {
    Game game(gameFrom(sourceFile("scenarios/blind-mans-wood.json")).sharedRules(), 2);
    const ai::PlayerFactory factory(game.sharedRules());
    ai::Players players(factory, {PlayerKind::Normal, PlayerKind::Normal}, 2);
    while ((game.state().turn < 2 || game.pending().side != Side::Red || game.pending().isChance()) &&
           players.playOne(game)) {
        game.rollOn();
    }
    const View view(game, Side::Red);
    ASSERT_GT(std::ranges::count(view.state().units, Place::Hidden, &UnitState::place), 3);
    sandtable::Random random(1);
    const State one = ai::guessAtTheTruth(factory.study(), view, Side::Red, random);
    const State other = ai::guessAtTheTruth(factory.study(), view, Side::Red, random);
    EXPECT_NE(one.units, other.units);
    for (const UnitId id : view.situation().unitIds()) {
        EXPECT_NE(one.units[id].place, Place::Hidden);
        if (view.state().units[id].place == Place::Hidden) {
            EXPECT_FALSE(one.sightings[id].inSight) << view.situation().name(id);
        } else {
            EXPECT_EQ(one.units[id], view.state().units[id]);
        }
    }
}

double redChanceIn(const std::string& text) {
    const Game game = atRedsFirstOrder(text);
    const ai::PlayerFactory factory(game.sharedRules());
    return ai::ChanceEstimator(factory.study(), factory.tactics()).redChance(game.state());
}

TEST(Chances, RiseWithTheOddsAndFallWhenTheObjectiveIsOutOfReach) {
    const double even =
        redChanceIn(smallBattle({blue("x", "rifle", {{48, 44}}), blue("y", "rifle", {{52, 44}})}, {}, 8));
    EXPECT_NEAR(even, 0.5, 0.25);
    EXPECT_GT(redChanceIn(smallBattle({blue("x", "rifle", {{48, 44}}, R"("strength": 1)")}, {}, 8)), 0.8);
    EXPECT_LT(redChanceIn(smallBattle({blue("x", "rifle", {{48, 44}}), blue("y", "rifle", {{52, 44}})}, {}, 1)),
              even - 0.1);
}

TEST(Chances, FavourNeitherColour) {
    const Game game = atRedsFirstOrder(smallBattle({blue("x", "mg", {{48, 44}})}, {}, 8));
    const ai::PlayerFactory factory(game.sharedRules());
    ai::Signs signs = ai::ChanceEstimator(factory.study(), factory.tactics()).signsIn(game.state());
    const double red = ai::fittedChanceNet().redChance(signs);
    std::swap(signs.sides.red, signs.sides.blue);
    EXPECT_GT(std::abs(red - 0.5), 0.01);
    EXPECT_NEAR(ai::fittedChanceNet().redChance(signs), 1 - red, 1e-6);
}

TEST(Chances, FavourTheSideThatStrikesFirst) {
    const Game start =
        gameFrom(scenarioText({red("a", "mg", {{50, 55}}), blue("x", "mg", {{50, 48}})}, {}, attacking({50, 20}, 8)));
    const ai::PlayerFactory factory(start.sharedRules());
    const auto chanceAfter = [&](int redDie, int blueDie) {
        Game game = start;
        EXPECT_TRUE(game.submit(Dice{redDie}));
        EXPECT_TRUE(game.submit(Dice{blueDie}));
        return ai::ChanceEstimator(factory.study(), factory.tactics()).redChance(game.state());
    };
    EXPECT_GT(chanceAfter(6, 1), chanceAfter(1, 6) + 0.15);
}

TEST(Chances, RunFromTheFirstGoToTheResultAndAreKeptBackWhileTheFogHidesAnything) {
    const std::string text = sourceFile("scenarios/two-bridges.json");
    const Game game = Skirmish(text, PlayerKind::Normal, PlayerKind::Normal).game;
    const std::vector<ai::ChancePoint> chances = ai::chancesThrough(ai::PlayerFactory(game.sharedRules()), game);
    EXPECT_GE(std::ssize(chances), 2 * game.state().turn);
    EXPECT_TRUE(std::ranges::is_sorted(chances, {}, &ai::ChancePoint::time));
    EXPECT_EQ(chances.front().time, 0);
    EXPECT_EQ(chances.back().red, game.state().result.value().winner == Side::Red ? 1 : 0);
    EXPECT_TRUE(ai::mayShowChances(gameFrom(text)));
    EXPECT_FALSE(ai::mayShowChances(gameFrom(inFog(text))));
}

TEST(Debrief, AShotThatWasNotTakenIsAPoorChoiceAndTheShotIsTheBetterMove) {
    const Battle battle = lostForWantOfAShot();
    ASSERT_EQ(battle.winner(), "blue");
    const std::vector<ai::KeyMoment> moments =
        ai::momentsThatMattered(ai::PlayerFactory(battle.game.sharedRules()), battle.game);
    ASSERT_FALSE(moments.empty());
    ASSERT_TRUE(moments[0].better);
    EXPECT_FALSE(moments[0].wasLuck());
    EXPECT_EQ(moments[0].better.value().choice.command.verb, Verb::Fire);
    EXPECT_EQ(ai::inWords(battle.game.rules(), moments[0]).title, "Turn 1: a poor choice by Red");
    const std::string account = ai::inWords(battle.game.rules(), moments[0]).account;
    EXPECT_TRUE(account.starts_with("The Red side did nothing.")) << account;
    EXPECT_TRUE(account.ends_with("the dice had no part in it.")) << account;
}

TEST(Debrief, ABetterMoveSaysWhereItEndsAndAFallWithNoneSaysSo) {
    const Game game = gameFrom(sourceFile("scenarios/mill-on-the-squares.json"));
    ai::KeyMoment moment{.turn = 1,
                         .before = game.state(),
                         .after = game.state(),
                         .chanceBefore = 0.8,
                         .chanceExpected = 0.52,
                         .chanceAfter = 0.5};
    EXPECT_TRUE(ai::inWords(game.rules(), moment).account.ends_with("left worse placed."));
    moment.searched = true;
    EXPECT_TRUE(ai::inWords(game.rules(), moment).account.ends_with("no one better move was found."));
    const Command move{.verb = Verb::Move, .unit = game.scenario().findUnit("t"), .path = {{16.5, 13.5}}};
    moment.better = {.choice = {move, "To take Mill"}, .asPlayed = 0.5, .instead = 0.62};
    EXPECT_EQ(ai::inWords(game.rules(), moment).advice,
              "Better: Sherman: move to the Mill. To take Mill. Played on as the computer would, that wins about 12 "
              "more games in 100.");
}

TEST(Debrief, TheBestShotMissingIsBadLuck) {
    Battle battle = Battle::exactly(
        scenarioText({red("a", "mg", {{50, 55}}, R"("frozen": true)"), blue("x", "mg", {{50, 50}}, R"("strength": 1)")},
                     {}, attacking({50, 50}, 1)));
    battle.roll({6});
    battle.roll({1});
    ASSERT_EQ(battle.fire("a", "x"), ok);
    battle.roll(Dice(battle.pending().dice, 1));
    battle.end();
    battle.end();
    const std::vector<ai::KeyMoment> moments =
        ai::momentsThatMattered(ai::PlayerFactory(battle.game.sharedRules()), battle.game);
    ASSERT_FALSE(moments.empty());
    EXPECT_TRUE(moments[0].wasLuck()) << moments[0].luck() << " against " << moments[0].choice();
    EXPECT_LT(moments[0].luck(), -0.3);
}

TEST(Debrief, AWholeGameHasUpToThreeMomentsInOrderAndEachBetterMoveIsLegal) {
    for (const char* file : {"scenarios/mill-on-the-squares.json", "scenarios/the-redoubt.json"}) {
        Game game = Skirmish(sourceFile(file), PlayerKind::Rush, PlayerKind::Normal).game;
        game.seat(Side::Blue, PlayerKind::Normal);
        const std::vector<ai::KeyMoment> moments = ai::momentsThatMattered(ai::PlayerFactory(game.sharedRules()), game);
        EXPECT_TRUE(moments.size() >= 2 && moments.size() <= 3) << file;
        EXPECT_TRUE(std::ranges::is_sorted(moments, {}, &ai::KeyMoment::begin));
        for (const ai::KeyMoment& moment : moments) {
            if (moment.better) {
                EXPECT_EQ(moment.side, Side::Red);
                EXPECT_TRUE(Replay(game).branchAfter(moment.better->inputs, 1).submit(moment.better->choice.command));
            }
        }
    }
}

} // namespace
} // namespace sandtable::test
