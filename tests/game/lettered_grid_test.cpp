#include "game/lettered_grid.h"

#include "game/summary.h"
#include "support/battle.h"

#include <fmt/format.h>
#include <set>

namespace sandtable::test {

namespace {
Game onTableOf(int width, int height, std::string_view rules = "morschauser") {
    return gameFrom(
        fmt::format(R"({{"format": "sandtable-scenario", "version": 1, "title": "T", "rules": "{}", "turns": 5,
        "table": {{"width": {}, "height": {}}}, "units": [{}, {}]}})",
                    rules, width, height, red("a", "rifle", {{4.5, 4.5}}), blue("b", "rifle", {{13.5, 13.5}})));
}
} // namespace

TEST(LetteredGrid, LettersRunFromTheWestAndNumbersFromTheNorth) {
    const LetteredGrid grid(onTableOf(50, 30).scenario());
    EXPECT_EQ(grid.columns(), 9) << "the last is cut short";
    EXPECT_EQ(grid.rows(), 5);
    EXPECT_EQ(grid.squareAt({0, 0}), "A1");
    EXPECT_EQ(grid.squareAt({17.9, 18.1}), "C4");
    EXPECT_EQ(grid.squareAt({50, 30}), "I5");
    EXPECT_EQ(grid.squareAt({-900, 900}), "A5");
}

TEST(LetteredGrid, NoTableRunsOutOfLetters) {
    for (const int side : {18, 156, 157, 312, 313, 480}) {
        const LetteredGrid grid(onTableOf(side, 18).scenario());
        EXPECT_LE(grid.columns(), 26) << side;
        EXPECT_GE(grid.columns() * grid.square(), side);
        EXPECT_LT((grid.columns() - 1) * grid.square(), side);
    }
    EXPECT_EQ(LetteredGrid(onTableOf(156, 18).scenario()).squareAt({155, 1}), "Z1");
}

TEST(LetteredGrid, OnARuledTableEachCellHasANameOfItsOwn) {
    const Game game = onTableOf(54, 30, "morschauser-grid");
    const LetteredGrid grid(game.scenario());
    const Cells& cells = *game.rules().space().cells();
    std::set<std::string> names;
    for (const Point cell : cells.middles()) {
        names.insert(grid.squareAt(cell));
        for (const Point corner : cells.outlineOf(cell, 0.01)) {
            EXPECT_EQ(grid.squareAt(corner), grid.squareAt(cell));
        }
    }
    EXPECT_EQ(names.size(), cells.middles().size());
}

TEST(LetteredGrid, ThePainterAndTheLogHaveTheSameSquares) {
    for (const std::string& file : shippedScenarios()) {
        const Game game = gameFrom(sourceFile(file));
        const LetteredGrid told(game.scenario());
        const LetteredGrid painted(game.rules().space());
        EXPECT_EQ(std::tuple(told.square(), told.columns(), told.rows()),
                  std::tuple(painted.square(), painted.columns(), painted.rows()))
            << file;
    }
}

TEST(LetteredGrid, ThePackGivesTheSquaresOfFeaturesObjectivesAndUnits) {
    const Game game = gameFrom(scenarioText(
        {red("lorry", "truck", {{20, 40}}), red("a", "rifle", {}, R"("carriedBy": "lorry")"),
         blue("b", "rifle", {{70, 3}})},
        {box("woods", {6, 6}, {18, 24}), box("town", {31, 31}, {35, 35}), line("road", {{0, 50}, {40, 60}, {100, 3}})},
        R"("objectives": [{"name": "Mill", "at": [33, 9], "radius": 3, "points": 1}])"));
    const Scenario& scenario = game.scenario();
    EXPECT_EQ(squaresOfFeatures(scenario), (std::vector<std::string>{"B2–C4", "F6", "A9 → Q1"}));
    EXPECT_EQ(squaresOfMarks(scenario), std::vector<std::string>{"F2"});
    EXPECT_EQ(squareOfUnit(scenario, 1), "D7") << "it is where its lorry is";
    EXPECT_EQ(squareOfUnit(scenario, 2), "L1");
    for (const std::string& file : shippedScenarios()) {
        const Game shipped = gameFrom(sourceFile(file));
        EXPECT_EQ(squaresOfMarks(shipped.scenario()).size() + 1, markRows(shipped.scenario()).size()) << file;
    }
}

} // namespace sandtable::test
