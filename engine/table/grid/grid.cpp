#include "table/grid/grid.h"

#include "core/overlay.h"
#include "core/shapes.h"

namespace sandtable {

Square Grid::nearestTo(Point p) const {
    const Square square = squareAt(p);
    return {std::max(0, std::min(square.column, m_columns - 1)), std::max(0, std::min(square.row, m_rows - 1))};
}

std::vector<Square> Grid::squares() const {
    std::vector<Square> all;
    for (int row = 0; row < m_rows; ++row) {
        for (int column = 0; column < m_columns; ++column) {
            all.push_back({column, row});
        }
    }
    return all;
}

std::vector<Square> Grid::squaresAlong(const Path& line) const {
    std::vector<Square> marked;
    const auto mark = [&](Square next) {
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
            for (int ruling = static_cast<int>(std::ceil(std::min(from, to) / m_size));
                 ruling * m_size < std::max(from, to); ++ruling) {
                shares.push_back((ruling * m_size - from) / (to - from));
            }
        }
        std::ranges::sort(shares);
        for (std::size_t j = 1; j < shares.size(); ++j) {
            if ((shares[j] - shares[j - 1]) * length(leg) > tolerance) {
                mark(squareAt(leg.at((shares[j - 1] + shares[j]) / 2)));
            }
        }
    }
    return marked;
}

std::vector<Feature> Grid::squaresOf(const Table& drawn, int feature) const {
    const Feature& source = drawn.features()[feature];
    std::vector<Square> marked = source.line.empty() ? squares() : squaresAlong(source.line);
    std::vector<Region> boxes;
    for (const Square square : marked) {
        if (holds(square) && (!source.line.empty() || covers(drawn.shapes()[feature], centreOf(square)))) {
            boxes.push_back({{ringOf(boxOf(square)), {}}});
        }
    }
    std::vector<Feature> pieces;
    for (Polygon& piece : unionOf(boxes)) {
        pieces.push_back({.type = source.type,
                          .name = pieces.empty() ? source.name : "",
                          .level = source.level,
                          .area = std::move(piece),
                          .scene = source.scene});
    }
    return pieces;
}

Table Grid::ruled(const Table& drawn) const {
    std::vector<Feature> features;
    for (int i = 0; i < std::ssize(drawn.features()); ++i) {
        std::ranges::move(squaresOf(drawn, i), std::back_inserter(features));
    }
    return {drawn.bounds().max.x, drawn.bounds().max.y, drawn.types(), features};
}

Table Grid::scenery(const Table& drawn) const {
    std::vector<Feature> features;
    for (int i = 0; i < std::ssize(drawn.features()); ++i) {
        Feature feature = drawn.features()[i];
        if (feature.line.empty() || drawn.type(feature.type).isBarrier()) {
            std::ranges::move(squaresOf(drawn, i), std::back_inserter(features));
            continue;
        }
        // An end at the table's edge runs off it; any other stops in the middle of its square.
        const Path given = std::exchange(feature.line, {});
        for (const Square square : squaresAlong(given)) {
            feature.line.push_back(centreOf(square));
        }
        if (feature.line.empty()) {
            continue;
        }
        const auto runOff = [&](Point end, Point centre) {
            const Point out = end - drawn.bounds().grown(-touchingGap).clamp(end);
            return centre + normalised(std::abs(out.x) > std::abs(out.y) ? Point{out.x, 0} : Point{0, out.y}) * m_size;
        };
        feature.line.insert(feature.line.begin(), runOff(given.front(), feature.line.front()));
        feature.line.push_back(runOff(given.back(), feature.line.back()));
        feature.width = std::clamp(1.5 * feature.width, 0.6, m_size / 2);
        features.push_back(feature);
    }
    return {drawn.bounds().max.x, drawn.bounds().max.y, drawn.types(), features};
}

} // namespace sandtable
