#include "table/patches.h"

#include "core/overlay.h"
#include "core/shapes.h"

namespace sandtable {

Region shapeOf(const Feature& feature) {
    return feature.line.empty() ? repaired(feature.area) : widened(feature.line, feature.width);
}

namespace {
bool hides(const TerrainType& upper, const TerrainType& lower) {
    if (upper.layer == Layer::Railway) {
        return lower.layer == Layer::Surface && (lower.cover || lower.blocksSight);
    }
    return upper.layer == lower.layer && (upper.layer == Layer::Surface || upper.layer == Layer::Mines);
}
} // namespace

std::vector<Patch> formPatches(std::span<const TerrainType> types, std::span<const Feature> features,
                               std::span<const Region> shapes) {
    std::vector<Region> full;
    std::vector<Box> bounds;
    for (const Region& shape : shapes) {
        full.push_back(grown(shape, outlineGrowth));
        bounds.push_back(shape.empty() ? Box{} : boundsOf(full.back()));
    }
    const std::vector<std::vector<int>> neighbours = neighboursAmong(bounds);

    const auto typeOf = [&](int i) -> const TerrainType& { return types[features[i].type]; };
    // Each minefield is cleared by itself.
    const auto alike = [&](int a, int b) {
        return features[a].type == features[b].type && features[a].level == features[b].level &&
               typeOf(a).layer != Layer::Mines;
    };
    const auto visiblePart = [&](int i) {
        std::vector<Region> above;
        for (const int other : neighbours[i]) {
            if (other > i && hides(typeOf(other), typeOf(i)) && !alike(i, other)) {
                above.push_back(full[other]);
            }
        }
        return difference(full[i], unionOf(above));
    };

    std::vector<Patch> patches;
    std::vector<bool> taken(features.size());
    for (int first = 0; first < std::ssize(features); ++first) {
        if (taken[first]) {
            continue;
        }
        taken[first] = true;
        Patch patch{features[first].type, features[first].level, {}, {}, {first}};
        std::vector<int>& members = patch.features;
        std::vector<Region> parts;
        for (std::size_t next = 0; next < members.size(); ++next) {
            const int member = members[next];
            parts.push_back(visiblePart(member));
            if (patch.name.empty()) {
                patch.name = features[member].name;
            }
            for (const int other : neighbours[member]) {
                if (!taken[other] && alike(member, other) && intersects(full[member], full[other])) {
                    taken[other] = true;
                    members.push_back(other);
                }
            }
        }
        patch.region = unionOf(parts);
        if (!patch.region.empty()) {
            patches.push_back(std::move(patch));
        }
    }
    return patches;
}

} // namespace sandtable
