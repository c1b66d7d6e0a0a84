#include "support/battle.h"

#include "ai/generator/generator.h"
#include "core/shapes.h"
#include "game/group_planner.h"
#include "game/lettered_grid.h"
#include "game/summary.h"
#include "io/scenario_reader.h"
#include "rules/hex_setup.h"
#include "stress/random_play.h"

#include <nlohmann/json.hpp>

namespace sandtable::test {

namespace {
const Cells& hexesOfTheTable() {
    static const auto cells = makeCells({{0, 0}, {100, 100}}, Lengths{3, CellShape::Hex});
    return *cells;
}

/// By its column and its number in that, from 0. Odd columns are half a hex farther south.
Point hx(int column, int row) {
    return hexesOfTheTable().middleOf({1.5 + 2.598 * column, 1.5 + 3 * row + 1.5 * (column % 2)});
}

std::string hexOf(std::string_view type, Point hex) { return area(type, hexesOfTheTable().outlineOf(hex, 0.2)); }

std::string hexText(const Parts& units, const Parts& terrain, const std::string& more, bool fog = false) {
    const std::string options = fmt::format(R"("options": {{"cells": "hex", "fog": {}}})", fog);
    return scenarioText(units, terrain, more.empty() ? options : options + ", " + more, "morschauser-grid");
}

Battle onHexes(Parts units, const Parts& terrain = {}, const std::string& more = "", bool fog = false) {
    units.insert(units.end(), {red("redKeeper", "rifle", hx(0, 32)), blue("blueKeeper", "rifle", hx(36, 32))});
    Battle battle = Battle::exactly(hexText(units, terrain, more, fog));
    if (battle.pending().purpose != Purpose::Deploy) {
        battle.roll({6});
        battle.roll({1});
    }
    return battle;
}

Read<LoadedScenario> readOnHexes(Json scenario) {
    scenario["options"]["cells"] = "hex";
    return readScenario(scenario);
}
} // namespace

TEST(G5_Hexes, MovesAndRangesAreStepsToAnyOfSixNeighbours) {
    Battle battle =
        onHexes({red("a", "rifle", hx(6, 6) + Point{1, 0.5}), red("friend", "mg", hx(7, 6)),
                 blue("b", "rifle", hx(10, 3)), blue("c", "rifle", hx(10, 2)), blue("wall", "tank", hx(5, 5))});
    EXPECT_EQ(battle["a"].at, hx(6, 6));
    EXPECT_EQ(battle.sight("a", "b").range, 15);
    EXPECT_EQ(battle.mayFire("a", "b"), ok);
    EXPECT_EQ(battle.mayFire("a", "c"), "M9");
    EXPECT_EQ(battle.move("a", {hx(8, 6)}), "G5");
    EXPECT_EQ(battle.move("a", {hx(4, 5)}), "G2");
    EXPECT_EQ(battle.move("a", {hx(7, 6)}), "T10");
    EXPECT_EQ(battle.move("a", {hx(10, 8)}), "M5");
    EXPECT_NE(battle.message.find("4 hexes"), std::string::npos);
    EXPECT_EQ(battle.move("a", {hx(9, 7)}), ok);
    EXPECT_EQ(battle["a"].at, hx(9, 7));
    EXPECT_NEAR(battle["a"].facing, 120, tolerance);
}

TEST(G5_Hexes, AUnitReachesEveryHexWithinItsMoveAndFacesASide) {
    Battle battle = onHexes({red("a", "rifle", hx(6, 6), R"("facing": 80)")});
    EXPECT_NEAR(battle["a"].facing, 60, tolerance);
    const Mover mover = battle.game.rules().mover(battle.game.state(), {Verb::Move, 0}).value();
    EXPECT_EQ(battle.game.rules().space().reachOf(mover)->someEnds().size(), 1 + 6 + 12 + 18);
    for (int facing = 0; facing < 360; facing += 5) {
        for (const Point corner : mover.tray.turnedTo(facing).corners()) {
            EXPECT_EQ(hexesOfTheTable().middleOf(corner), hx(6, 6));
        }
    }
    ASSERT_EQ(battle.move("a", {}, 200), ok);
    EXPECT_NEAR(battle["a"].facing, 180, tolerance);
}

TEST(G5_Hexes, CloseCombatAndMountingNeedASharedSide) {
    Battle battle =
        onHexes({red("a", "rifle", hx(6, 6)), blue("b", "rifle", hx(8, 6)), red("t", "half-track", hx(20, 10)),
                 red("near", "mg", hx(19, 9)), red("far", "mg", hx(22, 10))});
    EXPECT_EQ(battle.order(Verb::Embark, "far", "t"), "M7");
    EXPECT_EQ(battle.order(Verb::Embark, "near", "t"), ok);
    battle.end();
    ASSERT_EQ(battle.move("b", {hx(7, 6)}), ok);
    battle.end();
    EXPECT_EQ(battle.pending().purpose, Purpose::Melee);
}

TEST(G5_Hexes, AnOverrunFollowsAStraightRowAndVehiclesBackOffOneHex) {
    Battle battle =
        onHexes({red("t", "tank", hx(6, 6)), blue("b", "rifle", hx(8, 5)), blue("aside", "rifle", hx(8, 6)),
                 blue("far", "rifle", hx(3, 7)), red("car", "truck", hx(2, 7)), blue("flank", "mg", hx(7, 4))});
    EXPECT_EQ(battle.order(Verb::Overrun, "t", "aside"), "G5");
    EXPECT_EQ(battle.order(Verb::Overrun, "t", "far"), "M17");
    ASSERT_EQ(battle.order(Verb::Overrun, "t", "b"), ok);
    EXPECT_EQ(battle["t"].at, hx(9, 4));
    battle.end();
    EXPECT_EQ(battle["car"].at, hx(1, 6));
}

TEST(G5_Hexes, NoUnitEntersAPartHex) {
    Battle battle = onHexes({red("a", "rifle", hx(1, 0)), red("t", "tank", hx(35, 5)), blue("b", "rifle", hx(37, 6)),
                             red("car", "truck", hx(37, 20)), blue("c", "rifle", hx(36, 20))});
    EXPECT_EQ(battle.move("a", {{hx(1, 0).x, 0.2}}), "T10");
    ASSERT_EQ(battle.order(Verb::Overrun, "t", "b"), ok);
    EXPECT_EQ(battle["t"].at, hx(37, 6));
    battle.end();
    EXPECT_EQ(battle["car"].at, hx(37, 20)) << "it is trapped against the edge";

    // The centre of the next hex east is on this table, and so would be all of a tray there.
    const Table& table = battle.game.rules().table();
    const auto narrower = makeSpace({8, 30, table.types(), {}}, {3, CellShape::Hex});
    EXPECT_FALSE(narrower->table().holds(battle.stance("a").tray.movedTo(hx(2, 3))));
    EXPECT_TRUE(narrower->table().holds(battle.stance("a").tray.movedTo(hx(1, 3))));
}

TEST(G5_Hexes, AHexHasTheGroundAtItsCentreAndDeepCoverTakesAllSix) {
    Parts terrain{hexOf("woods", hx(10, 10)), hexOf("crops", hx(4, 4)),
                  box("town", hx(4, 3) + Point{0.2, -1}, hx(4, 3) + Point{1, 1})};
    for (const Point hex : hexesOfTheTable().neighboursOf(hx(10, 10))) {
        terrain.push_back(hexOf("woods", hex));
    }
    const Parts units{red("a", "rifle", hx(4, 2)), red("in", "rifle", hx(10, 10)), blue("b", "rifle", hx(10, 14))};
    Battle battle = onHexes(units, terrain);
    EXPECT_TRUE(battle.stance("in").deep);
    ASSERT_EQ(battle.move("a", {hx(4, 5)}), ok);
    EXPECT_EQ(battle["a"].at, hx(4, 4));
    terrain.pop_back();
    EXPECT_FALSE(onHexes(units, terrain).stance("in").deep);
}

TEST(G5_Hexes, ARiverHasNoGapAndARoadAlongTheEdgeNoBreak) {
    const Battle battle = onHexes({}, {line("river", {{-1, 20}, {101, 37}}), line("road", {{-1, 0.3}, {101, 0.3}})});
    const Table& table = battle.game.rules().table();
    for (const Point hex : hexesOfTheTable().middles()) {
        const auto north = [](Point p) { return p.y < 20 + (p.x + 1) / 6; };
        const auto dry = [&](Point p) { return table.admits(UnitClass::Foot, table.groundAt(p)); };
        for (const Point next : hexesOfTheTable().neighboursOf(hex)) {
            EXPECT_FALSE(dry(hex) && dry(next) && north(hex) != north(next));
        }
        EXPECT_EQ(table.groundAt(hex).road, hex.y < 3.1);
    }
}

TEST(G5_Hexes, AFordTooSmallToHoldACentreStillCrossesItsRiver) {
    const auto crossable = [](const Parts& terrain) {
        return onHexes({}, terrain).game.rules().table().connects(UnitClass::Foot, hx(5, 2), hx(5, 20));
    };
    const std::string river = line("river", {{-1, 20}, {101, 20}});
    EXPECT_FALSE(crossable({river}));
    EXPECT_TRUE(crossable({river, box("ford", {30.5, 19}, {32, 21})}));
}

TEST(G5_Hexes, AlongASideItTakesBothHexesToBlockAndACornerBlocksNothing) {
    const Parts pair{red("a", "rifle", hx(6, 6)), blue("b", "rifle", hx(8, 6))};
    const std::string north = hexOf("woods", hx(7, 5));
    EXPECT_TRUE(onHexes(pair, {north}).sees("a", "b"));
    EXPECT_FALSE(onHexes(pair, {north, hexOf("hill", hx(7, 6))}).sees("a", "b"));
    EXPECT_EQ(onHexes({pair[0], pair[1], red("1", "mg", hx(7, 5))}).mayFire("a", "b"), ok);
    EXPECT_EQ(onHexes({pair[0], pair[1], red("1", "mg", hx(7, 5)), red("2", "mg", hx(7, 6))}).mayFire("a", "b"), "T9");

    // Four hexes south and one south-east: the line goes through the west corner of one hex, and the east of another.
    const Parts far{pair[0], blue("b", "rifle", hx(7, 10))};
    EXPECT_TRUE(onHexes(far, {hexOf("woods", hx(7, 7)), hexOf("woods", hx(6, 9))}).sees("a", "b"));
    EXPECT_FALSE(onHexes(far, {hexOf("woods", hx(7, 8))}).sees("b", "a"));
}

TEST(G5_Hexes, UnitsArriveAndLeaveByTheLastWholeHex) {
    Battle battle =
        onHexes({red("a", "rifle", hx(3, 1)), red("b", "rifle", hx(9, 0)),
                 red("late", "rifle", {}, R"("arrives": {"turn": 1, "edge": "east", "from": 31, "to": 32})")},
                {}, R"("exits": [{"side": "red", "edge": "north", "from": 5, "to": 15, "points": 3}])");
    EXPECT_EQ(battle["late"].at.x, hx(37, 0).x);
    EXPECT_EQ(battle.place(Verb::Deploy, "late", hx(36, 10)), "V3");
    EXPECT_EQ(battle.place(Verb::Deploy, "late", hx(37, 12)), "V3");
    EXPECT_EQ(battle.place(Verb::Deploy, "late", hx(37, 10)), ok);
    battle.end();
    EXPECT_EQ(battle.order(Verb::Exit, "a"), "V2");
    EXPECT_EQ(battle.order(Verb::Exit, "b"), "V2");
    ASSERT_EQ(battle.move("a", {hx(3, 0)}), ok);
    EXPECT_EQ(battle.order(Verb::Exit, "a"), ok);
}

TEST(G5_Hexes, AZoneIsWholeHexesEvenAlongAnEdge) {
    Battle battle =
        onHexes({red("a", "rifle", {}, R"("deployIn": "z")"), red("b", "rifle", {}, R"("deployIn": "z")")}, {},
                R"("zones": [{"id": "z", "side": "red", "outline": [[98, 29], [100, 29], [100, 35], [98, 35]]}])");
    EXPECT_NEAR(sandtable::area(battle.game.scenario().zones[0].region), 2 * hexesOfTheTable().area(), tolerance);
    EXPECT_TRUE(std::ranges::is_permutation(Path{battle["a"].at, battle["b"].at}, Path{hx(37, 9), hx(37, 10)}));
    EXPECT_EQ(battle.place(Verb::Deploy, "a", hx(36, 10)), "V3");
}

TEST(G5_Hexes, AUnitWhoseHexWillNotDoStartsInTheNearestThatWill) {
    const Battle battle = onHexes({red("first", "rifle", hx(6, 6)), red("second", "rifle", hx(6, 6) + Point{0.1, 1}),
                                   red("stays", "rifle", hx(6, 7)), red("tank", "tank", hx(20, 6) - Point{0, 1}),
                                   red("edge", "rifle", {{hx(11, 0).x, 1}})},
                                  {hexOf("woods", hx(20, 6))},
                                  R"("objectives": [{"name": "Well", "at": [40, 41], "radius": 0.5, "points": 1}])");
    EXPECT_EQ(battle["first"].at, hx(6, 6));
    EXPECT_EQ(battle["stays"].at, hx(6, 7));
    EXPECT_EQ(battle["second"].at, hx(7, 6));
    EXPECT_EQ(battle["tank"].at, hx(20, 5));
    EXPECT_EQ(battle["edge"].at, hx(11, 0));
    EXPECT_EQ(battle.game.scenario().objectives[0].at, hx(15, 13));
    const Region ring = hexesOf({.at = hx(15, 13), .radius = 3}, battle.game.rules().space());
    EXPECT_NEAR(sandtable::area(ring), 7 * hexesOfTheTable().area(), tolerance);
    EXPECT_FALSE(
        readScenario(Json::parse(hexText({red("a", "rifle", {{-9, 5}}), blue("b", "rifle", hx(5, 5))}, {}, ""))));
}

TEST(G5_Hexes, AMoveStopsBesideAHiddenEnemyAndOnlyIfItIsInTheWay) {
    const auto moved = [](Point hidden) {
        Battle battle = onHexes({red("a", "rifle", hx(6, 6)), blue("b", "rifle", hidden)}, {},
                                R"("numbers": {"spotting": 3})", true);
        EXPECT_EQ(battle.move("a", {hx(9, 7)}), ok);
        const auto move = std::ranges::find(battle.game.events(), Happening::Moved, &Event::what);
        EXPECT_EQ(move->path.back(), battle["a"].at);
        return battle["a"].at;
    };
    EXPECT_EQ(moved(hx(8, 7)), hx(7, 6));
    EXPECT_EQ(moved(hx(9, 7)), hx(8, 7));
    EXPECT_EQ(moved(hx(8, 6)), hx(9, 7));
}

TEST(G5_Hexes, AGroupKeepsItsShapeAndTheUmpireKeepsToHexes) {
    Battle battle = onHexes({red("a", "rifle", hx(6, 6)), red("b", "rifle", hx(7, 6)), red("c", "rifle", hx(8, 6))});
    const Point shift = hx(7, 4) - hx(6, 6);
    for (const MemberPlan& member :
         GroupPlanner(View(battle.game, Side::Red), {0, 1, 2}).aim(shift + Point{0.4, 0.4}, 0)) {
        EXPECT_FALSE(member.fallsShort());
        EXPECT_LT(distance(member.tray.centre, battle.game.state().units[member.command.unit].at + shift), tolerance);
    }
    EXPECT_EQ(battle.place(Verb::Umpire, "a", hx(7, 6) + Point{1, 0}), "T10");
    ASSERT_EQ(battle.place(Verb::Umpire, "a", hx(20, 6) + Point{1, 0}), ok);
    EXPECT_EQ(battle["a"].at, hx(20, 6));
}

TEST(G5_Hexes, EachHexHasANameOfItsOwnAndThePackSpeaksOfHexes) {
    const Battle battle = onHexes({});
    const LetteredGrid grid(battle.game.scenario());
    EXPECT_EQ(grid.squareAt(hx(3, 4) + Point{0, 1.4}), "D5");
    EXPECT_EQ(grid.squareAt(hx(27, 0)), "AB1");
    EXPECT_EQ(grid.squareAt({200, 200}), "AL32");
    EXPECT_EQ(std::pair(grid.columns(), grid.rows()), std::pair(38, 33));
    const Battle wooded = onHexes({}, {hexOf("woods", hx(3, 4)), box("town", {2.5, 2}, {7.5, 7})});
    EXPECT_EQ(squaresOfFeatures(wooded.game.scenario()), (Parts{"D5", "B1–2, C2"}));
    std::string brief;
    for (const auto& [name, text] : rulesInBrief(battle.game.scenario().rules)) {
        brief += name + text;
    }
    EXPECT_NE(brief.find("across the flats"), std::string::npos);
    EXPECT_EQ(brief.find("0 hexes"), std::string::npos) << brief;
    EXPECT_EQ(brief.find("square"), std::string::npos) << brief;
}

TEST(G5_Hexes, EveryScenarioForSquaresPlaysOnThem) {
    std::vector<Json> scenarios;
    for (const std::string& path : shippedScenarios()) {
        if (Json shipped = Json::parse(sourceFile(path)); shipped["rules"] == "morschauser-grid") {
            scenarios.push_back(shipped);
        }
    }
    ASSERT_GE(scenarios.size(), 3);
    for (int seed = 1; seed <= 12; ++seed) {
        scenarios.push_back(ai::generateScenario("morschauser-grid", seed));
    }
    std::uint64_t seed = 0;
    for (Json& scenario : scenarios) {
        scenario["options"]["fog"] = ++seed % 2 == 0;
        const Read<LoadedScenario> loaded = readOnHexes(scenario);
        ASSERT_TRUE(loaded) << scenario["title"];
        EXPECT_TRUE(loaded->warnings.empty()) << scenario["title"];
        Game game(loaded->rules, seed);
        stress::playOut(game);
        stress::checkRecord(game);
    }
}

} // namespace sandtable::test
