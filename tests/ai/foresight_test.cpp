// The expert's look ahead, the estimate of who will win, and the debrief.
#include "ai/skirmish.h"

#include "ai/foresight/debrief_words.h"
#include "ai/foresight/guess.h"
#include "ai/foresight/playout.h"
#include "game/replay.h"
#include "io/saved_game.h"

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

TEST(Expert, PlaysTheSameGameEveryTimeAndGoesOnExactlyFromASave) {
    const std::string text = smallBattle({blue("x", "rifle", {{50, 46}})});
    const Skirmish first(text, PlayerKind::Expert, PlayerKind::Normal, 3);
    EXPECT_EQ(first.game.inputs(), Skirmish(text, PlayerKind::Expert, PlayerKind::Normal, 3).game.inputs());
    Game resumed = readGame(savedText(Replay(first.game).branchAfter(first.game.inputs().size() / 2, 3))).value().game;
    const ai::PlayerFactory factory(resumed.sharedRules());
    ai::Players players(factory, {PlayerKind::Expert, PlayerKind::Normal}, 3);
    players.recall(resumed);
    players.playOn(resumed);
    EXPECT_EQ(resumed.inputs(), first.game.inputs());
}

TEST(Expert, ChoosesTheSameWhereverTheHiddenEnemyReallyIs) {
    Game game = atRedsFirstOrder(inFog(smallBattle({blue("x", "tank", {{50, 30}})})));
    const ai::PlayerFactory factory(game.sharedRules());
    const auto choiceWithTheTankAt = [&](Point at) {
        State state = game.state();
        state.units[0].at = at;
        const View view(game.sharedRules(), state, Side::Red);
        EXPECT_EQ(view.state().units[0].place, Place::Hidden);
        return factory.player(PlayerKind::Expert, Side::Red, 5)->decide(view);
    };
    const ai::Choice near = choiceWithTheTankAt({50, 44});
    const ai::Choice far = choiceWithTheTankAt({5, 5});
    EXPECT_EQ(near.command, far.command);
    EXPECT_EQ(near.scheme, far.scheme);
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
    Game game(gameFrom(inFog(sourceFile("scenarios/bridge-at-olshanka.json"))).sharedRules(), 2);
    const ai::PlayerFactory factory(game.sharedRules());
    ai::Players players(factory, {PlayerKind::Normal, PlayerKind::Normal}, 2);
    while ((game.state().turn < 2 || game.pending().side != Side::Red || game.pending().isChance()) &&
           players.playOne(game)) {
        game.rollOn();
    }
    const View view(game, Side::Red);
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
