#include "scenery/railways.h"

#include "core/overlay.h"
#include "core/shapes.h"

namespace sandtable::models {

namespace {
Path easedLine(Path line, double width) {
    line = simplified(line, 0.01);
    Path eased{line.front()};
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
        const Point back = line[i - 1] - line[i];
        const Point on = line[i + 1] - line[i];
        // The sine of half the turn. The sleepers' ends just clear the inside of the corner.
        const double sine = std::clamp(norm(normalised(back) + normalised(on)) / 2, 0.01, 0.9);
        const double spare = width * (0.5 / std::sqrt(1 - sine * sine) - 0.39);
        const double cut = std::min({norm(back) / 2, norm(on) / 2, 2 * spare / sine});
        constexpr int steps = 10;
        for (int step = 0; step <= steps; ++step) {
            const double share = 1.0 * step / steps;
            eased.push_back(line[i] + normalised(back) * (cut * (1 - share) * (1 - share)) +
                            normalised(on) * (cut * share * share));
        }
    }
    eased.push_back(line.back());
    return eased;
}

/// For a railway that was drawn as an area: through its heart, along its longest side.
Path lineThrough(const Region& shape) {
    Segment longest;
    forEachEdge(shape, [&](Segment edge) { longest = length(edge) > length(longest) ? edge : longest; });
    const Box bounds = boundsOf(shape);
    const Point reach = normalised(longest.to - longest.from) * distance(bounds.min, bounds.max);
    const Point heart = heartOf(shape);
    return {heart - reach, heart + reach};
}
} // namespace

Region railwaysOf(const Table& table) {
    std::vector<Region> railways;
    std::vector<Region> covers;
    for (const Patch& patch : table.patches()) {
        if (table.type(patch.type).layer == Layer::Railway) {
            railways.push_back(patch.region);
        }
    }
    if (railways.empty()) {
        return {};
    }
    for (const Patch& patch : table.patches()) {
        if (const TerrainType& type = table.type(patch.type); type.layer == Layer::Surface && type.cover) {
            covers.push_back(patch.region);
        }
    }
    return difference(unionOf(railways), unionOf(covers));
}

std::vector<std::pair<Path, float>> tracksOf(const Table& table, int patch) {
    std::vector<std::pair<Path, float>> tracks;
    for (const int index : table.patches()[patch].features) {
        if (const Feature& feature = table.features()[index]; feature.line.size() > 1) {
            tracks.emplace_back(easedLine(feature.line, feature.width), std::min(feature.width, 6.0));
        } else if (!table.shapes()[index].empty()) {
            tracks.emplace_back(lineThrough(table.shapes()[index]), 1);
        }
    }
    return tracks;
}

} // namespace sandtable::models
