#include "support/battle.h"

namespace sandtable::test {

TEST(Cells, G2_OnlyAGridHasThem) {
    const auto spaceOf = [](std::string_view rules) {
        return gameFrom(scenarioText({red("a", "rifle", {{10, 10}}), blue("b", "rifle", {{50, 50}})}, {}, "", rules))
            .rules()
            .sharedSpace();
    };
    EXPECT_EQ(spaceOf("morschauser")->cells(), nullptr);
    EXPECT_EQ(spaceOf("morschauser")->stride(0.25), 0.25);
    EXPECT_EQ(spaceOf("morschauser-grid")->cells()->middles().size(), 33 * 33);
    EXPECT_EQ(spaceOf("morschauser-grid")->stride(0.25), 3);
}

TEST(Cells, G2_ASquareHasItsMiddleItsOutlineAndFourNeighbours) {
    const auto cells = makeCells({{0, 0}, {10, 9}}, 3);
    EXPECT_EQ(cells->middleOf({3, 5.9}), (Point{4.5, 4.5}));
    EXPECT_EQ(cells->nearestMiddle({9.5, -2}), (Point{7.5, 1.5}));
    EXPECT_EQ(cells->nearestCorner({4, 5}), (Point{3, 6}));
    EXPECT_EQ(cells->outlineOf({4, 4}, 0.5), ringOf({{3.5, 3.5}, {5.5, 5.5}}));
    EXPECT_EQ(cells->neighboursOf({4, 4}), (Path{{4.5, 1.5}, {7.5, 4.5}, {4.5, 7.5}, {1.5, 4.5}}));
    EXPECT_EQ(cells->neighboursOf({1, 1}), (Path{{4.5, 1.5}, {1.5, 4.5}}));
}

TEST(Cells, G2_StepsCrossSidesAndNeverCorners) {
    const auto cells = makeCells({{0, 0}, {9, 9}}, 3);
    EXPECT_EQ(cells->apart({1.5, 1.5}, {4.5, 7.5}), 9);
    EXPECT_TRUE(cells->inLine({1.5, 1.5}, {7.5, 1.5}));
    EXPECT_FALSE(cells->inLine({1.5, 1.5}, {4.5, 4.5}));
    EXPECT_EQ(cells->wholeShift({-0.1, 0}), (Point{-3, 0}));
    EXPECT_EQ(cells->wholeShift({3, 3.5}), (Point{3, 6}));
}

} // namespace sandtable::test
