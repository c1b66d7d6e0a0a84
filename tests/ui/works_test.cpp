// The models of part E: buildings, bunkers, railways, mines, blown bridges, smoke and dusk.
#include "support/battle.h"

#include "core/shapes.h"
#include "game/landmarks.h"
#include "game/view.h"
#include "paint/cover.h"
#include "paint/known_marks.h"
#include "paint/picture.h"
#include "plot/plots.h"
#include "scenery/prop_map.h"
#include "scenery/props/ground_plan.h"

#include <fmt/format.h>
#include <set>

namespace sandtable::test {
namespace {

constexpr double worksScale = 16;

/// On a table 30" by 21", with a rifle of each side's in a corner.
Game smallGame(const Parts& terrain, std::string_view more = "", Parts units = {},
               std::string_view rules = "morschauser") {
    units.push_back(red("corner", "rifle", {{1.5, 19.5}}));
    units.push_back(blue("far", "rifle", {{28.5, 1.5}}));
    return gameFrom(fmt::format(R"({{"format": "sandtable-scenario", "version": 1, "rules": "{}", "turns": 8,
        "table": {{"width": 30, "height": 21}}, "units": [{}], "terrain": [{}]{}{}}})",
                                rules, fmt::join(units, ","), fmt::join(terrain, ","), more.empty() ? "" : ",", more));
}

/// With no rim, so that a place is so many dots from the corner.
QImage tableShown(const Game& game, const State& state, bool modelled) {
    const GroundSheet sheet{Landscape::of(game.rules().sharedSpace(), game.scenario(), modelled), worksScale};
    return pictureOf(game.rules(), state, sheet, models::Care::Full)
        .copy(QRect(-sheet.dots().topLeft(), QSize(30, 21) * worksScale));
}

QImage partShown(const QImage& table, const Box& box) {
    return table.copy(
        QRectF(QPointF(box.min.x, box.min.y) * worksScale, QPointF(box.max.x, box.max.y) * worksScale).toRect());
}

/// The share of the dots that pass.
double shareOfDots(const QImage& image, const std::function<bool(QColor)>& test) {
    int passed = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            passed += test(image.pixelColor(x, y)) ? 1 : 0;
        }
    }
    return 1.0 * passed / (image.width() * image.height());
}

bool isWatery(const QColor& colour) { return colour.blue() > colour.red() + 25; }

QStringList wordsOn(const Game& game, const State& state) {
    QStringList words;
    for (const TableLabel& label : placeLabels(game.rules().situation(state), 30, {})) {
        words << label.text;
    }
    return words;
}

std::string bluesMines(Point min, Point max) {
    return box("minefield", min, max, R"("side": "blue", "name": "Garden")");
}

Parts riverCrossings() {
    return {line("river", {{15, -1}, {15, 22}}, R"("width": 3)"), line("road", {{0, 5}, {30, 5}}),
            line("railway", {{0, 15}, {30, 15}})};
}

} // namespace

TEST(Works, E4_AHiddenMinefieldChangesNoDotOfAPicture) {
    const Parts ground{box("crops", {3, 2}, {9, 7}), box("woods", {9, 8}, {14, 13}), line("hedge", {{4, 15}, {20, 15}}),
                       line("wall", {{17, 3}, {17, 12}}), box("minefield", {20, 6}, {26, 12})};
    // One is first, so that all the rest are renumbered, and one bites into a field that is known.
    Parts mined{bluesMines({6, 4}, {18, 16})};
    mined.insert(mined.end(), ground.begin(), ground.end());
    mined.push_back(bluesMines({23, 9}, {28, 15}));
    for (const char* rules : {"morschauser", "morschauser-grid"}) {
        const Game with = smallGame(mined, underFog, {}, rules);
        const Game without = smallGame(ground, underFog, {}, rules);
        for (const bool modelled : {true, false}) {
            const auto seenBy = [&](const Game& game, Side side) {
                return tableShown(game, View(game, side).state(), modelled);
            };
            EXPECT_TRUE(seenBy(with, Side::Red) == seenBy(without, Side::Red)) << rules << modelled;
            EXPECT_FALSE(seenBy(with, Side::Blue) == seenBy(without, Side::Blue)) << rules << modelled;
            EXPECT_TRUE(paintCover(with.rules(), with.state(), modelled, 200) ==
                        paintCover(without.rules(), without.state(), modelled, 200));
        }
        EXPECT_EQ(localityOf(with.scenario(), with.rules().table(), {10, 17}).phrase(), "");
    }
}

TEST(Works, E4_TickingFogTakesASidesMinesOffTheMap) {
    const Game game = smallGame({bluesMines({4, 6}, {10, 14}), box("minefield", {20, 6}, {26, 12})});
    EXPECT_EQ(wordsOn(game, asOnTheMap(game.state(), game.scenario(), false)), (QStringList{"Garden · Blue", "Mines"}));
    EXPECT_EQ(wordsOn(game, asOnTheMap(game.state(), game.scenario(), true)), QStringList{"Mines"});
}

TEST(Works, E4_AMinefieldIsTapedAlongItsOutlineUntilItIsCleared) {
    const Game game = smallGame({bluesMines({10, 6}, {20, 14})});
    State cleared = game.state();
    cleared.minefields[0].cleared = true;
    const auto isTape = [](const QColor& colour) { return colour.blue() > colour.red() + 60; };
    for (const bool modelled : {true, false}) {
        const QImage table = tableShown(game, game.state(), modelled);
        EXPECT_GT(shareOfDots(partShown(table, {{10, 5.94}, {20, 6.06}}), isTape), 0.25);
        EXPECT_GT(shareOfDots(partShown(table, {{19.94, 6}, {20.06, 14}}), isTape), 0.25);
        EXPECT_EQ(shareOfDots(tableShown(game, cleared, modelled).copy(140, 80, 200, 180), isTape), 0);
    }
    EXPECT_EQ(wordsOn(game, game.state()), QStringList{"Garden · Blue"});
    EXPECT_TRUE(wordsOn(game, cleared).isEmpty());
}

TEST(Works, E5_ABlownBridgeLeavesOpenWaterAndTheOtherStanding) {
    const Game game = smallGame(riverCrossings());
    ASSERT_EQ(game.scenario().bridges.size(), 2);
    for (const bool modelled : {true, false}) {
        for (const Bridge& blown : game.scenario().bridges) {
            State state = game.state();
            state.blown = {blown.crossing};
            const QImage table = tableShown(game, state, modelled);
            for (const Bridge& bridge : game.scenario().bridges) {
                const double water =
                    shareOfDots(partShown(table, {bridge.at - Point{1, 0.3}, bridge.at + Point{1, 0.3}}), isWatery);
                EXPECT_TRUE(&bridge == &blown ? water > 0.5 : water < 0.2) << bridge.name << ' ' << water;
            }
        }
    }
}

TEST(Works, E5_ABridgeIsLetteredOnceAndItsObjectiveGoesWithIt) {
    const Game game = smallGame(riverCrossings(), R"("objectives": [{"name": "Old Bridge", "at": [15, 5]}],
        "bridges": [{"name": "Old Bridge", "at": [15, 5]}, {"name": "Viaduct", "at": [15, 15]}])");
    EXPECT_EQ(wordsOn(game, game.state()), (QStringList{"⚑ Old Bridge", "Viaduct"}));
    State state = game.state();
    state.blown = {game.scenario().bridges[0].crossing};
    EXPECT_EQ(wordsOn(game, state), (QStringList{"Old Bridge", "Viaduct"}));
    EXPECT_EQ(localityOf(game.scenario(), game.rules().table(), {15, 15}).phrase(), "on Viaduct");
}

TEST(Works, E4_ARoofCoversAnyShapeAndNoMore) {
    const std::vector<Polygon> shapes{{{{0, 0}, {4, 0}, {4, 4}, {2, 4}, {2, 2}, {0, 2}}, {}},
                                      {{{0, 0}, {6, 0}, {6, 2}, {4, 2}, {4, 5}, {2, 5}, {2, 2}, {0, 2}}, {}},
                                      {{{0, 1}, {5, 0}, {3, 2}, {6, 5}, {1, 4}}, {}},
                                      {ringOf({{0, 0}, {6, 6}}), {ringOf({{2, 2}, {4, 4}})}}};
    for (const Polygon& shape : shapes) {
        const models::GroundPlan plan({shape}, 1.2F);
        const auto isOver = [](const std::vector<models::Facet>& facets, Point at) {
            return std::ranges::any_of(facets, [&](const models::Facet& facet) {
                Ring ring;
                std::ranges::transform(facet, std::back_inserter(ring), models::pointOf);
                return encloses(ring, at);
            });
        };
        for (int i = 0; i < 400; ++i) {
            const int row = i / 20;
            const Point at{0.317 * (i % 20) - 0.05, 0.313 * row - 0.07};
            EXPECT_EQ(isOver(plan.floor, at), covers({shape}, at));
            EXPECT_EQ(isOver(plan.slopes, at) || isOver(plan.tops, at), covers({shape}, at)) << at.x << ' ' << at.y;
        }
    }
}

TEST(Works, E4_OnlyAnOccupantLiftsARoof) {
    for (const char* type : {"building", "bunker"}) {
        for (const auto& [y, lifted] : {std::pair(11.0, 1), {12.2, 0}}) {
            const Game game = smallGame({box(type, {10, 10}, {13, 12})}, "", {red("a", "rifle", {{11.5, y}})});
            EXPECT_EQ(
                Landscape(game.rules().sharedSpace(), game.scenario(), true).wearOf(game.situation(), {}).lifted.size(),
                lifted);
        }
    }
}

TEST(Works, E4_ARailwayHasACrossingAtARoadABridgeAtAStreamAndNoTreeOnIt) {
    using Kind = models::Prop::Kind;
    const Game game = smallGame({box("woods", {2, 6}, {9, 14}), line("road", {{12, 0}, {12, 21}}),
                                 line("stream", {{17, 0}, {17, 21}}), line("railway", {{0, 10}, {30, 10}}),
                                 box("town", {22, 7}, {27, 13})});
    const models::Lands lands(game.rules().table(), Climate::Temperate, 1);
    const models::PropMap map(lands);
    const auto kindsAt = [&](double x) {
        std::set<Kind> kinds;
        for (const models::Prop& prop : map.props()) {
            if (distance(pointOf(prop.at), {x, 10}) < 0.3) {
                kinds.insert(prop.kind);
            }
        }
        return kinds;
    };
    for (const double x : {3.0, 5.0, 7.0, 20.0}) {
        EXPECT_EQ(kindsAt(x), std::set{Kind::Track});
    }
    EXPECT_EQ(kindsAt(12), std::set{Kind::LevelCrossing});
    EXPECT_EQ(kindsAt(17), std::set{Kind::RailBridge});
    EXPECT_FALSE(kindsAt(24).contains(Kind::Track));
}

TEST(Works, TheirTilesJoinWithNoSeam) {
    Parts terrain = riverCrossings();
    terrain.insert(terrain.end(), {bluesMines({6, 3}, {12, 9}), box("bunker", {18, 7}, {21, 9}),
                                   box("building", {8, 10}, {12, 13}, R"("scene": "church")"),
                                   box("building", {18, 10}, {21, 13}, R"("scene": "mill")")});
    const Game game = smallGame(terrain);
    State state = game.state();
    state.blown = {0, 1};
    const GroundSheet sheet{Landscape::of(game.rules().sharedSpace(), game.scenario(), true), 24};
    const models::Wear wear = sheet.landscape->wearOf(game.rules().situation(state), {});
    const QRect dots(120, 60, 420, 360);
    const QImage whole = sheet.paint(dots, wear, models::Care::Full);
    int unlike = 0;
    for (int tile = 0; tile < 42; ++tile) {
        const QRect part(dots.topLeft() + QPoint(tile % 7, tile / 7) * 60, QSize(60, 60));
        const QImage own = sheet.paint(part, sheet.wearOn(part, wear), models::Care::Full);
        for (int i = 0; i < 3600; ++i) {
            const QPoint dot(i % 60, i / 60);
            const QPoint there = dot + part.topLeft() - dots.topLeft();
            unlike += std::abs(qGray(own.pixel(dot)) - qGray(whole.pixel(there))) > 12 ? 1 : 0;
        }
    }
    // Rounding may tip a sample from one solid to another. One seam would be 360.
    EXPECT_LT(unlike, 100);
}

TEST(Works, E6_SmokeFillsItsCircleAndHidesNoTray) {
    const Game game = smallGame({}, "", {red("a", "rifle", {{20, 10}})});
    State state = game.state();
    state.smoke = {{.at = {10, 10}}, {.at = {20, 10}}};
    const QImage clear = tableShown(game, game.state(), false);
    const QImage smoky = tableShown(game, state, false);
    for (const double facing : {0, 70, 140, 210, 280}) {
        const auto changesAt = [&](double out) {
            const Point at = (Point{10, 10} + directionOf(facing) * out) * worksScale;
            return clear.pixel(qRound(at.x), qRound(at.y)) != smoky.pixel(qRound(at.x), qRound(at.y));
        };
        EXPECT_TRUE(changesAt(1.4));
        EXPECT_FALSE(changesAt(1.8));
    }
    EXPECT_TRUE(partShown(clear, {{19.3, 9.7}, {20.7, 10.3}}) == partShown(smoky, {{19.3, 9.7}, {20.7, 10.3}}));
}

TEST(Works, E1_TheShorterTheSpottingTheDarkerTheTable) {
    const Game game = smallGame({});
    const auto lightAt = [&](std::optional<double> spotting) {
        State state = game.state();
        state.spotting = spotting;
        return qGray(tableShown(game, state, false).pixel(200, 150));
    };
    EXPECT_EQ(lightAt(1000), lightAt(std::nullopt));
    EXPECT_LT(lightAt(8), 0.8 * lightAt(std::nullopt));
    EXPECT_LT(lightAt(3), lightAt(8));
    EXPECT_GT(lightAt(3), 0.5 * lightAt(std::nullopt));
}

TEST(Works, E1_ASecretsZoneExitAndArrivalAreShownOnlyToItsSide) {
    const Game game = smallGame({}, R"(
        "zones": [{"id": "p", "name": "Park", "outline": [[3, 3], [9, 3], [9, 7], [3, 7]]},
                  {"id": "q", "name": "Quay", "outline": [[13, 3], [19, 3], [19, 7], [13, 7]]},
                  {"id": "r", "name": "Rear", "side": "red", "outline": [[3, 13], [9, 13], [9, 17], [3, 17]]},
                  {"id": "s", "name": "Spare", "side": "red", "outline": [[13, 13], [19, 13], [19, 17], [13, 17]]}],
        "exits": [{"side": "blue", "edge": "west", "points": 0}],
        "events": [{"when": {"enters": {"side": "red", "zone": "q"}}, "then": [{"arrive": "late"}], "secret": "blue"},
                   {"when": {"exited": {"side": "blue"}}, "then": [{"win": "blue"}], "secret": "blue"},
                   {"when": {"enters": {"side": "blue", "zone": "r"}}, "then": [{"message": "Alarm"}]}])",
                                {blue("late", "rifle", {}, R"("arrives": {"edge": "east"})")});
    EXPECT_EQ(wordsOn(game, View(game, Side::Red).state()), (QStringList{"Park", "Rear"}));
    EXPECT_EQ(wordsOn(game, asOnTheMap(game.state(), game.scenario(), false)), (QStringList{"Park", "Rear"}));
    EXPECT_EQ(wordsOn(game, View(game, Side::Blue).state()),
              (QStringList{"Arriving when sent for", "Exit", "Park", "Quay", "Rear"}));
}

} // namespace sandtable::test
