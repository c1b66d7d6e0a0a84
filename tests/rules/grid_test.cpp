#include "support/battle.h"

#include "table/grid/grid.h"

namespace sandtable::test {

namespace {
Point sq(int column, int row) { return {3 * column + 1.5, 3 * row + 1.5}; }
std::string squares(std::string_view type, int left, int top, int right, int bottom) {
    return box(type, {3.0 * left, 3.0 * top}, {3.0 * right + 3, 3.0 * bottom + 3});
}

Battle under(std::string_view rules, Parts units, const Parts& terrain = {}, std::string_view more = "") {
    units.insert(units.end(), {red("redKeeper", "rifle", sq(0, 32)), blue("blueKeeper", "rifle", sq(32, 32))});
    Battle battle = Battle::exactly(scenarioText(units, terrain, more, rules));
    battle.roll({6});
    battle.roll({1});
    return battle;
}

Battle grid(const Parts& units, const Parts& terrain = {}) { return under("morschauser-grid", units, terrain); }

std::string figuresOf(const Battle& battle, std::string_view id) {
    const UnitType& type = *std::ranges::find(battle.game.scenario().rules.unitTypes, id, &UnitType::id);
    std::string text = fmt::format("{}({})", type.move, type.roadMove);
    for (const Weapon& weapon : type.weapons) {
        text += fmt::format(" {}", weapon.range);
    }
    return text;
}
} // namespace

TEST(M19_PlatoonScale, UsesTheBooksMovesAndRanges) {
    const Battle battle =
        under("morschauser-platoon",
              {red("a", "mixed-medium", {{50, 10}}), blue("b", "rifle", {{50, 28}}), blue("far", "rifle", {{90, 80}})});
    for (const auto& [type, figures] : {std::pair("rifle", "9(9) 15 4"),
                                        {"smg", "9(9) 3 4"},
                                        {"anti-tank-rifle", "9(9) 9"},
                                        {"mg", "9(9) 15"},
                                        {"medium-mortar", "9(9) 36"},
                                        {"anti-tank-gun", "6(6) 36"},
                                        {"mountain-gun", "6(6) 24"},
                                        {"field-gun", "6(6) 36"},
                                        {"tank", "9(12) 15 24"},
                                        {"armoured-car-gun", "6(18) 24"},
                                        {"truck", "6(15)"}}) {
        EXPECT_EQ(figuresOf(battle, type), figures);
    }
    EXPECT_EQ(battle.stance("a").tray.depth, 3);
    EXPECT_TRUE(battle.sees("a", "far"));
    EXPECT_EQ(Battle(battle).shoot("a", "b", {2, 2, 2}), 3) << "an MG at 15 inches";
}

TEST(M19_PlatoonScale, ShortMovesLeaveTheRangesAlone) {
    const Battle battle = under("morschauser-platoon", {}, {}, R"("options": {"shortMoves": true})");
    EXPECT_EQ(figuresOf(battle, "rifle"), "6(6) 15 4");
    EXPECT_EQ(figuresOf(battle, "anti-tank-gun"), "8(8) 36");
    EXPECT_EQ(figuresOf(battle, "tank"), "12(12) 15 24");
}

TEST(G1_Figures, AreTakenOffAndArmourCarriesAMarker) {
    Battle battle = grid({red("a", "rifle", sq(5, 5)), blue("b", "rifle", sq(5, 8)), blue("t", "tank", sq(9, 9))});
    battle.shoot("a", "b", {4, 1, 1, 1});
    EXPECT_EQ(battle.game.rules().look(battle.game.state(), 1).figures.size(), 3);
    EXPECT_EQ(battle.game.rules().look(battle.game.state(), 2).marker, 2);
}

TEST(G2_Squares, MovesAndRangesAreOrthogonalSteps) {
    Battle battle = grid({red("a", "rifle", {{15, 17.9}}), red("friend", "mg", sq(6, 5)), blue("b", "rifle", sq(8, 7)),
                          blue("c", "rifle", sq(8, 8)), blue("wall", "tank", sq(5, 4))});
    EXPECT_EQ(battle["a"].at, sq(5, 5));
    EXPECT_EQ(figuresOf(battle, "rifle"), "9(9) 15 3");
    EXPECT_EQ(battle.mayFire("a", "c"), "M9");
    EXPECT_DOUBLE_EQ(battle.sight("a", "b").range, 15);
    EXPECT_EQ(battle.move("a", {sq(6, 6)}), "G2");
    EXPECT_EQ(battle.move("a", {sq(5, 3)}), "G2");
    EXPECT_EQ(battle.move("a", {sq(6, 5)}), "T10");
    EXPECT_EQ(battle.move("a", {sq(7, 5), sq(7, 3)}), "M5");
    EXPECT_NE(battle.message.find("4 squares"), std::string::npos);
    EXPECT_EQ(battle.toward("a", sq(20, 5)), ok);
    EXPECT_EQ(battle["a"].at, sq(8, 5));
}

TEST(G2_Squares, CloseCombatAndMountingNeedASharedSideAndHalfRatesRoundDown) {
    Battle battle = grid({red("a", "rifle", sq(5, 5)), blue("b", "rifle", sq(6, 6)), red("t", "half-track", sq(10, 10)),
                          red("g", "field-gun", sq(10, 11)), red("corner", "mg", sq(9, 9))});
    EXPECT_EQ(battle.order(Verb::Embark, "corner", "t"), "M7");
    ASSERT_EQ(battle.order(Verb::Embark, "g", "t"), ok);
    EXPECT_EQ(battle.move("t", {sq(12, 10)}), "M8");
    EXPECT_EQ(battle.move("t", {sq(11, 10)}), ok);
    battle.end();
    ASSERT_EQ(battle.move("b", {sq(6, 5)}), ok);
    battle.end();
    EXPECT_EQ(battle.pending().purpose, Purpose::Melee);
}

TEST(G2_Squares, AnOverrunFollowsALineAndVehiclesBackOffOneSquare) {
    Battle battle = grid({red("t", "tank", sq(5, 5)), blue("b", "rifle", sq(5, 7)), blue("aside", "rifle", sq(6, 6)),
                          blue("far", "rifle", sq(2, 5)), red("car", "truck", sq(2, 4))});
    EXPECT_EQ(battle.order(Verb::Overrun, "t", "aside"), "G2");
    EXPECT_EQ(battle.order(Verb::Overrun, "t", "far"), "M17");
    ASSERT_EQ(battle.order(Verb::Overrun, "t", "b"), ok);
    EXPECT_EQ(battle["t"].at, sq(5, 8));
    battle.end();
    EXPECT_EQ(battle["car"].at, sq(2, 3));
}

TEST(G3_Ground, ASquareHasTheGroundAtItsCentreOrALineThroughIt) {
    Battle battle = grid({red("a", "rifle", sq(5, 8)), red("deep", "rifle", sq(11, 11)),
                          red("edge", "rifle", sq(10, 11)), red("b", "rifle", sq(20, 8))},
                         {box("crops", {16, 19}, {17, 20}), box("town", {18.1, 18.1}, {19, 21}),
                          squares("woods", 10, 10, 12, 12), line("wall", {{60, 21}, {63, 21}})});
    EXPECT_EQ(battle.game.rules().table().groundAt(sq(6, 6)).surface, openGround);
    ASSERT_EQ(battle.move("a", {sq(5, 5)}), ok);
    EXPECT_EQ(battle["a"].at, sq(5, 6));
    ASSERT_EQ(battle.move("b", {sq(20, 5)}), ok);
    EXPECT_EQ(battle["b"].at, sq(20, 7)) << "a grid line belongs to the square south of it";
    EXPECT_TRUE(battle.stance("b").inCover && battle.stance("deep").deep && !battle.stance("edge").deep);
    EXPECT_EQ(Grid({{0, 0}, {9, 9}}, 3).squaresAlong({{0, 0}, {6, 6}}), (std::vector<Square>{{0, 0}, {1, 0}, {1, 1}}));
}

TEST(G4_Sight, IsBlockedBySquaresBetweenAndAtACornerOnlyByBoth) {
    const Parts diagonal{red("a", "rifle", sq(5, 5)), blue("b", "rifle", sq(6, 6))};
    const std::string one = squares("woods", 6, 5, 6, 5);
    EXPECT_TRUE(grid(diagonal, {one}).sees("a", "b"));
    EXPECT_FALSE(grid(diagonal, {one, squares("hill", 5, 6, 5, 6)}).sees("a", "b"));
    EXPECT_FALSE(grid({diagonal[0], blue("b", "rifle", sq(7, 6))}, {one}).sees("b", "a"));
    EXPECT_EQ(grid({diagonal[0], diagonal[1], red("1", "mg", sq(6, 5))}).mayFire("a", "b"), ok);
    EXPECT_EQ(grid({diagonal[0], diagonal[1], red("1", "mg", sq(6, 5)), red("2", "mg", sq(5, 6))}).mayFire("a", "b"),
              "T9");
}

TEST(G4_Sight, DeepUnitsSeeOnlyTheirNeighboursAndRecoveryIsOff) {
    const Battle battle =
        grid({red("a", "rifle", sq(11, 11)), blue("next", "rifle", sq(11, 12)), blue("out", "rifle", sq(11, 9))},
             {squares("crops", 10, 10, 12, 12)});
    EXPECT_TRUE(battle.sees("a", "next"));
    EXPECT_FALSE(battle.sees("out", "a"));
    EXPECT_TRUE(battle.sees("redKeeper", "blueKeeper"));
    EXPECT_FALSE(battle.game.scenario().rules.isOn("recovery"));
}

} // namespace sandtable::test
