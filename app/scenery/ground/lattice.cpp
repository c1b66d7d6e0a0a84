#include "scenery/ground/lattice.h"

namespace sandtable::models {

namespace {
/// Lowers each point's square of a distance to that from the edge, if it is within reach. All is in points.
void approach(Raster<float>& squares, Vec from, Vec to, float reach) {
    const Vec along = to - from;
    const float perSquare = 1 / (dot(along, along) + 1e-9F);
    const int last = std::min(squares.height - 1, floored(std::max(from.y, to.y) + reach));
    for (int y = std::max(0, floored(std::min(from.y, to.y) - reach) + 1); y <= last; ++y) {
        // Only the part of a long edge that is near this row matters to it.
        const float below = static_cast<float>(y) - from.y;
        const bool level = std::abs(along.y) < 1e-3F;
        const float one = from.x + along.x * (level ? 0 : clamped((below - reach) / along.y));
        const float other = from.x + along.x * (level ? 1 : clamped((below + reach) / along.y));
        const int end = std::min(squares.width, floored(std::max(one, other) + reach) + 1);
        float* row = &squares.at(0, y);
        for (int x = std::max(0, floored(std::min(one, other) - reach) + 1); x < end; ++x) {
            const Vec offset{static_cast<float>(x) - from.x, below};
            const Vec gap = offset - along * clamped(dot(offset, along) * perSquare);
            row[x] = std::min(row[x], dot(gap, gap));
        }
    }
}
} // namespace

Lattice::Lattice(const Box& box, float pointsPerInch)
    : perInch(pointsPerInch), left(floored(vecOf(box.min).x * perInch)), top(floored(vecOf(box.min).y * perInch)),
      width(floored(vecOf(box.max).x * perInch) + 2 - left), height(floored(vecOf(box.max).y * perInch) + 2 - top) {}

void Lattice::fill(const Region& region, const std::function<void(int, int, int)>& visit) const {
    // Each crossing of a row, as the first point past it.
    std::vector<std::pair<int, int>> crossings;
    const auto addCrossings = [&](const Ring& ring) {
        for (std::size_t i = 0, previous = ring.size() - 1; i < ring.size(); previous = i++) {
            const Vec a = placeOf(vecOf(ring[previous]));
            const Vec b = placeOf(vecOf(ring[i]));
            const int last = std::min(height - 1, floored(std::max(a.y, b.y)));
            for (int y = std::max(0, floored(std::min(a.y, b.y)) + 1); y <= last; ++y) {
                const float x = mix(a.x, b.x, (static_cast<float>(y) - a.y) / (b.y - a.y));
                crossings.emplace_back(y, std::clamp(floored(x) + 1, 0, width));
            }
        }
    };
    for (const Polygon& polygon : region) {
        crossings.clear();
        addCrossings(polygon.outline);
        std::ranges::for_each(polygon.holes, addCrossings);
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            if (crossings[i].second < crossings[i + 1].second) {
                visit(crossings[i].first, crossings[i].second, crossings[i + 1].second);
            }
        }
    }
}

Raster<float> Lattice::distancesTo(const Region& region, float reach) const {
    const float points = reach * perInch;
    Raster<float> result;
    const auto made = [&]() -> Raster<float>& {
        if (result.cells.empty()) {
            result = {width, height, points * points};
        }
        return result;
    };
    const Box near = Box{pointOf(pointAt(0, 0)), pointOf(pointAt(width, height))}.grown(reach);
    forEachEdge(region, [&](Segment edge) {
        if (std::max(edge.from.x, edge.to.x) > near.min.x && std::min(edge.from.x, edge.to.x) < near.max.x &&
            std::max(edge.from.y, edge.to.y) > near.min.y && std::min(edge.from.y, edge.to.y) < near.max.y) {
            approach(made(), placeOf(vecOf(edge.from)), placeOf(vecOf(edge.to)), points);
        }
    });
    fill(region, [&](int y, int first, int end) {
        float* row = &made().at(0, y);
        std::transform(row + first, row + end, row + first, [](float square) { return -std::abs(square); });
    });
    for (float& value : result.cells) {
        value = std::copysign(std::sqrt(std::abs(value)) / perInch, value);
    }
    return result;
}

} // namespace sandtable::models
