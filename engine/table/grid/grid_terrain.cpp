// G3 and G5: how the terrain that was drawn becomes whole cells.
#include "core/overlay.h"
#include "core/shapes.h"
#include "table/grid/grid.h"

namespace sandtable {

namespace {
std::vector<Cell> squaresUnder(const Grid& grid, const Path& line) {
    const double size = grid.size();
    std::vector<Cell> marked;
    const auto mark = [&](Cell next) {
        if (!marked.empty() && stepsBetween(marked.back(), next) == 2) {
            marked.push_back({next.column, marked.back().row});
        }
        if (marked.empty() || marked.back() != next) {
            marked.push_back(next);
        }
    };
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Segment leg{line[i - 1], line[i]};
        std::vector<double> shares{0, 1};
        for (const auto& [from, to] : {std::pair(leg.from.x, leg.to.x), std::pair(leg.from.y, leg.to.y)}) {
            for (int ruling = static_cast<int>(std::ceil(std::min(from, to) / size));
                 ruling * size < std::max(from, to); ++ruling) {
                shares.push_back((ruling * size - from) / (to - from));
            }
        }
        std::ranges::sort(shares);
        for (std::size_t j = 1; j < shares.size(); ++j) {
            if ((shares[j] - shares[j - 1]) * length(leg) > tolerance) {
                mark(grid.cellAt(leg.at((shares[j - 1] + shares[j]) / 2)));
            }
        }
    }
    return marked;
}

/// Points along as much of the line as is near the table, too close together to skip more than the tip of a hex.
Path pointsAlong(const Grid& grid, const Path& line) {
    constexpr double pointsInAHex = 12;
    Path points;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Segment leg{line[i - 1], line[i]};
        if (const auto near = clip(leg, grid.table().grown(grid.size()))) {
            const Segment part{leg.at(near->first), leg.at(near->second)};
            const int steps = 1 + static_cast<int>(length(part) * pointsInAHex / grid.size());
            for (int step = 0; step <= steps; ++step) {
                points.push_back(part.at(1.0 * step / steps));
            }
        }
    }
    return points;
}

/// A line in a part-hex fills the whole hex next to it in its column, or failing that the nearest.
Cell hexFilledAt(const Grid& grid, Point p) {
    const Cell own = grid.cellAt(p);
    if (grid.holds(own) || !grid.table().contains(p)) {
        return own;
    }
    const Cell inward = own + Cell{0, p.y < grid.table().max.y / 2 ? 1 : -1};
    return grid.holds(inward) ? inward : grid.nearestTo(p);
}

std::vector<Cell> hexesUnder(const Grid& grid, const Path& line) {
    std::vector<Cell> chain;
    // For each, whether the line keeps well away from its middle.
    std::vector<bool> clipped;
    const auto mark = [&](Cell next) {
        // With every clipped hex, a straight road would be two wide in places.
        while (chain.size() > 1 && chain.back() != next && clipped.back() && grid.holds(next) &&
               grid.holds(chain.end()[-2]) && hexStepsBetween(chain.end()[-2], next) <= 1) {
            chain.pop_back();
            clipped.pop_back();
        }
        if (chain.empty() || chain.back() != next) {
            chain.push_back(next);
            clipped.push_back(true);
        }
    };
    for (const Point p : pointsAlong(grid, line)) {
        const Cell hex = hexFilledAt(grid, p);
        while (!chain.empty() && grid.holds(hex) && grid.holds(chain.back()) &&
               hexStepsBetween(chain.back(), hex) > 1) {
            mark(chain.back() + grid.stepToward(chain.back(), hex));
        }
        mark(hex);
        clipped.back() = clipped.back() && distance(p, grid.centreOf(hex)) > grid.size() / 4;
    }
    return chain;
}

/// The point whose ground is that of the whole cell.
Point heartOfCell(const Grid& grid, Cell cell) {
    // A hex's middle may lie on the side of an area that was drawn for squares. It takes the ground just north-west, as
    // it takes the unit that stood there.
    constexpr double hair = 0.005;
    return grid.ofHexes() ? grid.table().grown(-2 * hair).clamp(grid.centreOf(cell)) - Point{hair, hair}
                          : grid.centreOf(cell);
}

/// A ford that was drawn for a narrower river may miss the hexes that this one fills, so it takes the nearest of them.
void keepFordOpen(const Grid& grid, const Table& drawn, int ford, std::vector<Cell>& marked) {
    for (const Feature& river : std::span(drawn.features()).first(ford)) {
        Path under = drawn.type(river.type).isBarrier() ? pointsAlong(grid, river.line) : Path();
        std::erase_if(under, [&](Point p) { return !covers(drawn.shapes()[ford], p); });
        const std::vector<Cell> chain = under.empty() ? std::vector<Cell>() : grid.cellsAlong(river.line);
        if (!chain.empty() && std::ranges::find_first_of(marked, chain) == marked.end()) {
            marked.push_back(std::ranges::min(
                chain, {}, [&](Cell hex) { return distance(grid.centreOf(hex), under[under.size() / 2]); }));
        }
    }
}

std::vector<Cell> cellsOf(const Grid& grid, const Table& drawn, int feature) {
    const Path& line = drawn.features()[feature].line;
    std::vector<Cell> marked = line.empty() ? grid.cells() : grid.cellsAlong(line);
    if (line.empty()) {
        std::ranges::copy(grid.partHexes(), std::back_inserter(marked));
        std::erase_if(marked, [&](Cell cell) { return !covers(drawn.shapes()[feature], heartOfCell(grid, cell)); });
        if (grid.ofHexes() && drawn.type(drawn.features()[feature].type).look == "ford") {
            keepFordOpen(grid, drawn, feature, marked);
        }
        // E4: these are often drawn smaller than a cell.
        if (const TerrainType& type = drawn.type(drawn.features()[feature].type);
            marked.empty() && (type.single || type.layer == Layer::Mines) && !drawn.shapes()[feature].empty()) {
            marked.push_back(grid.nearestTo(heartOf(drawn.shapes()[feature])));
        }
        return marked;
    }
    std::erase_if(marked, [&](Cell cell) { return !grid.holds(cell); });
    // A river runs on through the part-hexes to the table's edge.
    for (const Point p : grid.ofHexes() ? pointsAlong(grid, line) : Path()) {
        const Cell hex = grid.cellAt(p);
        if (grid.table().contains(p) && !grid.holds(hex) && (marked.empty() || marked.back() != hex)) {
            marked.push_back(hex);
        }
    }
    return marked;
}

void addAsCells(const Grid& grid, const Table& drawn, int feature, std::vector<Feature>& features) {
    std::vector<Region> outlines;
    for (const Cell cell : cellsOf(grid, drawn, feature)) {
        outlines.push_back({{grid.outlineOf(cell, 0), {}}});
    }
    const Feature& source = drawn.features()[feature];
    std::string name = source.name;
    for (Polygon& piece : unionOf(outlines)) {
        features.push_back({.type = source.type,
                            .name = std::exchange(name, ""),
                            .level = source.level,
                            .area = std::move(piece),
                            .scene = source.scene,
                            .side = source.side});
    }
}

/// Where a road was drawn up to another, but its last hex is only beside that one's, the hex that it should join.
std::optional<Cell> junctionFor(const Grid& grid, const Table& drawn, int feature, Point end, Cell last) {
    std::optional<Cell> junction;
    for (int i = 0; grid.ofHexes() && i < std::ssize(drawn.features()); ++i) {
        const Feature& other = drawn.features()[i];
        if (i == feature || other.type != drawn.features()[feature].type ||
            distanceToLine(other.line, false, end) > other.width) {
            continue;
        }
        for (const Cell hex : grid.cellsAlong(other.line)) {
            if (hex == last) {
                return std::nullopt;
            }
            junction = hexStepsBetween(hex, last) == 1 ? hex : junction;
        }
    }
    return junction;
}

/// An end at the table's edge runs off it; any other stops in the middle of a cell.
Point paintedEnd(const Grid& grid, const Table& drawn, int feature, Point end, Cell last) {
    const Point out = end - drawn.bounds().grown(-touchingGap).clamp(end);
    if (out == Point{}) {
        return grid.centreOf(junctionFor(grid, drawn, feature, end, last).value_or(last));
    }
    return grid.centreOf(last) + normalised(std::abs(out.x) > std::abs(out.y) ? Point{out.x, 0} : Point{0, out.y}) *
                                     (grid.size() * (grid.ofHexes() ? 2 : 1));
}
} // namespace

std::vector<Cell> Grid::cellsAlong(const Path& line) const {
    return ofHexes() ? hexesUnder(*this, line) : squaresUnder(*this, line);
}

Table Grid::ruled(const Table& drawn) const {
    std::vector<Feature> features;
    for (int i = 0; i < std::ssize(drawn.features()); ++i) {
        addAsCells(*this, drawn, i, features);
    }
    return {drawn.bounds().max.x, drawn.bounds().max.y, drawn.types(), features, ofHexes() ? m_size / 2 : 0};
}

Table Grid::scenery(const Table& drawn) const {
    std::vector<Feature> features;
    for (int i = 0; i < std::ssize(drawn.features()); ++i) {
        Feature feature = drawn.features()[i];
        if (const TerrainType& type = drawn.type(feature.type);
            feature.line.empty() || type.isBarrier() || type.layer == Layer::Mines) {
            addAsCells(*this, drawn, i, features);
            continue;
        }
        const Path given = std::exchange(feature.line, {});
        std::vector<Cell> chain = cellsAlong(given);
        if (ofHexes()) {
            // It leaves the table in a straight line, where the hexes beyond would have it zigzag.
            const auto whole = [this](Cell hex) { return holds(hex); };
            chain.erase(std::find_if(chain.rbegin(), chain.rend(), whole).base(), chain.end());
            chain.erase(chain.begin(), std::ranges::find_if(chain, whole));
        }
        if (chain.empty()) {
            continue;
        }
        feature.line.push_back(paintedEnd(*this, drawn, i, given.front(), chain.front()));
        for (const Cell cell : chain) {
            feature.line.push_back(centreOf(cell));
        }
        feature.line.push_back(paintedEnd(*this, drawn, i, given.back(), chain.back()));
        feature.width = std::clamp(1.5 * feature.width, std::min(0.6, m_size / 2), m_size / 2);
        features.push_back(feature);
    }
    return {drawn.bounds().max.x, drawn.bounds().max.y, drawn.types(), features};
}

} // namespace sandtable
