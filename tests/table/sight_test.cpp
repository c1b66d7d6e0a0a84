#include "support/battle.h"

namespace sandtable::test {

namespace {
Ring turnedBox(Point min, Point max, double degrees) {
    Ring ring = ringOf({min, max});
    for (Point& p : ring) {
        p = turned(p, degrees);
    }
    return ring;
}

/// Two rifles 10" apart, with the whole scene turned about the point between them.
Battle facingAcross(const Parts& terrain, int degrees) {
    const std::string facing = R"("facing": )" + std::to_string(degrees);
    return Battle(
        {red("a", "rifle", turned({50, 45}, degrees), facing), blue("b", "rifle", turned({50, 55}, degrees), facing)},
        terrain);
}
} // namespace

TEST(T7_ClearLine, IsBlockedByTheMerestTouch) {
    EXPECT_FALSE(facingAcross({area("woods", {{50, 50}, {55, 48}, {55, 52}})}, 0).sees("a", "b"));
    EXPECT_TRUE(facingAcross({area("woods", {{50.01, 50}, {55, 48}, {55, 52}})}, 0).sees("a", "b"));
    EXPECT_TRUE(facingAcross({box("crops", {45, 48}, {55, 52})}, 0).sees("a", "b"));
}

TEST(T7_ClearLine, AHillBlocksOnlyIfHigherThanBoth) {
    const std::string ridge = box("hill", {45, 49}, {55, 51});
    const std::string under = box("hill", {45, 40}, {55, 47});
    EXPECT_FALSE(facingAcross({ridge}, 0).sees("a", "b"));
    EXPECT_TRUE(facingAcross({ridge, under}, 0).sees("a", "b"));
    EXPECT_FALSE(facingAcross({box("hill", {45, 49}, {55, 51}, R"("level": 2)"), under}, 0).sees("a", "b"));
}

TEST(T7_ClearLine, ATouchedPatchIsIgnoredForHalfTheTraysLongerSide) {
    // The line starts at y = 45.5.
    EXPECT_TRUE(facingAcross({box("woods", {45, 45.55}, {55, 46.5})}, 0).sees("a", "b"));
    EXPECT_FALSE(facingAcross({box("woods", {45, 45.55}, {55, 46.52})}, 0).sees("a", "b"));
    EXPECT_FALSE(facingAcross({box("woods", {45, 45.65}, {55, 46})}, 0).sees("a", "b")) << "it does not touch this one";
}

TEST(Fault_SightLeaks, NotAlongASeamOrThroughASharedCornerAtAnyAngle) {
    for (int degrees = 0; degrees < 360; degrees += 7) {
        const auto woods = [&](Point min, Point max) { return area("woods", turnedBox(min, max, degrees)); };
        const std::string town = area("town", turnedBox({50, 48}, {54, 52}, degrees));
        EXPECT_FALSE(facingAcross({woods({46, 48}, {50, 52}), woods({50, 48}, {54, 52})}, degrees).sees("a", "b"))
            << degrees;
        EXPECT_FALSE(facingAcross({woods({46, 48}, {50, 52}), town}, degrees).sees("a", "b")) << degrees;
        const Parts diamonds{area("woods", turnedBox({47, 50}, {50, 53}, degrees + 45)),
                             area("woods", turnedBox({50, 47}, {53, 50}, degrees + 45))};
        EXPECT_FALSE(facingAcross(diamonds, degrees).sees("a", "b")) << degrees;
    }
}

TEST(Fault_SightLeaks, AUShapedWoodEqualsTheSameGroundInThreePieces) {
    const Battle whole(
        {}, {area("woods", {{40, 40}, {44, 40}, {44, 48}, {50, 48}, {50, 40}, {54, 40}, {54, 52}, {40, 52}})});
    const Battle pieces(
        {}, {box("woods", {40, 40}, {44, 48}), box("woods", {50, 40}, {54, 48}), box("woods", {40, 48}, {54, 52})});
    Random random(1);
    int seen = 0;
    for (int i = 0; i < 4000; ++i) {
        const auto anyTray = [&] {
            return Tray{{random.between(37, 57), random.between(37, 55)}, directionOf(random.between(0, 360)), 2, 1};
        };
        const Tray a = anyTray();
        const Tray b = anyTray();
        const auto sees = [&](const Rules& rules) {
            return rules.sight(stanceOf(rules.table(), a), stanceOf(rules.table(), b)).visible();
        };
        ASSERT_EQ(sees(whole.game.rules()), sees(pieces.game.rules())) << i;
        seen += sees(whole.game.rules()) ? 1 : 0;
    }
    EXPECT_GT(seen, 400);
}

TEST(T8_Seeing, AUnitInCoverIsSeenFromOutsideOnlyAtTheEdge) {
    const Battle battle({red("edge", "rifle", {{5, 9.5}}), red("deep", "rifle", {{12, 8}}),
                         blue("b", "rifle", {{8, 14}}, R"("facing": 180)")},
                        {box("crops", {0, 0}, {20, 10})});
    EXPECT_TRUE(battle.sees("b", "edge"));
    EXPECT_EQ(battle.sight("b", "deep").why, Sight::Why::ToDeep);
    EXPECT_EQ(battle.sight("deep", "b").why, Sight::Why::FromDeep);
}

TEST(T8_Seeing, WithinOnePatchReachesItsSightWithin) {
    const std::string wood = box("woods", {0, 0}, {20, 20});
    const Parts units{red("a", "rifle", {{10, 5}}), blue("b", "rifle", {{10, 9}})};
    EXPECT_TRUE(Battle(units, {wood}).sees("a", "b"));
    EXPECT_FALSE(Battle({units[0], blue("b", "rifle", {{10, 9.01}})}, {wood}).sees("a", "b"));
    EXPECT_FALSE(Battle(units, {wood, line("hedge", {{5, 7}, {15, 7}})}).sees("a", "b"));
}

TEST(T8_Seeing, TouchingTraysAlwaysSeeEachOther) {
    const Parts terrain{box("woods", {0, 0}, {20, 20}), line("hedge", {{0, 10}, {20, 10}})};
    EXPECT_EQ(
        Battle({red("a", "rifle", {{10, 9.45}}), blue("b", "rifle", {{11.9, 10.55}})}, terrain).sight("a", "b").why,
        Sight::Why::Touching);
    EXPECT_NE(
        Battle({red("a", "rifle", {{10, 9.45}}), blue("b", "rifle", {{11.9, 10.57}})}, terrain).sight("a", "b").why,
        Sight::Why::Touching);
}

TEST(T9_TraysInTheWay, BlockDirectFireButNotSightUnlessOverlooked) {
    const Parts units{red("a", "mg", {{10, 10}}), red("between", "rifle", {{10, 14}}), blue("b", "rifle", {{10, 18}})};
    EXPECT_TRUE(Battle(units).sees("a", "b"));
    EXPECT_EQ(Battle(units).mayFire("a", "b"), "T9");
    EXPECT_EQ(Battle({units[0], units[2], red("l", "mg", {{9, 14}}), red("r", "mg", {{11, 14}})}).mayFire("a", "b"),
              "T9")
        << "along a seam";
    EXPECT_EQ(Battle(units, {box("hill", {5, 5}, {15, 12})}).mayFire("a", "b"), ok);
    EXPECT_EQ(Battle(units, {box("hill", {5, 16}, {15, 22})}).mayFire("a", "b"), ok);
    EXPECT_EQ(Battle(units, {box("hill", {5, 5}, {15, 15})}).mayFire("a", "b"), "T9");
}

} // namespace sandtable::test
