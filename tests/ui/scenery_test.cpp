#include "support/battle.h"

#include "core/shapes.h"
#include "game/view.h"
#include "scenery/diorama.h"
#include "scenery/ground/relief.h"
#include "scenery/prop_map.h"

#include <QPainter>

namespace sandtable::test {
namespace {

using models::Care;
using models::Diorama;
using models::Prop;

const std::array allClimates{Climate::Temperate, Climate::Desert,        Climate::Winter,
                             Climate::Steppe,    Climate::Mediterranean, Climate::Veldt};

Game gameAmong(const Parts& terrain, Parts units = {}) {
    units.push_back(red("corner", "rifle", {{5, 95}}));
    units.push_back(blue("far", "rifle", {{95, 95}}));
    return gameFrom(scenarioText(units, terrain));
}

Diorama dioramaOf(const Game& game, Climate climate = Climate::Temperate) {
    return {game.rules().sharedSpace(), climate, game.scenario().rules.unitTypes, 1};
}

QImage viewOf(const Diorama& diorama, const Box& box, double dotsPerInch, const models::Wear& wear = {}) {
    const QRectF inches(QPointF(box.min.x, box.min.y), QPointF(box.max.x, box.max.y));
    return diorama.paint(dotsPerInch, QTransform::fromScale(dotsPerInch, dotsPerInch).mapRect(inches).toRect(), wear,
                         Care::Full);
}

/// The share of the dots that an eye could tell apart.
double shareUnlike(const QImage& a, const QImage& b) {
    int unlike = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb one = a.pixel(x, y);
            const QRgb other = b.pixel(x, y);
            unlike +=
                static_cast<int>(std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                                           std::abs(qBlue(one) - qBlue(other))}) > 12);
        }
    }
    return 1.0 * unlike / (a.width() * a.height());
}

/// Some of everything, between (10, 10) and (26, 22).
Parts mixedTerrain() {
    return {
        box("hill", {9, 9}, {17, 15}),       box("woods", {10, 13}, {15, 19}),     box("town", {17, 10}, {26, 17}),
        box("crops", {16, 18}, {19, 22}),    box("marsh", {20, 18}, {23, 22}),     box("rough", {10, 20}, {14, 23}),
        line("stream", {{24, 8}, {25, 24}}), line("road", {{8, 16}, {28, 19}}),    line("wall", {{15, 20}, {15, 23}}),
        line("hedge", {{11, 10}, {15, 11}}), line("trench", {{12, 12}, {16, 12}}), line("wire", {{18, 9}, {23, 9}})};
}

/// How far from the middle of a picture its rows change colour most sharply, in inches.
double offsetOfSharpestChange(const QImage& image, double dotsPerInch) {
    std::vector<models::Vec> means(image.height());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const models::Colour colour = models::rgb(image.pixel(x, y));
            means[y] = means[y] + models::Vec{colour.r, colour.g, colour.b};
        }
    }
    int sharpest = 1;
    const auto changeAt = [&](int y) { return norm(means[y + 1] - means[y - 1]); };
    for (int y = 2; y + 1 < image.height(); ++y) {
        sharpest = changeAt(y) > changeAt(sharpest) ? y : sharpest;
    }
    return (sharpest + 0.5 - image.height() / 2.0) / dotsPerInch;
}

std::vector<Prop> propsOf(const Game& game, Climate climate = Climate::Temperate) {
    const models::Lands lands(game.rules().space().scenery(), climate, 1);
    return models::PropMap(lands).props();
}

std::ptrdiff_t countOf(const std::vector<Prop>& props, Prop::Kind kind) {
    return std::ranges::count(props, kind, &Prop::kind);
}

} // namespace

TEST(Scenery, TheSameTableGivesTheSamePicture) {
    const Box box{{10, 10}, {26, 22}};
    EXPECT_TRUE(viewOf(dioramaOf(gameAmong(mixedTerrain())), box, 14) ==
                viewOf(dioramaOf(gameAmong(mixedTerrain())), box, 14));
}

TEST(Scenery, TilesJoinWithNoSeam) {
    const Game game = gameAmong(mixedTerrain(), {red("a", "rifle", {{12, 15}}), red("b", "tank", {{20, 13}})});
    const Scars scars{{Scar::Kind::Crater, {16.5, 16}},
                      {Scar::Kind::Wreck, {17, 18}, 30, 1, true},
                      {Scar::Kind::Fallen, {16, 15}, 0, 0}};
    for (const auto& [climate, dotsPerInch] :
         {std::pair(Climate::Temperate, 61.3), {Climate::Winter, 23.7}, {Climate::Desert, 7.1}}) {
        const Diorama diorama = dioramaOf(game, climate);
        const models::Wear wear = diorama.wearOf(game.situation(), scars);
        const QRect dots(qRound(17 * dotsPerInch) - 200, qRound(16 * dotsPerInch) - 150, 400, 300);
        QImage joined(dots.size(), QImage::Format_RGB32);
        QPainter painter(&joined);
        for (int tile = 0; tile < 12; ++tile) {
            const QPoint corner(tile % 4 * 100, tile / 4 * 100);
            painter.drawImage(corner,
                              diorama.paint(dotsPerInch, {dots.topLeft() + corner, QSize(100, 100)}, wear, Care::Full));
        }
        // Rounding may tip a sample from one solid to another. A seam would be a hundredth of the picture.
        EXPECT_LT(shareUnlike(joined, diorama.paint(dotsPerInch, dots, wear, Care::Full)), 0.0005) << idOf(climate);
    }
}

TEST(Scenery, TheEdgeOfAWoodTownOrHillIsWithinATenthOfAnInch) {
    constexpr double dotsPerInch = 30;
    for (const char* type : {"woods", "town", "hill"}) {
        const Game game = gameAmong({box(type, {10, 10}, {26, 26})});
        for (const Climate climate : allClimates) {
            const Diorama diorama = dioramaOf(game, climate);
            for (const double edge : {10, 26}) {
                const QImage level = viewOf(diorama, {{11, edge - 0.6}, {25, edge + 0.6}}, dotsPerInch);
                const QImage upright = viewOf(diorama, {{edge - 0.6, 11}, {edge + 0.6, 25}}, dotsPerInch)
                                           .transformed(QTransform().rotate(90));
                for (const QImage& strip : {level, upright}) {
                    EXPECT_NEAR(offsetOfSharpestChange(strip, dotsPerInch), 0, 0.1)
                        << type << ' ' << idOf(climate) << ' ' << edge;
                }
            }
        }
    }
}

TEST(Scenery, EveryTypeOfTerrainLooksLikeNoOther) {
    std::vector<std::pair<std::string, QImage>> pictures;
    const Game bare = gameAmong({});
    for (const TerrainType& type : bare.scenario().rules.terrainTypes) {
        const Game game =
            gameAmong({type.width > 0 ? line(type.id, {{8, 12}, {18, 12}}) : box(type.id, {10, 10}, {15, 14})});
        const Diorama diorama = dioramaOf(game);
        const QImage picture = viewOf(diorama, {{10, 11}, {15, 13}}, 20, diorama.wearOf(game.situation(), {}));
        for (const auto& [other, theirs] : pictures) {
            EXPECT_GT(shareUnlike(picture, theirs), 0.1) << type.id << " and " << other;
        }
        pictures.emplace_back(type.id, picture);
    }
    EXPECT_EQ(pictures.size(), 20);
}

TEST(Scenery, EachClimateHasItsOwnSoilTreesHousesAndWater) {
    for (const char* type : {"open", "woods", "town", "water"}) {
        const Game game = gameAmong({box(type, {10, 10}, {18, 16})});
        std::vector<QImage> pictures;
        for (const Climate climate : allClimates) {
            const QImage picture = viewOf(dioramaOf(game, climate), {{10, 10}, {18, 13}}, 14);
            for (const QImage& other : pictures) {
                EXPECT_GT(shareUnlike(picture, other), 0.1) << type << ' ' << idOf(climate);
            }
            pictures.push_back(picture);
        }
    }
}

TEST(Scenery, APlaceIsModelledAsItsDesignerSays) {
    using enum Prop::Kind;
    for (const auto& [type, scene, kind] : {std::tuple("town", "church", Church),
                                            {"town", "farm", Barn},
                                            {"town", "mill", Mill},
                                            {"town", "fort", Fort},
                                            {"town", "ruin", Ruin},
                                            {"woods", "pines", Pine},
                                            {"woods", "palms", Palm},
                                            {"woods", "orchard", FruitTree}}) {
        for (const double side : {3, 6, 14}) {
            const Game game =
                gameAmong({box(type, {10, 10}, {10 + side, 10 + side}, std::string(R"("scene": ")") + scene + '"'),
                           line("road", {{5, 10.6}, {30, 10.6}})});
            EXPECT_GT(countOf(propsOf(game), kind), 0) << scene << ' ' << side;
        }
    }
}

TEST(Scenery, TouchingPlacesKeepTheirOwnScenes) {
    const Game game = gameAmong({box("woods", {10, 10}, {16, 16}, R"("scene": "pines")"),
                                 box("woods", {16, 10}, {22, 16}, R"("scene": "palms")")});
    const std::vector<Prop> props = propsOf(game);
    EXPECT_GT(std::min(countOf(props, Prop::Kind::Pine), countOf(props, Prop::Kind::Palm)), 5);
    for (const Prop& prop : props) {
        EXPECT_NE(prop.kind, prop.at.x < 16 ? Prop::Kind::Palm : Prop::Kind::Pine);
    }
}

TEST(Scenery, NothingStandsWhereItsTerrainIsNot) {
    for (const std::string& path : shippedScenarios()) {
        const Game game = gameFrom(sourceFile(path));
        const Table& table = game.rules().space().scenery();
        for (const Prop& prop : propsOf(game, game.scenario().climate)) {
            const Ground ground = table.groundAt(table.bounds().clamp(pointOf(prop.at)));
            const std::string& look = table.type(ground.surface).look;
            const std::map<Prop::Kind, std::string> counting{
                {Prop::Kind::Wall, "wall"}, {Prop::Kind::Hedge, "hedge"}, {Prop::Kind::Wire, "wire"}};
            EXPECT_EQ(ground.road, prop.kind == Prop::Kind::Bridge) << path;
            if (counting.contains(prop.kind)) {
                EXPECT_EQ(look, counting.at(prop.kind)) << path;
            } else if (prop.isBuilding()) {
                EXPECT_EQ(look, "town") << path;
            } else if (prop.isTree() && prop.kind != Prop::Kind::Palm) {
                EXPECT_TRUE(look == "woods" || look == "town") << path;
            }
        }
    }
}

TEST(Scenery, ARoadCrossesARiverByABridgeAndAFordWithout) {
    const Parts crossing{line("river", {{15, 5}, {15, 25}}), line("road", {{5, 15}, {25, 15}})};
    EXPECT_GT(countOf(propsOf(gameAmong(crossing)), Prop::Kind::Bridge), 0);
    EXPECT_EQ(
        countOf(propsOf(gameAmong({crossing[0], box("ford", {13, 14}, {17, 16}), crossing[1]})), Prop::Kind::Bridge),
        0);
}

TEST(Scenery, ABroadObstacleIsModelledRightAcross) {
    for (const char* type : {"wire", "hedge", "wall"}) {
        for (const std::string& broad :
             {box(type, {10, 10}, {20, 14}), line(type, {{10, 12}, {20, 12}}, R"("width": 4)")}) {
            const std::vector<Prop> props = propsOf(gameAmong({broad}));
            for (const float y : {10.3F, 11.F, 12.F, 13.F, 13.7F}) {
                EXPECT_TRUE(std::ranges::any_of(props,
                                                [&](const Prop& prop) {
                                                    return norm(prop.at - models::Vec{15, y}) < 0.5;
                                                }))
                    << broad << y;
            }
        }
    }
}

TEST(Scenery, AHillRisesWithItsLevel) {
    const auto heightOf = [](const Parts& hills, models::Vec at) {
        const Game game = gameAmong(hills);
        return models::Relief(models::Lands(game.rules().table(), Climate::Temperate, 1)).at(at).height;
    };
    const std::string low = box("hill", {10, 10}, {30, 30});
    const std::string high = box("hill", {15, 15}, {25, 25}, R"("level": 2)");
    EXPECT_EQ(heightOf({low}, {9.5F, 20}), 0);
    EXPECT_GT(heightOf({low}, {20, 20}), 1);
    EXPECT_GT(heightOf({low, high}, {20, 20}), heightOf({low}, {20, 20}) + 1);
    EXPECT_GT(heightOf({high}, {20, 20}), heightOf({box("hill", {15, 15}, {25, 25})}, {20, 20}));
    // Two that overlap at one level are one hill, and do not stack.
    EXPECT_NEAR(heightOf({low, box("hill", {15, 15}, {25, 25})}, {20, 20}), heightOf({low}, {20, 20}), 0.01);
}

TEST(Scenery, TreesMakeWayForATrayAndAHedgeDoesNot) {
    const Parts terrain{box("woods", {10, 10}, {20, 20}), line("hedge", {{30, 15}, {40, 15}})};
    const auto liftedBy = [&](Point at) {
        const Game game = gameAmong(terrain, {red("a", "rifle", at)});
        return dioramaOf(game).wearOf(game.situation(), {}).lifted;
    };
    EXPECT_FALSE(liftedBy({15, 15}).empty());
    EXPECT_TRUE(liftedBy({35, 15}).empty());
}

TEST(Scenery, T11_NoTreeOrHouseMakesWayForAHiddenTray) {
    const Game game = gameFrom(inFog(
        scenarioText({red("a", "rifle", {{90, 90}}), blue("b", "rifle", {{15, 15}}), blue("c", "tank", {{35, 15}})},
                     {box("woods", {10, 10}, {20, 20}), box("town", {30, 10}, {40, 20})})));
    const Diorama diorama = dioramaOf(game);
    EXPECT_TRUE(diorama.wearOf(View(game, Side::Red).situation(), {}) == models::Wear());
    EXPECT_FALSE(diorama.wearOf(View(game, Side::Blue).situation(), {}).lifted.empty());
}

TEST(Scenery, DrawingOnOnePartOfTheTableLeavesTheRest) {
    Parts more = mixedTerrain();
    more.insert(more.begin(),
                {box("woods", {60, 60}, {70, 70}), box("town", {40, 60}, {50, 70}), box("hill", {70, 10}, {80, 20})});
    const Box box{{10, 10}, {26, 22}};
    EXPECT_LT(
        shareUnlike(viewOf(dioramaOf(gameAmong(more)), box, 14), viewOf(dioramaOf(gameAmong(mixedTerrain())), box, 14)),
        0.0005);
}

TEST(Scenery, AnyScribbleIsPaintedAtAnyScale) {
    const std::vector<TerrainType> types = gameAmong({}).scenario().rules.terrainTypes;
    for (std::uint64_t seed = 1; seed <= 24; ++seed) {
        Random random(seed);
        std::vector<Feature> features(14);
        for (Feature& feature : features) {
            feature.type = random.below(static_cast<int>(types.size()));
            feature.level = types[feature.type].layer == Layer::Hill ? 1 + random.below(20) : 0;
            feature.scene = static_cast<Scene>(random.below(static_cast<int>(idsOf<Scene>.size())));
            feature.width = random.between(0.05, 4);
            Path& points = random.below(2) == 0 ? feature.line : feature.area.outline;
            const double size = std::pow(10, random.between(-1, 1.6));
            const Point middle{random.between(-1, 13), random.between(-1, 13)};
            points.resize(3 + random.below(6));
            std::ranges::generate(points, [&] {
                return middle + Point{random.between(-size, size), random.between(-size, size)};
            });
        }
        const Diorama diorama(makeFreeSpace(Table(12, 12, types, features)), allClimates.at(seed % 6), {}, 0.3);
        const double dotsPerInch = std::pow(10, random.between(-0.5, 2.5));
        const QRect dots(qRound(6 * dotsPerInch) - 30, qRound(6 * dotsPerInch) - 20, 60, 40);
        const QImage picture = diorama.paint(dotsPerInch, dots, {}, Care::Full);
        // A sum that has gone wrong comes out black.
        EXPECT_NE(picture.pixel(30, 20), qRgb(0, 0, 0)) << seed;
        EXPECT_EQ(picture.size(), dots.size());
    }
}

} // namespace sandtable::test
