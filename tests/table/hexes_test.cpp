// Hexes are counted in whole numbers. Here they are checked against plain geometry, on seeded tables.
#include "support/battle.h"

#include "core/overlay.h"
#include "core/shapes.h"
#include "table/grid/grid.h"

#include <map>
#include <set>

namespace sandtable::test {

namespace {
struct HexTable {
    Random random;
    double size = std::array{1.0, 2.7, 3.0, 4.0}.at(random.below(4));
    Box box{{},
            Point{random.between(5, 11), random.below(2) == 0 ? random.between(4, 9) : 4.0 + random.below(5)} * size};
    Grid grid{box, size, CellShape::Hex};
    std::unique_ptr<const Cells> cells = makeCells(box, grid.lengths());

    explicit HexTable(int seed) : random(seededRandom(seed, 5)) {}

    Point anyPoint(double beyond = 0) {
        return {random.between(-beyond, box.max.x + beyond), random.between(-beyond, box.max.y + beyond)};
    }

    std::vector<Cell> withParts() const {
        std::vector<Cell> all = grid.cells();
        std::ranges::copy(grid.partHexes(), std::back_inserter(all));
        return all;
    }
};

/// The hexes at each of many points along the line: one, or two where the point is on a side. Corners are left out.
std::set<std::set<Cell>> slowHexesBetween(const HexTable& table, Cell from, Cell to) {
    const Segment line{table.grid.centreOf(from), table.grid.centreOf(to)};
    std::vector<Cell> near = table.withParts();
    std::erase_if(near, [&](Cell hex) {
        const Point middle = table.grid.centreOf(hex);
        return distance(middle, nearestOn(line, middle)) > table.size;
    });
    constexpr int points = 600;
    std::map<std::set<Cell>, int> met;
    for (int i = 0; i < points; ++i) {
        const auto away = [at = line.at((i + 0.37) / points), &table](Cell hex) {
            return distance(table.grid.centreOf(hex), at);
        };
        const double least = away(std::ranges::min(near, {}, away));
        std::set<Cell> nearest;
        std::ranges::copy_if(near, std::inserter(nearest, nearest.end()),
                             [&](Cell hex) { return away(hex) < least + 1e-9; });
        ++met[nearest];
    }
    std::set<std::set<Cell>> between;
    for (const auto& [hexes, count] : met) {
        if (!hexes.contains(from) && !hexes.contains(to)) {
            between.insert(hexes);
        }
    }
    return between;
}
} // namespace

TEST(G5_HexGeometry, APointIsInTheHexWithTheNearestMiddle) {
    for (int seed = 0; seed < 30; ++seed) {
        HexTable table(seed);
        const Path middles = table.cells->middles();
        for (int i = 0; i < 100; ++i) {
            const Point p = table.anyPoint();
            const auto away = [p](Point middle) { return distance(middle, p); };
            const Cell own =
                std::ranges::min(table.withParts(), {}, [&](Cell hex) { return away(table.grid.centreOf(hex)); });
            ASSERT_EQ(table.cells->middleOf(p), table.grid.centreOf(own)) << seed;
            ASSERT_TRUE(encloses(table.cells->outlineOf(p, 0), p)) << seed;
            ASSERT_EQ(table.cells->nearestMiddle(p), std::ranges::min(middles, {}, away)) << seed;
            const Point middle = table.cells->middleOf(p);
            ASSERT_EQ(table.grid.holds(own), table.box.grown(tolerance - table.size / 2).contains(middle)) << seed;
        }
    }
}

TEST(G5_HexGeometry, DistanceIsTheFewestStepsBetweenNeighbours) {
    for (int seed = 0; seed < 30; ++seed) {
        HexTable table(seed);
        const Path middles = table.cells->middles();
        const Point start = table.cells->nearestMiddle(table.anyPoint());
        std::vector<std::pair<Point, int>> reached{{start, 0}};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            const auto [at, steps] = reached[next];
            ASSERT_EQ(table.cells->apart(start, at), steps * table.size) << seed;
            ASSERT_EQ(table.cells->inLine(start, at), within(steps * table.size, distance(start, at))) << seed;
            Path beside;
            std::ranges::copy_if(middles, std::back_inserter(beside), [&, at = at](Point other) {
                return other != at && within(distance(other, at), table.size);
            });
            ASSERT_TRUE(std::ranges::is_permutation(beside, table.cells->neighboursOf(at))) << seed;
            for (const Point other : beside) {
                if (std::ranges::count(reached, other, &std::pair<Point, int>::first) == 0) {
                    reached.emplace_back(other, steps + 1);
                }
            }
        }
        EXPECT_EQ(reached.size(), middles.size());
    }
}

TEST(G5_HexGeometry, TheHexesBetweenTwoAreThoseThatTheLineCrossesOrRunsBetween) {
    int alongSides = 0;
    for (int seed = 0; seed < 300; ++seed) {
        HexTable table(seed);
        const Cell from = table.grid.nearestTo(table.anyPoint());
        const Cell to = table.grid.nearestTo(table.anyPoint());
        const auto visited = [&](Cell a, Cell b) {
            std::set<std::set<Cell>> all;
            table.grid.forEachBetween(a, b, [&](Cell one, Cell other) { all.insert({one, other}); });
            return all;
        };
        ASSERT_EQ(visited(from, to), slowHexesBetween(table, from, to)) << seed;
        ASSERT_EQ(visited(from, to), visited(to, from)) << seed;
        alongSides +=
            std::ranges::any_of(visited(from, to), [](const auto& hexes) { return hexes.size() == 2; }) ? 1 : 0;
    }
    EXPECT_GT(alongSides, 20);
}

TEST(G5_HexGeometry, SightIsSymmetricAndAgreesWithThePlainReading) {
    const Game game = gameFrom(scenarioText({red("a", "rifle", {{10, 10}}), blue("b", "rifle", {{50, 50}})}));
    const std::vector<TerrainType>& types = game.scenario().rules.terrainTypes;
    const auto woods = static_cast<TerrainId>(std::ranges::find(types, "woods", &TerrainType::id) - types.begin());
    std::array<int, 2> seen{};
    for (int seed = 0; seed < 12; ++seed) {
        HexTable table(seed);
        std::set<Cell> wooded;
        std::vector<Feature> features;
        for (const Cell hex : table.withParts()) {
            if (table.random.below(4) == 0) {
                wooded.insert(hex);
                features.push_back({.type = woods, .area = {table.grid.outlineOf(hex, 0), {}}});
            }
        }
        const auto space = makeSpace({table.box.max.x, table.box.max.y, types, features}, table.grid.lengths());
        for (int i = 0; i < 40; ++i) {
            const Stance a = space->stanceOf({table.cells->nearestMiddle(table.anyPoint())});
            const Stance b = space->stanceOf({table.cells->nearestMiddle(table.anyPoint())});
            const bool blocked = std::ranges::any_of(
                slowHexesBetween(table, table.grid.cellAt(a.tray.centre), table.grid.cellAt(b.tray.centre)),
                [&](const std::set<Cell>& hexes) { return std::ranges::includes(wooded, hexes); });
            ASSERT_EQ(space->sight(a, b, 1000).visible(), !blocked) << seed << " " << i;
            ASSERT_EQ(space->sight(b, a, 1000).visible(), !blocked) << seed << " " << i;
            ++seen.at(blocked ? 0 : 1);
        }
    }
    EXPECT_GT(std::min(seen[0], seen[1]), 100);
}

TEST(G5_HexGeometry, ALineFillsAnUnbrokenChainNearItself) {
    for (int seed = 0; seed < 300; ++seed) {
        HexTable table(seed);
        const Path line{table.anyPoint(), table.anyPoint(), table.anyPoint()};
        const std::vector<Cell> chain = table.grid.cellsAlong(line);
        for (const auto& [end, hex] : {std::pair(line.front(), chain.front()), {line.back(), chain.back()}}) {
            const Cell own = table.grid.cellAt(end);
            ASSERT_TRUE(table.grid.holds(hex) && (hex == own || !table.grid.holds(own))) << seed;
        }
        for (std::size_t i = 1; i < chain.size(); ++i) {
            ASSERT_TRUE(table.grid.holds(chain[i])) << seed;
            ASSERT_NEAR(distance(table.grid.centreOf(chain[i - 1]), table.grid.centreOf(chain[i])), table.size,
                        tolerance)
                << seed;
            ASSERT_LT(distanceToLine(line, false, table.grid.centreOf(chain[i])), 1.7 * table.size) << seed;
        }
        for (const Cell hex : table.grid.cells()) {
            if (distanceToLine(line, false, table.grid.centreOf(hex)) < table.size / 5) {
                ASSERT_GT(std::ranges::count(chain, hex), 0) << seed;
            }
        }
    }
}

TEST(G5_HexGeometry, EveryPointOfAnEdgeHasAHexAndNoneIsBeyondIt) {
    for (int seed = 0; seed < 60; ++seed) {
        HexTable table(seed);
        const Ring corners = ringOf(table.box);
        const Segment edge{corners[seed % 4], corners[(seed + 1) % 4]};
        const double share = table.random.between(0, 0.99);
        const Segment stretch{edge.at(share), edge.at(share + 0.01)};
        int touching = 0;
        for (const Point hex : table.cells->middles()) {
            if (touchesEdge(table.box, table.grid.lengths(), Tray{hex}, stretch)) {
                ++touching;
                EXPECT_LT(distance(hex, nearestOn(stretch, hex)), 2.1 * table.size) << seed;
                EXPECT_LT(table.cells->neighboursOf(hex).size(), 6) << seed;
            }
        }
        EXPECT_TRUE(touching == 1 || touching == 2) << seed;
    }
}

TEST(G5_HexGeometry, ShiftsAndStepsTakeHexesToHexes) {
    for (int seed = 0; seed < 100; ++seed) {
        HexTable table(seed);
        const Point from = table.cells->nearestMiddle(table.anyPoint());
        const Point wanted = table.anyPoint(10) * 0.3;
        const Point shift = table.cells->wholeShift(wanted);
        EXPECT_LT(distance(table.cells->middleOf(from + shift), from + shift), tolerance);
        EXPECT_TRUE(within(1, shift.x / wanted.x) && within(1, shift.y / wanted.y)) << seed;
        const auto [column, row] = table.cells->placeOf(from);
        for (const auto& [east, south] : {std::pair(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            const Point to = from + table.cells->stepFrom(from, {1.0 * east, 1.0 * south});
            EXPECT_LT(distance(table.cells->middleOf(to), to), tolerance);
            EXPECT_EQ(table.cells->placeOf(to), std::pair(column + east, row + south));
        }
    }
}

} // namespace sandtable::test
