#include "campaign/small_war.h"

#include "campaign/trials.h"
#include "support/story_check.h"

namespace sandtable::test {

namespace {
/// Red has no hope of the objective, and walks into the guns if it tries.
Game hopeless(std::string_view more, std::string_view unitsMore, std::uint64_t seed) {
    Parts units{red("a", "rifle", {{48, 70}}, unitsMore), red("b", "rifle", {{52, 70}}, unitsMore)};
    for (int i = 0; i < 6; ++i) {
        units.push_back(blue("x" + std::to_string(i), "tank", {{40.0 + 4 * i, 30}}));
    }
    const std::string rest = R"("turns": 12, "objectives": [{"at": [50, 70]}, {"at": [50, 30]}, {"at": [40, 30]}],
        "sides": {"blue": {"pointsPerKill": 1}, "red": {"withdrawsBy": "south")";
    Game game = gameFrom(scenarioText(units, {}, rest + std::string(more) + "}}"), DiceSource::Seeded, seed);
    campaign::fightOut(game, ai::PlayerFactory(game.sharedRules()), {});
    return game;
}

bool gaveUp(const Game& game) { return game.state().result.value().ending == Ending::Resigned; }
} // namespace

TEST(K4_TheComputer, GivesUpAHopelessFieldOnlyIfItWillNeedItsUnitsAndHasAnotherChance) {
    int givenUp = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        givenUp += gaveUp(hopeless("", R"("needed": true)", seed)) ? 1 : 0;
        EXPECT_FALSE(gaveUp(hopeless("", "", seed)));
        EXPECT_FALSE(gaveUp(hopeless(R"(, "lastStand": true)", R"("needed": true)", seed)));
    }
    EXPECT_GE(givenUp, 4);
}

TEST(K4_TheComputer, TakesABatteredUnitOffByItsOwnEdgeUnderEachRuleSet) {
    for (const auto& [rules, type] : std::map<std::string, std::string>{
             {"morschauser", "rifle"}, {"morschauser-grid", "rifle"}, {"macduff", "infantry"}}) {
        Parts units{red("hurt", type, {{10.5, 85.5}}, R"("needed": true)"), blue("x", type, {{91.5, 1.5}})};
        for (int i = 0; i < 5; ++i) {
            units.push_back(red("r" + std::to_string(i), type, {{31.5 + 9 * i, 61.5}}));
        }
        const std::string more = std::string(R"("turns": 6, "sides": {"red": {"withdrawsBy": "south"}},
            "objectives": [{"at": [49.5, 61.5], "heldBy": "red"}])") +
                                 (rules == "morschauser" ? R"(, "options": {"recovery": false})" : "");
        std::string text = scenarioText(units, {}, more, rules);
        Json json = Json::parse(text);
        json["table"] = {{"width", 99}, {"height", 99}};
        Game game = gameFrom(jsonText(json), DiceSource::Seeded);
        game.rollOn();
        ASSERT_TRUE(game.submit(Command{.verb = Verb::Umpire, .unit = 0, .strength = 1}));
        campaign::fightOut(game, ai::PlayerFactory(game.sharedRules()), {});
        EXPECT_TRUE(game.state().units[0].withdrew) << rules;
        FactCounts checked;
        expectTrueStory(game, {}, checked);
        EXPECT_EQ(checked["withdrawal"], 1) << rules;
    }
}

class ShippedCampaign : public testing::TestWithParam<std::string> {
protected:
    campaign::CampaignLayout layout = campaign::readCampaign(parseJson(sourceFile(GetParam())).value()).value();
};

TEST_P(ShippedCampaign, HasNoWarningAndTakesThreeToFiveBattlesWithAStoryForEachResult) {
    EXPECT_TRUE(layout.warnings.empty()) << layout.warnings.front().text();
    const auto [fewest, most] = lengthOf(*layout.campaign);
    EXPECT_GE(fewest, 3);
    EXPECT_LE(most.value(), 5);
    EXPECT_GT(std::ssize(layout.campaign->battles), most.value());
    for (const campaign::Battle& battle : layout.campaign->battles) {
        EXPECT_EQ(std::ranges::count(battle.after | std::views::values, ""), 0) << battle.id;
    }
}

TEST_P(ShippedCampaign, IsPlayedThroughWithEachBattleSavedWholeAndTrulyTold) {
    for (std::uint64_t seed = 1; seed <= 2; ++seed) {
        campaign::Progress progress(layout.campaign, seed);
        progress.computers = {ComputerPlayer(), ComputerPlayer{seed == 1 ? PlayerKind::Normal : PlayerKind::Random}};
        while (progress.next().battle) {
            Game game = progress.battleInHand().value().game;
            campaign::fightOut(game, ai::PlayerFactory(game.sharedRules()), {});
            progress.conclude(game);
            const OpenedGame again = readGame(progress.chapters().back().save).value();
            EXPECT_TRUE(again.warnings.empty());
            FactCounts checked;
            expectTrueStory(again.game, std::nullopt, checked);
            for (const campaign::Standing& standing : progress.army()) {
                EXPECT_TRUE(standing.strength >= 0 && standing.strength <= standing.full);
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Campaigns, ShippedCampaign,
                         testing::Values("scenarios/campaigns/the-serra-valley.json",
                                         "scenarios/campaigns/the-relief-of-kordeb.json",
                                         "scenarios/campaigns/the-causeway.json"),
                         nameOfCase);

TEST(CampaignTrials, DependOnTheSeedAndNotOnTheThreads) {
    const campaign::Progress start = progressOf(smallWar());
    const campaign::TrialResult one = playTrials(start, {.games = 20, .seed = 3, .threads = 1});
    const campaign::TrialResult two = playTrials(start, {.games = 20, .seed = 3, .threads = 2});
    EXPECT_EQ(one.games, 20);
    EXPECT_EQ(one.wins, two.wins);
    EXPECT_EQ(one.meanBattles(), two.meanBattles());
}

TEST(CampaignBattle, ThatIsReopenedGoesOnAsItWouldHave) {
    const campaign::Progress progress =
        progressOf(parseJson(sourceFile("scenarios/campaigns/the-serra-valley.json")).value(), 4);
    const Game start = progress.battleInHand().value().game;
    const ai::PlayerFactory factory(start.sharedRules());
    Game whole = start;
    campaign::fightOut(whole, factory, {});
    Game half = start;
    campaign::fightOut(half, factory, {}, [&] { return 3 * half.inputs().size() < 2 * whole.inputs().size(); });
    Game reopened = readGame(savedText(half)).value().game;
    campaign::fightOut(reopened, ai::PlayerFactory(reopened.sharedRules()), {});
    EXPECT_EQ(reopened.inputs(), whole.inputs());
}

} // namespace sandtable::test
