#include "ai/match.h"
#include "design/form.h"
#include "game/narrative.h"
#include "game/summary.h"
#include "io/problems.h"
#include "io/saved_game.h"
#include "rules/registry.h"
#include "stress/random_play.h"
#include "support/battle.h"
#include "support/story_check.h"

namespace sandtable::test {

namespace {
std::string nursery() { return sourceFile("tests/toy/nursery-floor.json"); }

std::string duel(std::string_view more = "") {
    return scenarioText({red("a", "soldiers", {{10, 10}}), blue("b", "soldiers", {{10, 16}})}, {}, more, "toy");
}

design::Entry entryOf(const design::Form& form, std::string_view key) {
    return form.at(std::ranges::find(form, key, &design::Entry::key) - form.begin());
}
} // namespace

TEST(Toy, PlaysByItsOwnClausesAndInItsOwnWords) {
    Battle battle = Battle::exactly(duel());
    EXPECT_EQ(battle.fire("b", "a"), "X1");
    EXPECT_EQ(battle.shoot("a", "b", {5, 6, 4, 1}), 2);
    EXPECT_EQ(narrate(battle.game.scenario(), battle.game.events().back()).text, "Soldiers b lost 2 soldiers");
    EXPECT_EQ(battle.move("a", {{10, 11}}), "X2");
}

TEST(Toy, ItsOptionsAndNumbersAreReadWithinTheirBounds) {
    Battle battle =
        Battle::exactly(duel(R"("options": {"steadyAim": true}, "unitTypes": {"soldiers": {"marksmen": 3}})"));
    EXPECT_EQ(battle.fire("a", "b"), ok);
    EXPECT_EQ(battle.pending().dice, 7);

    expectProblem(duel(R"("numbers": {"roadBonus": 13})"), "numbers.roadBonus", "from 0 to 12");
    expectProblem(duel(R"("unitTypes": {"soldiers": {"marksmen": 4}})"), "unitTypes.soldiers.marksmen", "from 0 to 3");
    expectProblem(duel(R"("numbers": {"mountingGap": 1})"), "numbers", "mountingGap");
    expectProblem(duel(R"("options": {"overrun": true})"), "options", "overrun");
}

TEST(Toy, RandomPlayEndsAndEverySaveOpensAsTheSameGame) {
    for (const std::string& text : {nursery(), inFog(nursery())}) {
        Game game = gameFrom(text, DiceSource::Seeded, 3);
        while (!game.state().result) {
            stress::step(game);
            stress::checkInvariants(game.situation());
            stress::checkRecord(game);
        }
        EXPECT_GT(std::ranges::count(game.events(), Happening::Fired, &Event::what), 0);
    }
}

TEST(Toy, ItsStoryIsTrue) {
    FactCounts checked;
    for (int seed = 1; seed <= 6; ++seed) {
        Game game = gameFrom(seed % 2 == 0 ? nursery() : inFog(nursery()), DiceSource::Seeded, seed);
        stress::playOut(game);
        expectTrueStory(game, {}, checked);
    }
    EXPECT_GT(checked["fire"], 0);
    EXPECT_GT(checked["unit of the day"], 0);
}

TEST(Toy, AStoredStepIsCheckedAgainstItsDeclaration) {
    Battle battle = Battle::exactly(duel());
    ASSERT_EQ(battle.fire("a", "b"), ok);
    const std::string save = savedText(battle.game);
    expectProblem(replaced(save, R"("step":"shoot")", R"("step":"fire")"), "state.agenda[3]", "another rule set");
    expectProblem(replaced(save, R"("target":"b","count")", R"("target":null,"count")"), "state.agenda[3]", "lacks");
}

TEST(Toy, EveryLevelPlaysItAndNormalBeatsRandom) {
    for (const std::string& text : {nursery(), inFog(nursery())}) {
        const Game start = gameFrom(text, DiceSource::Seeded);
        const auto play = [&](PlayerKind red, PlayerKind blue, int games) {
            return ai::playMatch(start, {.players = {red, blue}, .games = games, .seed = 1, .threads = 1});
        };
        EXPECT_GE(play(PlayerKind::Normal, PlayerKind::Random, 20).wins.red, 17);
        EXPECT_GE(play(PlayerKind::Random, PlayerKind::Normal, 20).wins.blue, 17);
        for (std::size_t level = 0; level < idsOf<PlayerKind>.size(); ++level) {
            if (const auto kind = static_cast<PlayerKind>(level); kind != PlayerKind::Expert) {
                EXPECT_EQ(play(kind, PlayerKind::Normal, 2).games, 2);
            }
        }
    }
}

TEST(Toy, TheExpertLooksAheadUnderRulesThatItHasNeverSeen) {
    Json scenario = Json::parse(nursery());
    scenario["turns"] = 2;
    const Game start = gameFrom(scenario.dump(), DiceSource::Seeded);
    EXPECT_EQ(ai::playMatch(start, {.players = {PlayerKind::Expert, PlayerKind::Hold}, .games = 1, .seed = 1}).games,
              1);
}

TEST(Toy, ThePackHasItsProseAndWhateverTheProseLeavesOut) {
    const Game game = gameFrom(duel(R"("options": {"steadyAim": true}, "numbers": {"coverLetsThrough": [1, 6]})"));
    const std::vector<std::pair<std::string, std::string>> expected{
        {"A go (X1, X2)", "Red goes first. Each unit moves or shoots."},
        {"Shooting (X3)", "Roll a die for each soldier. In cover, only 1 or 6 hits."},
        {"Extra by road (X2)", "2″."},
        {"Steady aim (X4)", "Marksmen add a die each."}};
    EXPECT_EQ(rulesInBrief(game.scenario().rules), expected);
    EXPECT_EQ(unitTypeRows(game.scenario()), (Rows{{"Unit", "Move", "Weapons"}, {"Soldiers", "6″", "popguns 9″"}}));
}

TEST(Toy, TheDesignerOffersItAndItsForms) {
    EXPECT_EQ(design::ruleSetChoices().back().label, "Toy soldiers");
    design::Draft draft = design::Draft::open(Json::parse(sourceFile("scenarios/hooks-farm.json"))).value();
    ASSERT_TRUE(draft.edit([&](Json& scenario) { design::fill(scenario, draft, "/rules", "toy"); }));
    EXPECT_EQ(draft.json()["units"][0]["type"], "soldiers");

    const design::Form numbers = design::houseRuleForm(draft, "numbers");
    ASSERT_EQ(numbers.size(), 3) << "its own two, and the break point that all have";
    EXPECT_EQ(numbers[0].kind, design::Entry::Kind::SomeOf);
    EXPECT_EQ(numbers[1].label, "Extra by road");
    EXPECT_EQ(numbers[1].origin, "H");
    EXPECT_EQ(entryOf(design::houseRuleForm(draft, "unitTypes/soldiers"), "/unitTypes/soldiers/marksmen").value, 1);
    EXPECT_EQ(entryOf(design::battleForm(draft), "/options/steadyAim").label, "Steady aim");
}

TEST(Toy, ItsIdCannotBeTakenTwice) { EXPECT_THROW(addProcedure({.id = "toy"}), std::invalid_argument); }

} // namespace sandtable::test
