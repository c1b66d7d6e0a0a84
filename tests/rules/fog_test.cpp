#include "macduff/field.h"

#include "game/narrative.h"
#include "game/planner.h"
#include "game/survey.h"
#include "game/view.h"
#include "io/protocol.h"
#include "io/saved_game.h"
#include "io/state_json.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable::test {
namespace {

const std::string fog = R"("options": {"fog": true})";
const std::string wood = box("woods", {40, 30}, {60, 44});

UnitState known(const Battle& battle, Side side, std::string_view unit) {
    return View(battle.game, side).state().units[battle.id(unit)];
}

std::string told(const Battle& battle, Side side) {
    std::string text;
    for (const Event& event : eventsSeen(battle.game, side)) {
        text += narrate(battle.game.scenario(), event).sentence() + '\n';
    }
    return text;
}

bool mentions(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

} // namespace

TEST(T11_FogOfWar, IsOffByDefault) {
    const Battle battle({red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}})});
    EXPECT_TRUE(View(battle.game, Side::Red).state() == battle.game.state());
}

TEST(T11_FogOfWar, ASideIsShownOnlyTheEnemiesThatOneOfItsUnitsSees) {
    const Battle battle({red("a", "rifle", {{50, 50}}), blue("edge", "rifle", {{50, 43.8}}),
                         blue("deep", "rifle", {{50, 40}}), blue("far", "rifle", {{70, 50}})},
                        {wood}, fog);
    EXPECT_EQ(known(battle, Side::Red, "edge"), battle["edge"]);
    for (const char* hidden : {"deep", "far"}) {
        EXPECT_EQ(known(battle, Side::Red, hidden).place, Place::Hidden);
        EXPECT_EQ(known(battle, Side::Red, hidden).at, Point{});
    }
    EXPECT_EQ(known(battle, Side::Blue, "deep"), battle["deep"]);
    EXPECT_EQ(known(battle, Side::Blue, "a"), battle["a"]);
}

TEST(T11_FogOfWar, AMarkerIsLeftWhereAnEnemyWentOutOfSight) {
    Battle battle({red("a", "rifle", {{50, 60}}), blue("b", "rifle", {{50, 50}})}, {}, fog);
    ASSERT_EQ(battle.move("a", {{50, 66}}), ok);
    EXPECT_EQ(known(battle, Side::Blue, "a").place, Place::Hidden);
    EXPECT_NEAR(known(battle, Side::Blue, "a").at.y, 63, 0.26);
    EXPECT_TRUE(mentions(told(battle, Side::Blue), "moved out of sight"));
    EXPECT_NEAR(eventsSeen(battle.game, Side::Blue).back().path.back().y, 63, 0.26);
    EXPECT_EQ(known(battle, Side::Red, "b").at, (Point{50, 50}));
}

TEST(T11_FogOfWar, AUnitThatDashesAcrossAGapIsGlimpsed) {
    Battle battle({red("a", "rifle", {{47, 60}}), blue("b", "rifle", {{50, 50}})},
                  {line("hedge", {{30, 57}, {49.5, 57}}), line("hedge", {{50.5, 57}, {70, 57}})}, fog);
    ASSERT_FALSE(mentions(told(battle, Side::Blue), "Rifle a"));
    ASSERT_EQ(battle.move("a", {{53, 60}}), ok);
    EXPECT_TRUE(mentions(told(battle, Side::Blue), "moved in and out of sight"));
    EXPECT_EQ(known(battle, Side::Red, "b").place, Place::Hidden);
    EXPECT_EQ(known(battle, Side::Red, "b").at, (Point{50, 50}));
    EXPECT_FALSE(battle.game.canUndo());
}

TEST(T11_FogOfWar, AMoveThatRunsIntoAHiddenTrayStopsShortOfIt) {
    Battle battle({red("a", "rifle", {{50, 43}}), blue("b", "rifle", {{50, 38}})}, {wood}, fog);
    ASSERT_EQ(battle.move("a", {{50, 37.2}}), ok);
    EXPECT_NEAR(battle.gapBetween("a", "b"), 0, 0.03);
    EXPECT_GT(battle["a"].at.y, 38);
    EXPECT_TRUE(mentions(told(battle, Side::Red), "ran into"));
}

TEST(T11_FogOfWar, OnTheGridItStopsInTheSquareBefore) {
    Battle battle = Battle::exactly(scenarioText(
        {red("a", "rifle", {{49.5, 43.5}}), blue("b", "rifle", {{49.5, 37.5}})}, {wood}, fog, "morschauser-grid"));
    battle.roll({6});
    battle.roll({1});
    ASSERT_EQ(battle.move("a", {{49.5, 34.5}}), ok);
    EXPECT_EQ(battle["a"].at, (Point{49.5, 40.5}));
}

TEST(T11_FogOfWar, InMacDuffItStopsAnInchShort) {
    Field field({red("a", "infantry", {{50, 50}}), blue("b", "infantry", {{50, 38}})}, {wood}, fog);
    ASSERT_EQ(field.command({"a"}, Order::Move), ok);
    ASSERT_EQ(field.march("a", {{50, 38.5}}), ok);
    EXPECT_NEAR(field.gapBetween("a", "b"), 1.015, 0.015);
    EXPECT_TRUE(mentions(told(field, Side::Red), "ran into"));
}

TEST(T11_FogOfWar, AHiddenTrayDoesNotBlockFire) {
    const Parts units{red("a", "mg", {{50, 50}}), blue("between", "rifle", {{50, 46}}), blue("b", "rifle", {{50, 42}})};
    const Parts crops{box("crops", {45, 44}, {55, 48})};
    EXPECT_EQ(Battle(units, crops).fire("a", "b"), "T9");
    EXPECT_EQ(Battle(units, crops, fog).fire("a", "b"), ok);
}

TEST(T11_FogOfWar, FireFromAHiddenMortarNamesNeitherItNorItsStrength) {
    Battle battle(
        {red("m", "medium-mortar", {{50, 80}}), red("eyes", "rifle", {{50, 60}}), blue("b", "rifle", {{50, 50}})}, {},
        fog);
    ASSERT_EQ(battle.shoot("m", "b", {4, 1, 1}), 1);
    const Events seen = eventsSeen(battle.game, Side::Blue);
    const Event& shot = *std::ranges::find(seen, Happening::Fired, &Event::what);
    EXPECT_TRUE(shot.unit == noUnit && shot.dice.empty() && shot.path.empty() && shot.length == 0);
    EXPECT_TRUE(mentions(told(battle, Side::Blue), "came under fire from unseen mortars: 1 hit"));
    EXPECT_FALSE(mentions(told(battle, Side::Blue), "mortar m"));
}

TEST(T11_FogOfWar, AnObjectiveTakenOutOfSightIsLearnedOfAtTheEnd) {
    Battle battle(
        {red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}})}, {},
        fog +
            R"(, "turns": 2, "objectives": [{"name": "Farm", "at": [50, 10], "radius": 3, "points": 1, "eachTurn": true}])");
    battle.nextTurn();
    EXPECT_EQ(View(battle.game, Side::Blue).state().holders[0], Side::Blue);
    EXPECT_EQ(View(battle.game, Side::Blue).state().points.blue, 1);
    EXPECT_EQ(View(battle.game, Side::Red).state().holders[0], std::nullopt);
    EXPECT_EQ(View(battle.game, Side::Red).state().points.blue, 0);
    EXPECT_FALSE(mentions(told(battle, Side::Red), "Farm"));
    battle.end();
    battle.end();
    EXPECT_EQ(battle.winner(), "blue");
    EXPECT_TRUE(View(battle.game, Side::Red).state() == battle.game.state());
    EXPECT_EQ(std::ranges::count(eventsSeen(battle.game, Side::Red), Happening::ObjectiveTaken, &Event::what), 1);
}

TEST(T11_FogOfWar, UndoStopsAtANewSightingAndAtAChangeOfSide) {
    Battle battle({red("a", "rifle", {{50, 66}}), red("c", "rifle", {{20, 66}}), blue("b", "rifle", {{50, 50}})}, {},
                  fog);
    ASSERT_EQ(battle.move("a", {{50, 64}}), ok);
    EXPECT_TRUE(battle.game.undo());
    ASSERT_EQ(battle.move("a", {{50, 61}}), ok);
    ASSERT_EQ(battle.move("c", {{20, 61}}), ok);
    EXPECT_TRUE(battle.game.undo());
    EXPECT_EQ(battle.game.undo().error().rule, "T11");
    EXPECT_EQ(battle["a"].at, (Point{50, 61}));
    battle.end();
    EXPECT_FALSE(battle.game.canUndo());
}

TEST(T11_FogOfWar, AUnitThatIsBeingPlacedCannotScout) {
    Battle battle = Battle::exactly(scenarioText(
        {red("a", "rifle", {{50, 90}}, R"("deployIn": "z")"), blue("b", "rifle", {{50, 50}})}, {},
        fog + R"(, "zones": [{"id": "z", "side": "red", "outline": [[0, 55], [100, 55], [100, 100], [0, 100]]}])"));
    ASSERT_EQ(battle.place(Verb::Deploy, "a", {50, 56}), ok);
    EXPECT_EQ(known(battle, Side::Red, "b").place, Place::Hidden);
    battle.end();
    EXPECT_EQ(known(battle, Side::Red, "b").place, Place::Table);
}

TEST(T11_FogOfWar, AUnitThatIsBeingPlacedCannotFeelForTheEnemy) {
    const std::string zone =
        R"(, "zones": [{"id": "z", "side": "red", "outline": [[40, 38], [60, 38], [60, 60], [40, 60]]}])";
    Battle battle = Battle::exactly(scenarioText(
        {red("a", "rifle", {{50, 55}}, R"("deployIn": "z")"), blue("b", "rifle", {{50, 38.2}})}, {wood}, fog + zone));
    ASSERT_EQ(battle.place(Verb::Deploy, "a", {50, 38.1}), ok);
    EXPECT_EQ(battle["a"].at, (Point{50, 38.1}));
    EXPECT_EQ(known(battle, Side::Red, "b").place, Place::Hidden);
    ASSERT_EQ(battle.submit(Command{Verb::End}), ok);
    EXPECT_FALSE(overlap(battle.game.situation().tray(0), battle.game.situation().tray(1)));
    EXPECT_GE(battle["a"].at.y, 38) << "it stays in its zone";
    EXPECT_TRUE(mentions(told(battle, Side::Red), "ran into"));
}

TEST(T11_FogOfWar, ThePassengerOfAWreckInPlainViewStaysInView) {
    Battle battle({red("a", "mg", {{50, 50}}), blue("t", "truck", {{50, 44}}, R"("strength": 1)"),
                   blue("p", "rifle", {}, R"("carriedBy": "t", "strength": 1)"), blue("far", "rifle", {{5, 5}})},
                  {}, fog);
    ASSERT_EQ(battle.fire("a", "t"), ok);
    battle.roll(Dice(battle.pending().dice, 6));
    EXPECT_TRUE(mentions(told(battle, Side::Red), "Rifle p destroyed"));
    EXPECT_EQ(known(battle, Side::Red, "p").place, Place::Destroyed);
}

TEST(T11_FogOfWar, NoOddsAreGivenAgainstAHiddenEnemy) {
    const Battle battle({red("a", "rifle", {{50, 50}}), blue("b", "rifle", {{50, 38}})}, {wood}, fog);
    const View view(battle.game, Side::Red);
    EXPECT_EQ(view.rules().meleeOdds(view.state(), 0, 1).error().rule, "T11");
    EXPECT_EQ(view.rules().fireOdds(view.state(), 0, 1).error().rule, "T11");
}

TEST(T11_FogOfWar, IsKeptInASavedGame) {
    Battle battle({red("a", "rifle", {{50, 60}}), blue("b", "rifle", {{50, 50}})}, {}, fog);
    ASSERT_EQ(battle.move("a", {{50, 66}}), ok);
    std::string text = savedText(battle.game);
    EXPECT_TRUE(gameFrom(text).state() == battle.game.state());
    // With inputs that no longer replay, the sightings come from the stored state.
    text.replace(text.find("[6]", text.find("\"inputs\"")), 3, "[1]");
    const Game restored = gameFrom(text);
    ASSERT_TRUE(restored.checkpoint());
    EXPECT_TRUE(View(restored, Side::Blue).state() == View(battle.game, Side::Blue).state());
}

class Fault_HiddenUnitsLeak : public testing::TestWithParam<std::string> {
protected:
    /// Everything that red is shown or refused, with the hidden enemy where and as strong as given.
    static std::string allThatRedLearns(Point hidden, bool weakened) {
        const bool macduff = GetParam() == "macduff";
        const std::string foot = macduff ? "infantry" : "rifle";
        const Game start = gameFrom(scenarioText({red("a", foot, {{49.5, 49.5}}), red("c", foot, {{22.5, 49.5}}),
                                                  blue("seen", foot, {{49.5, 55.5}}), blue("h", foot, hidden)},
                                                 {box("woods", {12, 12}, {90, 45})}, fog, GetParam()));
        State state = start.state();
        state.units[3].strength -= weakened ? 1 : 0;
        Game game(start.sharedRules(), 1, DiceSource::Manual, {}, state);
        game.seat(Side::Blue, PlayerKind::Hold);
        Protocol protocol(game, [](Game&) {});
        std::string learned = protocol.opening();
        const Parts opening = macduff ? Parts{R"({"card": "red"})",
                                              R"({"do": "order", "units": ["a"], "order": "move"})", R"({"dice": [6]})"}
                                      : Parts{R"({"dice": [6]})", R"({"dice": [1]})"};
        for (const std::string& line : opening) {
            learned += protocol.answer(line);
        }
        const View view(game, Side::Red);
        const Checked<Planner> planner = Planner::begin(view.rules(), view.state(), {Verb::Move, 0});
        for (const Point pointer : {Point{49.5, 40.5}, Point{49.5, 30}, Point{55, 47}}) {
            const Plan plan = planner->aim(pointer, true);
            learned += fmt::format("{} {} {} {} {}\n", plan.tray.centre.x, plan.tray.centre.y, plan.note,
                                   plan.onward.size(), plan.prospects.size());
        }
        learned += fmt::format("{}\n", fmt::join(surveyThreats(view.rules(), view.state(), 0).values, ""));
        learned += view.rules().card(view.state(), 3).where + jsonText(toJson(view.state(), view.scenario()));
        for (const char* line :
             {R"({"ask": "state"})", R"({"ask": "sight", "from": "a", "to": "h"})",
              R"({"ask": "odds", "unit": "a", "target": "h"})", R"({"ask": "odds", "unit": "h", "target": "a"})",
              R"({"ask": "meleeOdds", "unit": "a", "target": "h"})",
              R"({"ask": "odds", "unit": "a", "target": "seen"})", R"({"do": "fire", "unit": "a", "target": "h"})",
              R"({"do": "charge", "unit": "a", "target": "h"})", R"({"do": "embark", "unit": "a", "carrier": "h"})",
              R"({"do": "move", "unit": "c", "toward": [22.5, 70]})", R"({"do": "undo"})", R"({"ask": "state"})"}) {
            learned += protocol.answer(line);
        }
        return learned;
    }
};

TEST_P(Fault_HiddenUnitsLeak, TwoStatesThatDifferOnlyInAHiddenEnemyGiveIdenticalEverything) {
    const std::string inTheWay = allThatRedLearns({49.5, 37.5}, false);
    EXPECT_TRUE(mentions(inTheWay, "None of your units can see"));
    EXPECT_TRUE(mentions(inTheWay, "losses"));
    EXPECT_TRUE(inTheWay == allThatRedLearns({79.5, 22.5}, true));
}

INSTANTIATE_TEST_SUITE_P(RuleSets, Fault_HiddenUnitsLeak,
                         testing::Values("morschauser", "morschauser-platoon", "morschauser-grid", "macduff"),
                         nameOfCase);

} // namespace sandtable::test
