#include "ai/skirmish.h"

#include "core/speech.h"
#include "core/words.h"
#include "game/account.h"
#include "game/luck.h"
#include "game/narrative.h"
#include "game/summary.h"
#include "io/saved_game.h"

#include <fmt/format.h>

namespace sandtable::test {
namespace {

Command umpirePlaces(UnitId unit, Point at) { return {.verb = Verb::Umpire, .unit = unit, .at = at}; }
Command umpireSets(UnitId unit, int strength) { return {.verb = Verb::Umpire, .unit = unit, .strength = strength}; }

/// Random play, in which the umpire now and then moves a unit or changes its strength.
Game umpiredGame(const std::string& scenario) {
    Game game = gameFrom(scenario, DiceSource::Seeded, 3);
    const ai::PlayerFactory factory(game.sharedRules());
    const PerSide<std::unique_ptr<ai::Player>> players{factory.player(PlayerKind::Random, Side::Red, 1),
                                                       factory.player(PlayerKind::Rush, Side::Blue, 1)};
    Random random(9);
    for (game.rollOn(); !game.state().result; game.rollOn()) {
        const UnitId unit = random.below(static_cast<int>(game.state().units.size()));
        const Point at{random.between(0, game.scenario().width), random.between(0, game.scenario().height)};
        if (const int whim = random.below(12);
            whim >= 2 || !game.submit(whim == 0 ? umpirePlaces(unit, at) : umpireSets(unit, random.below(4)))) {
            const Verdict verdict =
                game.submit(players[game.pending().side]->decide(View(game, game.pending().side)).command);
            if (!verdict) {
                throw std::logic_error(verdict.error().message);
            }
        }
    }
    return game;
}

} // namespace

class Replays : public testing::TestWithParam<std::string> {};

TEST_P(Replays, GiveTheSavedStateAndBranchAnywhere) {
    const Game played = umpiredGame(sourceFile(GetParam()));
    const OpenedGame saved = readGame(savedText(played)).value();
    EXPECT_TRUE(saved.warnings.empty());
    const Replay replay(saved.game);
    EXPECT_TRUE(replay.stateAt(replay.last()) == played.state());
    EXPECT_EQ(std::ssize(replay.turnEnds()), played.state().turn + 1);
    for (const int moment : {0, replay.last() / 3, replay.last()}) {
        EXPECT_TRUE(replay.branchAt(moment, 77).state() == replay.stateAt(moment));
    }

    std::string story;
    for (const Chapter& chapter : accountOf(replay)) {
        story += fmt::format("{}", fmt::join(chapter.paragraphs, " "));
    }
    for (const Event& event : played.events()) {
        if (event.what == Happening::ObjectiveTaken && !event.supposed) {
            EXPECT_NE(story.find(event.subject), std::string::npos);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Shipped, Replays, testing::ValuesIn(shippedScenarios()), nameOfCase);

TEST(Replay, ShowsAMomentAsASideKnewIt) {
    Battle battle({red("a", "rifle", {{50, 60}}), blue("b", "rifle", {{50, 50}})}, {}, R"("options": {"fog": true})");
    ASSERT_EQ(battle.move("a", {{50, 66}}), ok);
    ASSERT_EQ(battle.submit(Command{Verb::Resign}), ok);
    const Replay replay(battle.game);
    const auto placeAt = [&](int moment, std::optional<Side> side) {
        return replay.viewAt(moment, side).state().units[0].place;
    };
    EXPECT_EQ(placeAt(replay.last() - 2, Side::Blue), Place::Table);
    EXPECT_EQ(placeAt(replay.last() - 1, Side::Blue), Place::Hidden);
    EXPECT_EQ(placeAt(replay.last() - 1, std::nullopt), Place::Table);
}

TEST(Replay, DoesNotCountASidesHiddenCommandsForTheOther) {
    Battle battle({red("a", "rifle", {{50, 90}}), red("c", "rifle", {{60, 90}}), blue("b", "rifle", {{50, 10}})}, {},
                  R"("options": {"fog": true})");
    Battle idle = battle;
    ASSERT_EQ(battle.move("a", {{50, 88}}), ok);
    ASSERT_EQ(battle.move("c", {{60, 88}}), ok);
    battle.end();
    idle.end();
    EXPECT_EQ(Replay(battle.game, Side::Blue).last(), Replay(idle.game, Side::Blue).last());
    EXPECT_EQ(Replay(battle.game).last(), Replay(idle.game).last() + 2);
}

TEST(V4_TheUmpire, MovesAnyUnitOrSetsItsStrengthAndTheLogSaysSo) {
    Battle battle({red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}})}, {box("water", {0, 40}, {20, 60})});
    ASSERT_EQ(battle.submit(umpirePlaces(1, {50, 85})), ok);
    EXPECT_EQ(narrate(battle.game.scenario(), battle.game.events().back()).text, "The umpire moved Rifle b");
    ASSERT_EQ(battle.submit(umpireSets(0, 2)), ok);
    EXPECT_EQ(battle.submit(umpireSets(0, 5)), "V4");
    EXPECT_NE(battle.submit(umpirePlaces(0, {10, 50})), ok);
    EXPECT_NE(battle.submit(umpirePlaces(0, {50, 85})), ok);
    EXPECT_FALSE(battle["a"].deeds.moved);
    ASSERT_EQ(battle.fire("a", "b"), ok);
    EXPECT_EQ(battle.pending().dice, 2);
}

TEST(V4_TheUmpire, TakesAUnitOffAtNoStrengthAndLeavesItsPassenger) {
    Battle battle({red("t", "truck", {{50, 90}}), red("p", "rifle", {}, R"("carriedBy": "t")")});
    ASSERT_EQ(battle.submit(umpireSets(0, 0)), ok);
    EXPECT_EQ(battle["t"].place, Place::Destroyed);
    EXPECT_EQ(battle["p"].place, Place::Table);
}

TEST(Notes, AreKeptInASavedGame) {
    Battle battle({red("a", "rifle", {{50, 90}})});
    battle.game.setNote(1, "<b>Привет</b> & \"so\"\non");
    EXPECT_EQ(readGame(savedText(battle.game)).value().game.notes(), battle.game.notes());
}

TEST(Fault_TheDiceSeemToFavourTheComputer, EachSidesRollsAreSetAgainstExpectation) {
    Battle battle({red("a", "rifle", {{50, 55}}), blue("b", "rifle", {{50, 50}}, R"("strength": 6)")});
    battle.shoot("a", "b", {4, 6, 6, 4});
    const Luck luck = luckOf(battle.game.events(), Side::Red);
    EXPECT_EQ(luck.total.scored, 4);
    EXPECT_NEAR(luck.total.expected, 4.0 / 3, 1e-9);
    EXPECT_EQ(luck.verdict(), "Very lucky");
    EXPECT_EQ(luckOf(battle.game.events(), Side::Blue).total.tries, 0);
    EXPECT_NEAR(flukesIn(battle.game.events(), 5).at(0).chance, 1.0 / 81, 1e-9);
}

TEST(Account, SumsUpTheFireOnAUnit) {
    Battle battle({red("a", "rifle", {{48, 55}}), red("c", "rifle", {{52, 55}}), blue("b", "rifle", {{50, 50}})});
    battle.shoot("a", "b", {4, 6, 1, 1});
    battle.shoot("c", "b", {4, 6, 1, 1});
    const Chapter chapter = accountOf(Replay(battle.game)).at(0);
    EXPECT_EQ(chapter.headline, "The end of Rifle b");
    EXPECT_EQ(chapter.paragraphs, std::vector<std::string>{"Fire from Rifle a and Rifle c destroyed Rifle b in I9."});
}

TEST(Summary, GivesTheScenariosOwnFiguresAndOptions) {
    const Battle battle(
        {red("a", "rifle", {{50, 55}})}, {box("woods", {10, 20}, {30, 26})},
        R"("options": {"savingRolls": true, "recovery": false}, "unitTypes": {"rifle": {"move": 7}}, "numbers": {"spotting": 15})");
    std::string text;
    for (const auto& [name, step] : rulesInBrief(battle.game.scenario().rules)) {
        text += name + step;
    }
    EXPECT_NE(text.find("beyond 15″"), std::string::npos);
    EXPECT_NE(text.find("Saving"), std::string::npos);
    EXPECT_EQ(text.find("Recovery"), std::string::npos);
    EXPECT_EQ(unitTypeRows(battle.game.scenario()).at(1).at(1), "7″");
    EXPECT_EQ(featureRows(battle.game.scenario()).at(1),
              (std::vector<std::string>{"1", "Woods", "20″ × 6″", "Centre (20″, 23″)"}));
}

TEST(Words, CentimetresStillTellALengthFromItsLimit) {
    showCentimetres(true);
    const std::string text = measuredAgainst(12.001, 12) + " " + inches(12);
    showCentimetres(false);
    EXPECT_EQ(text, "30.483\u00a0cm 30.48\u00a0cm");
}

TEST(Words, GoThroughATranslatorAndSurviveABadOne) {
    Battle battle({red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}})});
    const auto refusalWith = [&](const std::string& ending) {
        setTranslator([ending](const char* phrase) { return phrase + ending; });
        battle.fire("a", "b");
        setTranslator({});
        return battle.message;
    };
    EXPECT_TRUE(refusalWith("¡").ends_with("¡"));
    EXPECT_EQ(refusalWith("{9"), refusalWith(""));
}

TEST(Library, UsesEveryUnitTypeTerrainTypeAndKindOfVictory) {
    std::map<std::string, bool> used;
    for (const std::string& file : shippedScenarios()) {
        const Game game = gameFrom(sourceFile(file));
        const Scenario& scenario = game.scenario();
        const RuleTable& rules = scenario.rules;
        for (int type = 0; type < std::ssize(rules.unitTypes); ++type) {
            used[std::string(idOf(rules.procedure)) + rules.unitTypes[type].id] |=
                std::ranges::count(scenario.units, type, &Unit::type) > 0;
        }
        for (int type = 0; type < std::ssize(rules.terrainTypes); ++type) {
            used[rules.terrainTypes[type].id] |= std::ranges::count(scenario.terrain, type, &Feature::type) > 0;
        }
        used["at the end"] |= std::ranges::count(scenario.objectives, false, &Objective::eachTurn) > 0;
        used["each turn"] |= std::ranges::any_of(scenario.objectives, &Objective::eachTurn);
        used["exits"] |= !scenario.exits.empty();
        used["kills"] |= scenario.sides.red.pointsPerKill + scenario.sides.blue.pointsPerKill > 0;
    }
    EXPECT_GE(shippedScenarios().size(), 12);
    for (const auto& [what, isUsed] : used) {
        EXPECT_TRUE(isUsed) << what;
    }
}

} // namespace sandtable::test
