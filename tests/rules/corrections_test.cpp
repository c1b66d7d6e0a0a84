// Clauses that were once played differently: as they are now, and as an older saved game still plays them.
#include "support/battle.h"

#include "io/saved_game.h"

namespace sandtable::test {

namespace {
Battle begun(const std::string& scenario) {
    Battle battle = Battle::exactly(scenario);
    battle.roll({6});
    battle.roll({1});
    return battle;
}

std::string caseFile(std::string_view name) { return sourceFile(fmt::format("tests/cases/{}.json", name)); }

std::string warningsOf(const std::string& scenario) {
    std::string text;
    const OpenedGame opened = readGame(scenario).value();
    for (const Problem& warning : opened.warnings) {
        text += warning.text() + '\n';
    }
    return text;
}

/// Red's rifles have beaten one of the two enemies beside them.
Battle afterOneOfTwoFights(std::string_view rules, bool asReleased = false) {
    const double apart = rules == "morschauser-grid" ? 3 : 2.5;
    Battle battle = begun(scenarioText({red("a", "rifle", {{16.5, 16.5}}), blue("b", "mg", {{16.5 - apart, 16.5}}),
                                        blue("c", "rifle", {{16.5 + apart, 16.5}}), red("far", "rifle", {{70, 70}})},
                                       {}, "", rules));
    battle = asReleased ? earlier(battle) : battle;
    battle.end();
    EXPECT_EQ(battle.submit(Command{Verb::Pass}), "M16") << "it has won nothing yet";
    EXPECT_EQ(battle.order(Verb::Melee, "a", "b"), ok) << battle.message;
    battle.roll({1, 1, 1});
    battle.roll({6, 6, 6});
    return battle;
}
} // namespace

TEST(M4_Recovery, TouchingAWallHedgeOrTrenchCountsAsCover) {
    const auto strengthAfterATwo = [](std::string_view type, double y, bool asReleased) {
        Battle battle({red("a", "rifle", {{10, 10}}, R"("strength": 2, "fullStrength": 3)")},
                      {line(type, {{0, y}, {20, y}}, R"("width": 0.4)")});
        battle = asReleased ? earlier(battle) : battle;
        battle.roll({2});
        return battle["a"].strength;
    };
    for (const char* type : {"wall", "hedge", "trench"}) {
        EXPECT_EQ(strengthAfterATwo(type, 9.25, false), 3) << type;
        EXPECT_EQ(strengthAfterATwo(type, 9.15, false), 2) << type;
        EXPECT_EQ(strengthAfterATwo(type, 9.25, true), 2) << type;
    }
    EXPECT_EQ(strengthAfterATwo("wire", 9.25, false), 2);
}

TEST(M12_HullDown, HoldsAgainstALowerHowitzerOnlyIfThatSeesTheTank) {
    const std::string hill = box("hill", {0, 14}, {20, 30});
    const Parts units{red("a", "field-gun", {{10, 7}}), blue("b", "tank", {{10, 14.5}}),
                      red("spotter", "rifle", {{17, 12}}), red("battery", "field-gun", {}, R"("offTable": true)")};
    EXPECT_EQ(Battle(units, {hill}).shoot("a", "b", {4, 6}), 1);
    expectChances(Battle(units, {hill}).odds("a", "b"), {25.0 / 36, 10.0 / 36, 1.0 / 36});
    EXPECT_EQ(Battle(units, {hill, box("woods", {8, 10}, {12, 11})}).shoot("a", "b", {4, 6}), 2);
    EXPECT_EQ(Battle(units, {hill}).shoot("battery", "b", {4, 6}), 2);
    EXPECT_EQ(earlier(Battle(units, {hill})).shoot("a", "b", {4, 6}), 2);
}

TEST(M16_CloseCombat, OnAGridAWinnerOfTheMovingSideMayPassOrFightOn) {
    Battle battle = afterOneOfTwoFights("morschauser-grid");
    ASSERT_EQ(battle.pending(), Pending::decision(Side::Red, Purpose::Melee));
    EXPECT_EQ(battle.game.rules().prompt(battle.game.state()).choices.back().command, (Command{Verb::Pass, 0}));
    EXPECT_TRUE(gameFrom(savedText(battle.game)).state() == battle.game.state());
    EXPECT_EQ(Battle(battle).order(Verb::Melee, "a", "c"), ok);
    ASSERT_EQ(battle.submit(Command{Verb::Pass}), ok);
    EXPECT_EQ(battle.pending(), Pending::decision(Side::Blue, Purpose::Orders));
    battle.end();
    EXPECT_EQ(battle.pending(), Pending::roll(Side::Blue, Purpose::Melee, 4, battle.id("c")))
        << "an enemy that stays beside it fights in its own go";
}

TEST(M16_CloseCombat, OffTheGridAWinnerMustFightOn) {
    EXPECT_EQ(afterOneOfTwoFights("morschauser").pending().kind, Pending::Kind::Roll);
    EXPECT_EQ(afterOneOfTwoFights("morschauser-grid", true).pending().kind, Pending::Kind::Roll);
}

TEST(M17_Overrun, TraysBackToBackCanBeOverrunFromEitherSide) {
    for (const auto& [y, first] : {std::pair(20.0, "b"), {7.0, "c"}}) {
        Battle battle({red("t", "tank", {{10, y}}), blue("b", "rifle", {{10, 14}}), blue("c", "rifle", {{10, 13}})});
        EXPECT_EQ(earlier(battle).order(Verb::Overrun, "t", first), "M17");
        EXPECT_EQ(Battle(battle).order(Verb::Overrun, "t", first == std::string("b") ? "c" : "b"), "M17")
            << "a tray before the victim is still in the way";
        ASSERT_EQ(battle.order(Verb::Overrun, "t", first), ok) << battle.message;
        EXPECT_EQ(battle[first].place, Place::Destroyed);
        EXPECT_EQ(battle["b"].strength + battle["c"].strength, 4);
        EXPECT_FALSE(overlap(battle.stance("t").tray, battle.stance(battle["b"].strength > 0 ? "b" : "c").tray));
    }
}

TEST(T10_Paths, TheNearestPlaceIsOneThatTheUnitCouldWalkTo) {
    const auto landing = [](Battle battle) {
        battle.end();
        battle.shoot("b", "t", {6, 6, 6});
        EXPECT_EQ(battle["p"].place, Place::Table);
        return battle["p"].at.y;
    };
    const Battle battle = begun(caseFile("bail-out-by-a-river"));
    EXPECT_GT(landing(battle), 24.25);
    EXPECT_LT(landing(earlier(battle)), 23.75);
}

TEST(V1_TheEnd, AUnitDueAfterTheLastTurnSavesNobodyAndIsWarnedOf) {
    const auto afterTheLastFalls = [](Battle battle) {
        battle.roll({1});
        battle.roll({6});
        battle.shoot("b", "r", {6, 6, 6, 6});
        return battle.winner();
    };
    const std::string scenario = caseFile("never-arrives");
    EXPECT_EQ(afterTheLastFalls(Battle::exactly(scenario)), "blue");
    EXPECT_EQ(afterTheLastFalls(earlier(Battle::exactly(scenario))), "playing");
    EXPECT_NE(warningsOf(scenario).find("units[1].arrives"), std::string::npos);
    EXPECT_NE(warningsOf(scenario).find("due in turn 9, but the game ends with turn 6"), std::string::npos);

    const std::string mayRunOn = scenarioText(
        {red("late", "tank", {}, R"("arrives": {"edge": "south", "turn": 8})"), blue("b", "rifle", {{9, 9}})}, {},
        R"("turns": 6, "uncertainEnd": {"endsOn": [6], "latest": 8})");
    EXPECT_EQ(warningsOf(mayRunOn), "");
}

TEST(V1_TheEnd, ASideThatIsFinishedByLeavingPlaysOutItsGo) {
    Battle battle = begun(caseFile("escort-leaves-first"));
    const std::vector<Action> actions = battle.game.rules().actions(battle.game.state(), battle.id("e"), noUnit);
    EXPECT_NE(actions.back().detail.find("this is its last go"), std::string::npos);

    Battle asReleased = earlier(battle);
    ASSERT_EQ(asReleased.order(Verb::Exit, "e"), ok);
    EXPECT_EQ(asReleased.winner(), "blue");

    ASSERT_EQ(battle.order(Verb::Exit, "e"), ok);
    ASSERT_EQ(battle.order(Verb::Exit, "t1"), ok);
    EXPECT_TRUE(gameFrom(savedText(battle.game)).state() == battle.game.state());
    Battle leavesOne = battle;
    leavesOne.end();
    EXPECT_EQ(leavesOne.winner(), "draw");
    ASSERT_EQ(battle.order(Verb::Exit, "t2"), ok);
    EXPECT_EQ(battle.winner(), "red");
}

TEST(V2_Points, ObjectivesPassWhenAGameEndsEarly) {
    const auto holderAtTheEnd = [](bool asReleased) {
        Battle battle = begun(scenarioText({red("a", "rifle", {{10, 15}}), blue("b", "mg", {{10, 6}})}, {},
                                           R"("objectives": [{"name": "Farm", "at": [10, 10], "radius": 2,
                                                              "points": 2, "heldBy": "blue"}])"));
        battle = asReleased ? earlier(battle) : battle;
        EXPECT_EQ(battle.move("a", {{10, 10}}), ok);
        battle.shoot("a", "b", {6, 6, 6, 6});
        EXPECT_EQ(battle.winner(), "red");
        return std::pair(battle.game.state().holders[0], battle.game.state().points.red);
    };
    EXPECT_EQ(holderAtTheEnd(false), std::pair(std::optional(Side::Red), 2));
    EXPECT_EQ(holderAtTheEnd(true), std::pair(std::optional(Side::Blue), 0));
}

TEST(V3_Deployment, AUnitThatFindsNoRoomKeepsItsRollAndTheLogSaysWhy) {
    const auto secondTurn = [](Battle battle) {
        battle.roll({6});
        battle.end();
        EXPECT_EQ(battle.move("b2", {{24, 42}}), ok);
        battle.end();
        battle.roll({6});
        battle.roll({1});
        return battle;
    };
    const Battle first = begun(caseFile("edge-is-full"));
    const Battle battle = secondTurn(first);
    EXPECT_TRUE(battle.told("found no room at the south edge"));
    EXPECT_EQ(battle["late"].place, Place::Table);
    EXPECT_EQ(secondTurn(earlier(first)).pending(), Pending::roll(Side::Red, Purpose::Arrive, 1, 1));

    Battle waiting = first;
    waiting.roll({6});
    EXPECT_EQ(waiting.game.rules().card(waiting.game.state(), 1).status, "no room");
    EXPECT_TRUE(gameFrom(savedText(waiting.game)).state() == waiting.game.state());
}

TEST(V3_Deployment, APassengerRolledWithoutItsCarrierIsWarnedOfAndTheLogSaysWhy) {
    const std::string scenario = caseFile("passenger-without-lorry");
    Battle battle = Battle::exactly(scenario);
    const std::string& passenger = battle.game.scenario().units[1].name;
    const std::string& carrier = battle.game.scenario().units[0].name;
    EXPECT_NE(warningsOf(scenario).find(passenger + " rides in " + carrier), std::string::npos);
    battle.roll({4});
    EXPECT_TRUE(battle.told(passenger + " takes no part, since its carrier " + carrier));

    const auto warningsWith = [](std::string_view rows) {
        return warningsOf(scenarioText(
            {red("t", "truck", {{9, 9}}), red("p", "rifle", {}, R"("carriedBy": "t")"), blue("b", "rifle", {{50, 50}})},
            {}, fmt::format(R"("rolledArmies": [{{"side": "red", "rows": [{}]}}])", rows)));
    };
    EXPECT_EQ(warningsWith(R"({"on": [1, 2], "units": ["t", "p"]})"), "");
    EXPECT_EQ(warningsWith(R"({"on": [1], "units": ["p"]})"), "");
    EXPECT_EQ(warningsWith(R"({"on": [1, 2, 3, 4, 5, 6], "units": ["t"]})"), "");
    EXPECT_NE(warningsWith(R"({"on": [1, 2], "units": ["t"]})"), "");
}

TEST(Origins, EachFigureIsMarkedAsWhoseItIs) {
    const auto originOf = [](std::string_view rules, std::string_view type, const std::string& key) {
        const Game game =
            gameFrom(scenarioText({red("a", type, {{10, 10}}), blue("b", type, {{50, 50}})}, {}, "", rules));
        return game.scenario().typeOf(0).originOf(key);
    };
    EXPECT_EQ(originOf("morschauser", "rifle", "strength"), "A");
    EXPECT_EQ(originOf("morschauser-platoon", "rifle", "strength"), "B");
    EXPECT_EQ(originOf("morschauser-platoon", "heavy-mortar", "weapons"), "H");
    EXPECT_EQ(originOf("morschauser-platoon", "truck", "move"), "H");
    EXPECT_EQ(originOf("macduff", "cavalry", "weapons"), "H");
    EXPECT_EQ(originOf("macduff", "armoured-car", "weapons"), "H");
}

} // namespace sandtable::test
