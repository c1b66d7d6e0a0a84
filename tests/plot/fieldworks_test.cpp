#include "plot/plots.h"

#include "core/shapes.h"
#include "game/planner.h"
#include "game/seen_ground.h"
#include "io/input_json.h"
#include "macduff/field.h"
#include "rules/plot/fieldworks.h"

#include <nlohmann/json.hpp>

namespace sandtable::test {
namespace {
const std::string withSmoke = R"("options": {"smoke": true})";
const Parts screened{red("m", "medium-mortar", {{50, 80}}), red("a", "rifle", {{50, 53}}),
                     blue("b", "rifle", {{50, 47}})};
} // namespace

TEST(E5_Bridges, EachCrossingIsOneAndHasAName) {
    const Battle battle({},
                        {line("river", {{-1, 50}, {101, 50}}), line("road", {{20, 0}, {20, 100}}),
                         line("road", {{50, 0}, {50, 100}}), line("railway", {{80, 0}, {80, 100}}),
                         line("road", {{60, 51}, {70, 51}})},
                        namedBridge + R"(, "objectives": [{"name": "Toll Bridge", "at": [20, 50]}])");
    std::vector<std::string> names;
    std::ranges::transform(battle.game.scenario().bridges, std::back_inserter(names), &Bridge::name);
    ASSERT_EQ(names.size(), 3);
    EXPECT_EQ(names.front(), "Old Bridge");
    EXPECT_EQ(std::ranges::count(names, "Toll Bridge"), 1);
}

TEST(E5_Bridges, EngineersThatTouchOneGiveUpTheirGoAndBlowItOnFourToSix) {
    Battle battle(
        {red("e", "engineers", {{50, 51.2}}), red("far", "engineers", {{55, 53}}), red("a", "rifle", {{50, 48.8}})},
        bridged, namedBridge);
    EXPECT_EQ(battle.order(Verb::Demolish, "a"), "E5");
    EXPECT_EQ(battle.order(Verb::Demolish, "far"), "E5");
    ASSERT_EQ(battle.order(Verb::Demolish, "e"), ok);
    battle.roll({3});
    EXPECT_FALSE(battle.game.situation().isBlown(0));
    EXPECT_EQ(battle.order(Verb::Demolish, "e"), "E5");
    EXPECT_NE(battle.move("e", {{50, 53}}), ok);
    battle.nextTurn();
    ASSERT_EQ(battle.order(Verb::Demolish, "e"), ok);
    battle.roll({4});
    EXPECT_TRUE(battle.told("Old Bridge was blown"));
}

TEST(E5_Bridges, ItsAbutmentsReachHalfAnInchBeyondTheWater) {
    const Battle battle({red("e", "engineers", {{53, 55}})}, bridged, namedBridge);
    const Situation now = battle.game.situation();
    const Tray tray = now.tray(battle.id("e"));
    const double brink = boundsOf(now.scenario().bridges[0].deck).max.y + tray.depth / 2;
    EXPECT_EQ(bridgeTouchedBy(now, tray.movedTo({50, brink + 0.55})), 0);
    EXPECT_EQ(bridgeTouchedBy(now, tray.movedTo({50, brink + 0.65})), std::nullopt);
}

TEST(E5_Bridges, EngineersJustOutOfReachAreToldSoUnderEveryProcedure) {
    for (const auto& [rules, foe] : {std::pair("morschauser", "rifle"), std::pair("macduff", "infantry")}) {
        const Parts units{red("e", "engineers", {{50, 53.2}}), blue("b", foe, {{90, 10}})};
        Game game = gameFrom(scenarioText(units, bridged, namedBridge, rules), DiceSource::Seeded, 1);
        for (game.rollOn(); game.pending().side != Side::Red; game.rollOn()) {
            ASSERT_TRUE(game.submit(Command{Verb::End})) << rules;
        }
        const std::vector<Action> actions = game.rules().actions(game.state(), 0, noUnit);
        const auto blow = std::ranges::find(actions, "Blow Old Bridge", &Action::label);
        ASSERT_NE(blow, actions.end()) << rules;
        EXPECT_TRUE(says(blow->refusal.value().message, "must touch a bridge")) << rules;
    }
}

TEST(E5_Bridges, EngineersDroppedNearOneSnapToTouchIt) {
    const Battle battle({red("e", "engineers", {{53, 55}})}, bridged, namedBridge);
    const Planner planner =
        Planner::begin(battle.game.rules(), battle.game.state(), {Verb::Move, battle.id("e")}).value();
    EXPECT_EQ(planner.aim({51.6, 52.9}, false).note, "");
    EXPECT_EQ(planner.aim({51.6, 52.9}, true).note, "From here it can blow Old Bridge in its next go");
}

TEST(E5_Bridges, TheRoadIsThenGoneForMovesRoutesAndPreviews) {
    Battle battle({red("a", "rifle", {{50, 53}})}, bridged, plot({on("", R"({"blow": "Old Bridge"})")}, namedBridge));
    EXPECT_EQ(battle.move("a", {{50, 48}}), "T5");
    EXPECT_NE(battle.toward("a", {50, 47.5}), ok);
    EXPECT_TRUE(Planner::begin(battle.game.rules(), battle.game.state(), {Verb::Move, battle.id("a")})
                    .value()
                    .aim({50, 48}, false)
                    .refusal);
    EXPECT_TRUE(battle.game.rules().table().connects(UnitClass::Foot, {50, 53}, {50, 47}));
}

TEST(E5_Bridges, AUnitOnItLosesAPointAndGoesToTheNearerBankUnderEachRuleSet) {
    for (const auto& [rules, type, at] : {std::tuple("morschauser", "rifle", Point{50, 50.3}),
                                          {"morschauser-platoon", "rifle", Point{50, 50.3}},
                                          {"morschauser-grid", "rifle", Point{49.5, 49.5}},
                                          {"macduff", "infantry", Point{50, 50.3}}}) {
        const Battle battle =
            Battle::exactly(scenarioText({red("a", type, at), blue("b", type, {{20, 20}})}, bridged,
                                         plot({on("", R"({"blow": "Old Bridge"})")}, namedBridge), rules));
        EXPECT_EQ(battle["a"].strength, battle.game.scenario().units[0].strength - 1) << rules;
        EXPECT_GT(std::abs(battle["a"].at.y - 50), 0.75) << rules;
        EXPECT_TRUE(at.y < 50 || battle["a"].at.y > 50) << rules;
    }
}

TEST(E5_Bridges, AnObjectiveOnItGoesWithIt) {
    Battle battle({red("a", "rifle", {{50, 52}})}, bridged,
                  plot({on(R"("turn": 2)", R"({"blow": "Old Bridge"})")},
                       namedBridge + R"(, "turns": 2, "objectives": [{"at": [50, 50]}])"));
    battle.nextTurn();
    EXPECT_TRUE(battle.told("passed to the Red side"));
    battle.nextTurn();
    EXPECT_EQ(battle.winner(), "draw");
}

TEST(E5_Bridges, OneMustBeBlownInTime) {
    for (const auto& [face, winner] : {std::pair(6, "red"), {1, "blue"}}) {
        Battle battle({red("e", "engineers", {{50, 51.2}})}, bridged,
                      plot({on(R"("blown": "Old Bridge")", redWins), on(R"("turn": 2)", blueWins)}, namedBridge));
        ASSERT_EQ(battle.order(Verb::Demolish, "e"), ok);
        battle.roll({face});
        battle.nextTurn();
        EXPECT_EQ(battle.winner(), winner);
    }
}

TEST(E5_Bridges, UnderMacDuffSappersNeedAnOrderToMoveAndMustObeyIt) {
    Field field(
        {red("e", "engineers", {{50, 51.7}}), red("f", "engineers", {{50, 48.3}}), blue("b", "infantry", {{50, 40}})},
        bridged);
    EXPECT_EQ(field.submit(Card{Side::Red}), ok);
    EXPECT_EQ(field.order(Verb::Demolish, "e"), "D3");
    ASSERT_EQ(field.submit(Command{.verb = Verb::Order, .units = {field.id("f")}, .order = Order::Move}), ok);
    field.roll({1});
    EXPECT_EQ(field.order(Verb::Demolish, "f"), "D5");
    field.pass();
    ASSERT_EQ(field.command({"e"}, Order::Move), ok);
    ASSERT_EQ(field.order(Verb::Demolish, "e"), ok);
    field.roll({5});
    EXPECT_TRUE(field.game.situation().isBlown(0));
}

TEST(E6_Smoke, ItNeedsTheOptionAnIndirectWeaponAndTheRange) {
    EXPECT_EQ(Battle(screened).place(Verb::Smoke, "m", {50, 50}), "E6");
    Battle battle(screened, {}, withSmoke);
    EXPECT_EQ(battle.place(Verb::Smoke, "a", {50, 50}), "E6");
    EXPECT_EQ(battle.place(Verb::Smoke, "m", {50, 78}), "E6");
    EXPECT_EQ(battle.place(Verb::Smoke, "m", {50, 40}), "E6");
    EXPECT_EQ(battle.place(Verb::Smoke, "m", {30, 60}), ok);
}

TEST(E6_Smoke, ItTakesTheShotAndBlocksSightUntilItsSidesNextGo) {
    Battle battle(screened, {}, withSmoke);
    ASSERT_EQ(battle.place(Verb::Smoke, "m", {50, 50}), ok);
    EXPECT_EQ(battle.fire("m", "b"), "M9");
    EXPECT_EQ(battle.move("m", {{50, 81}}), ok);
    battle.end();
    EXPECT_EQ(battle.fire("b", "a"), "M9");
    EXPECT_TRUE(says(battle.message, "blocked by smoke"));
    battle.end();
    battle.roll({1});
    battle.roll({6});
    EXPECT_EQ(battle.fire("b", "a"), "M9");
    battle.end();
    EXPECT_EQ(battle.fire("a", "b"), ok);
}

TEST(E6_Smoke, ItIsThreeInchesAcross) {
    for (const auto& [x, blocked] : {std::pair(51.45, true), {51.55, false}}) {
        Battle battle(screened, {}, withSmoke);
        ASSERT_EQ(battle.place(Verb::Smoke, "m", {x, 50}), ok);
        EXPECT_EQ(battle.mayFire("a", "b") != ok, blocked);
    }
}

TEST(E6_Smoke, UnderFogItHidesUnitsAndShadesTheGroundButNotWhoLaidIt) {
    Battle battle(screened, {}, R"("options": {"smoke": true, "fog": true})");
    SeenGround ground;
    ground.follow(battle.game.rules(), battle.game.state(), Side::Blue);
    ASSERT_EQ(battle.place(Verb::Smoke, "m", {50, 50}), ok);
    EXPECT_EQ(View(battle.game, Side::Blue).state().units[battle.id("a")].place, Place::Hidden);
    EXPECT_FALSE(ground.suits(battle.game.rules(), battle.game.state(), Side::Blue));
    EXPECT_TRUE(says(logOf(battle, Side::Blue), "An unseen unit laid smoke"));
}

TEST(E6_Smoke, UnderMacDuffAGunLaysItWhereItSeesAndItLiftsAtTheSidesFirstCardOfTheNextTurn) {
    Field field({red("g", "field-gun", {{50, 70}}), red("a", "infantry", {{20, 70}})},
                {box("woods", {55, 55}, {65, 65})}, withSmoke);
    ASSERT_EQ(field.command({"g"}, Order::Shoot), ok);
    EXPECT_EQ(field.place(Verb::Smoke, "g", {70, 50}), "E6");
    ASSERT_EQ(field.place(Verb::Smoke, "g", {50, 50}), ok);
    field.standAll();
    EXPECT_EQ(field.game.state().turn, 2);
    EXPECT_EQ(field.game.state().smoke.size(), 1);
    ASSERT_EQ(field.submit(Card{Side::Red}), ok);
    EXPECT_TRUE(field.game.state().smoke.empty());
}

TEST(Fieldworks, TheirCommandsHaveTheirPublishedNames) {
    const Battle battle({red("e", "engineers", {{50, 50}})});
    for (const char* text : {R"({"do": "demolish", "unit": "e"})", R"({"do": "clear", "unit": "e"})",
                             R"({"do": "smoke", "unit": "e", "at": [3, 4]})"}) {
        Problems problems;
        const Json json = Json::parse(text);
        EXPECT_EQ(toJson(readInput(sandtable::Field(json, problems), battle.game.scenario()), battle.game.scenario()),
                  json);
        EXPECT_TRUE(problems.empty()) << text;
    }
}

} // namespace sandtable::test
