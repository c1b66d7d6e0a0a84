#include "plot/plots.h"

#include "game/mission.h"
#include "game/plot_summary.h"
#include "game/plot_words.h"
#include "game/replay.h"
#include "io/protocol.h"
#include "support/story_check.h"

namespace sandtable::test {
namespace {
const std::string trapZone =
    R"("zones": [{"id": "z", "name": "the culvert", "outline": [[40, 40], [60, 40], [60, 42], [40, 42]]}])";

/// Blue has three secrets, all with the word Owl or Tiger or culvert in them.
Battle secretive(const std::string& more = "") {
    return Battle(
        {red("a", "rifle", {{50, 44}}), blue("r", "tank", {}, R"("name": "Tiger", "arrives": {"edge": "north"})")}, {},
        plot({on(R"("enters": {"side": "red", "zone": "z"})",
                 R"({"strength": {"units": "a", "by": -1}}, {"message": "Owl hoots"})",
                 R"("name": "Owl trap", "secret": "blue")"),
              on(R"("turn": 2, "roll": [1])", R"({"arrive": "r"})", R"("name": "Owl relief", "secret": true)"),
              on(R"("destroyed": "a")", blueWins, R"("name": "Owl hunt", "secret": "blue")")},
             trapZone + more));
}

void expectNoSecretIn(const std::string& text) {
    for (const char* secret : {"Owl", "Tiger", "culvert"}) {
        EXPECT_FALSE(says(text, secret)) << text;
    }
}
} // namespace

TEST(E1_Secrets, TheEnemyAndASharedScreenSeeOnlyWhatHappensOnTheTable) {
    for (const std::string& fog : {std::string(), ", " + underFog}) {
        Battle battle = secretive(fog);
        ASSERT_EQ(battle.move("a", {{50, 41}}), ok);
        battle.nextTurn();
        ASSERT_TRUE(battle["r"].called);
        for (const std::optional<Side> reader : {std::optional(Side::Red), std::optional<Side>()}) {
            expectNoSecretIn(logOf(battle, reader));
            EXPECT_TRUE(says(logOf(battle, reader), "Something unforeseen\nRifle a lost 1"));
            EXPECT_EQ(View(battle.game, reader).state().units[battle.id("r")].place, Place::Absent);
            const Replay replay(battle.game);
            expectNoSecretIn(wholeText(story::storyOf(story::Record(replay, reader))));
            EXPECT_EQ(replay.eventsBetween(-1, replay.last(), reader).size(), eventsSeen(battle.game, reader).size());
        }
        EXPECT_TRUE(says(logOf(battle, Side::Blue), "Owl hoots") &&
                    says(logOf(battle, Side::Blue), "Tiger is on its way"));
    }
}

TEST(E1_Secrets, TheSequenceDoesNotShowThemArriveUnderFog) {
    for (const auto& [rules, type] : {std::pair("morschauser", "rifle"), std::pair("macduff", "infantry")}) {
        const Parts units{red("a", type, {{50, 90}}), blue("b", type, {{90, 10}}),
                          blue("r", type, {}, R"("arrives": {"edge": "north"})")};
        const std::string events = plot({on(R"("turn": 1)", R"({"arrive": "r"})", R"("secret": "blue")")}, underFog);
        Game game = gameFrom(scenarioText(units, {}, events, rules), DiceSource::Seeded, 1);
        for (game.rollOn(); !game.pending().isDecision(Purpose::Deploy); game.rollOn()) {
            ASSERT_TRUE(game.submit(Command{Verb::End})) << rules;
        }
        const auto showsThem = [&](Side reader) {
            return std::ranges::any_of(game.rules().sequence(View(game, reader).state()),
                                       [](const Stage& stage) { return says(stage.label, "reinforcements"); });
        };
        EXPECT_TRUE(showsThem(Side::Blue) && !showsThem(Side::Red)) << rules;
    }
}

TEST(E1_Secrets, OpenEventsThatDependOnThemDoNotNameThem) {
    const Battle battle(
        {red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}}),
         blue("r", "tank", {}, R"("name": "Tiger", "arrives": {"edge": "north"})")},
        {},
        plot({on("", R"({"spotting": 6})", R"("name": "Owl light", "secret": "blue")"),
              on(R"("turn": 5)", R"({"arrive": "r"})", R"("secret": "blue")"),
              on(R"("roll": [6])", R"({"strength": {"units": ["b", "r"], "by": -1}})"),
              on(R"("after": "Owl light", "destroyed": ["b", "r"])", redWins), on(R"("firedOn": "r")", redScores)}));
    const View view(battle.game, Side::Red);
    std::string told = logOf(battle, Side::Red);
    for (const MissionGoal& goal : goalsOf(view.situation(), Side::Red)) {
        told += goal.progress + eventInWords(view.scenario(), goal.event);
    }
    EXPECT_TRUE(says(told, "Roll for whether") && says(told, "its moment done") && says(told, "a certain Blue unit"))
        << told;
    expectNoSecretIn(told);
}

TEST(E1_Secrets, AllIsToldOnceTheGameIsOver) {
    Battle battle = secretive();
    ASSERT_EQ(battle.move("a", {{50, 41}}), ok);
    ASSERT_EQ(battle.submit(Command{Verb::Resign}), ok);
    EXPECT_TRUE(says(logOf(battle, Side::Red), "Owl hoots"));
    EXPECT_EQ(Replay(battle.game).viewAt(0, std::nullopt).state().units[battle.id("r")].place, Place::Reserve);
}

TEST(E1_Secrets, APreviewDoesNotSetOffTheEnemysAndTheMoveCannotBeUndone) {
    Battle battle = secretive();
    State preview = View(battle.game, Side::Red).state();
    Events events;
    ASSERT_TRUE(battle.game.rules().apply(
        preview, Command{.verb = Verb::Move, .unit = battle.id("a"), .path = {{50, 41}}}, events));
    EXPECT_EQ(preview.units[battle.id("a")].strength, 4);
    ASSERT_EQ(battle.move("a", {{50, 41}}), ok);
    EXPECT_EQ(battle["a"].strength, 3);
    EXPECT_FALSE(battle.game.canUndo());
}

TEST(E1_Secrets, TheyAreInTheBriefingAndThePackOfTheirOwnSideOnly) {
    const Battle battle = secretive();
    const Scenario& scenario = battle.game.scenario();
    std::string common =
        fmt::format("{} {}", fmt::join(victoryConditions(scenario), " "), fmt::join(whatWillHappen(scenario), " "));
    for (const Rows& rows : {eventRows(scenario, std::nullopt), markRows(scenario), eventRows(scenario, Side::Red),
                             secretRows(scenario, Side::Red)}) {
        std::ranges::for_each(rows, [&](const auto& row) { common += fmt::format("{}", fmt::join(row, " ")); });
    }
    expectNoSecretIn(common);
    EXPECT_EQ(eventRows(scenario, Side::Blue).size(), 4);
    EXPECT_EQ(secretRows(scenario, Side::Blue).size(), 3);
    EXPECT_TRUE(says(secretRows(scenario, Side::Blue).back().front(), "Tiger (Tank) ◯ ◯"));
    EXPECT_TRUE(goalsOf(View(battle.game, Side::Red).situation(), Side::Red).empty());
    EXPECT_EQ(goalsOf(View(battle.game, Side::Blue).situation(), Side::Blue).size(), 1);
}

TEST(E1_Secrets, TheSharedPagesHaveNoExitOrRuleThatOnlyASecretNeeds) {
    const Battle battle(
        {red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}})},
        {box("minefield", {40, 48}, {60, 52}, R"("side": "blue")")},
        plot({on(R"("exited": {"side": "blue", "units": 1})", R"({"barrage": {"at": [5, 5]}})", R"("secret": "blue")")},
             underFog + R"(, "exits": [{"side": "blue", "edge": "west", "points": 0}])"));
    const Scenario& scenario = battle.game.scenario();
    EXPECT_EQ(markRows(scenario).size(), 1);
    EXPECT_EQ(secretRows(scenario, Side::Blue).size(), 3);
    EXPECT_EQ(plotRulesInBrief(scenario, Side::Red), plotRulesInBrief(scenario));
    EXPECT_EQ(plotRulesInBrief(scenario, Side::Blue).size(), plotRulesInBrief(scenario).size() + 2);
}

TEST(E1_Secrets, AnEventThatBothKnowOfDoesNotNameASecretUnit) {
    const Battle battle({blue("g", "rifle", {{20, 20}}, R"("frozen": true)"),
                         blue("r", "tank", {}, R"("name": "Tiger", "frozen": true, "arrives": {"edge": "north"})")},
                        {},
                        plot({on(R"("turn": 3)", R"({"release": ["g", "r"]})"),
                              on(R"("turn": 2)", R"({"arrive": "r"})", R"("secret": true)")}));
    EXPECT_EQ(eventRows(battle.game.scenario(), std::nullopt).at(1).at(1), "As turn 3 begins, Rifle g may move.");
}

TEST(E1_Secrets, TheProtocolDoesNotOwnToASecretUnit) {
    Battle battle = secretive();
    Protocol protocol(battle.game, [](Game&) {});
    for (const char* line :
         {R"({"do": "fire", "unit": "a", "target": "r"})", R"({"ask": "sight", "from": "a", "to": "r"})"}) {
        const std::string answer = protocol.answer(line);
        expectNoSecretIn(answer);
        EXPECT_TRUE(says(answer, R"(the nearest is \"a\")")) << answer;
    }
}

TEST(E1_Secrets, UnderFogABarrageDoesNotShowWhereAHiddenUnitIs) {
    Battle battle =
        Battle::exactly(scenarioText({red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{4, 4}})}, {},
                                     plot({on("", R"({"barrage": {"pick": "foremost", "side": "blue"}})")}, underFog)));
    EXPECT_FALSE(says(logOf(battle, Side::Red), "A barrage fell"));
    EXPECT_TRUE(says(logOf(battle, Side::Blue), "A barrage fell"));
}

} // namespace sandtable::test
