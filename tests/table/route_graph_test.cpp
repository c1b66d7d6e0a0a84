#include "support/battle.h"
#include "table/free/router.h"

namespace sandtable::test {

namespace {
/// Enough round woods for the table to have a graph, all north of y = 60.
Parts crowd() {
    Parts terrain;
    Random random(5);
    for (int i = 0; i < 64; ++i) {
        const int row = i / 8;
        const Point centre{25 + 7.0 * (i % 8) + random.between(-1, 1), 5 + 7.0 * row + random.between(-1, 1)};
        Ring outline;
        for (int point = 0; point < 24; ++point) {
            outline.push_back(centre + directionOf(15 * point) * 2.2);
        }
        terrain.push_back(area("woods", outline));
    }
    return terrain;
}

Mover moverOf(const Battle& battle) {
    return battle.game.rules().mover(battle.game.state(), {Verb::Move, battle.id("a")}).value();
}
} // namespace

TEST(RouteGraph, AnOrdinaryTableHasNone) {
    for (const std::string& path : shippedScenarios()) {
        EXPECT_TRUE(gameFrom(sourceFile(path)).rules().table().routeGraph().places().empty()) << path;
    }
}

TEST(RouteGraph, ItsRoutesAreOpenAndNearlyTheBest) {
    const Battle battle({red("a", "tank", {{20, 30}}), blue("b", "rifle", {{49.5, 29.5}})}, crowd());
    const Table& table = battle.game.rules().table();
    ASSERT_FALSE(table.routeGraph().places().empty());
    const Mover mover = moverOf(battle);
    for (const Point goal : {Point{80, 8}, Point{80, 31}, Point{56.5, 50.5}, Point{20, 31}, Point{20, 90}}) {
        const Path best = findRouteByAllCorners(table, mover, mover.tray.centre, goal).value();
        const Path found = findRoute(table, mover, mover.tray.centre, goal).value();
        EXPECT_EQ(found.front(), mover.tray.centre);
        EXPECT_EQ(found.back(), goal);
        EXPECT_LT(costOfRoute(table, mover, found), 1.05 * costOfRoute(table, mover, best));
    }
}

TEST(RouteGraph, ANarrowGapIsStillFoundAndNoGapIsRefused) {
    for (const double opening : {0.1, 0.0}) {
        Parts terrain = crowd();
        terrain.push_back(box("water", {-1, 70}, {50, 78}));
        terrain.push_back(box("water", {50 + opening, 70}, {101, 78}));
        Battle battle({red("a", "tank", {{40, 65}})}, terrain);
        EXPECT_EQ(battle.toward("a", {40, 85}), opening > 0 ? ok : "T5") << battle.message;
    }
}

} // namespace sandtable::test
