#include "scenery/works.h"

#include "core/overlay.h"
#include "core/shapes.h"

namespace sandtable::models {

namespace {
Region waterRound(const Table& table, const Region& deck) {
    const Region near = grown(deck, 0.5);
    std::vector<Region> parts;
    for (const Patch& patch : table.patches()) {
        if (const TerrainType& type = table.type(patch.type); type.layer == Layer::Surface && type.isBarrier()) {
            parts.push_back(intersection(patch.region, near));
        }
    }
    return unionOf(parts);
}
} // namespace

Tract::Tract(Region given) : region(std::move(given)), bounds(boundsOf(region)) {}

bool Tract::isNear(const Box& box, double reach) const {
    const Box near = box.grown(reach);
    return bounds.max.x > near.min.x && bounds.min.x < near.max.x && bounds.max.y > near.min.y &&
           bounds.min.y < near.max.y;
}

bool Tract::operator==(const Tract& other) const {
    const auto rings = [](const Polygon& polygon) { return std::tie(polygon.outline, polygon.holes); };
    return std::ranges::equal(region, other.region, {}, rings, rings);
}

Works Works::within(const Box& box) const {
    // Undergrowth from beyond the box leans into it, and grows by what is near it in turn.
    constexpr double reach = 2.3;
    Works part;
    std::ranges::copy_if(mines, std::back_inserter(part.mines),
                         [&](const KnownMines& each) { return each.tract.isNear(box, reach); });
    std::ranges::copy_if(gaps, std::back_inserter(part.gaps), [&](const Tract& gap) { return gap.isNear(box, reach); });
    return part;
}

Region knownShapeOf(const Situation& now, int field) {
    const std::vector<Minefield>& fields = now.scenario().minefields;
    const auto drawn = [&](int each) -> const Region& {
        return now.table().shapes()[now.table().patches()[fields[each].patch].features.front()];
    };
    Region shape = drawn(field);
    for (int later = field + 1; later < std::ssize(now.state().minefields) && !shape.empty(); ++later) {
        if (!now.state().minefields[later].unknown && Tract(drawn(later)).isNear(boundsOf(shape), 0)) {
            shape = difference(shape, drawn(later));
        }
    }
    return shape;
}

Works worksOf(const Situation& now) {
    const Scenario& scenario = now.scenario();
    Works works;
    for (int field = 0; field < std::ssize(now.state().minefields); ++field) {
        if (Region shape = now.state().minefields[field].unknown ? Region() : knownShapeOf(now, field);
            !shape.empty()) {
            const std::optional<Side> side = scenario.minefields[field].side;
            works.mines.push_back({Tract(std::move(shape)),
                                   side ? std::optional(scenario.sides[*side].colour) : std::nullopt,
                                   !now.isMined(field, std::nullopt)});
        }
    }
    for (int bridge = 0; bridge < std::ssize(scenario.bridges); ++bridge) {
        if (Region gap = now.isBlown(bridge) ? waterRound(now.table(), scenario.bridges[bridge].deck) : Region();
            !gap.empty()) {
            works.gaps.emplace_back(std::move(gap));
        }
    }
    return works;
}

Works sampleWorksOf(const Table& table) {
    Works works;
    for (const Patch& patch : table.patches()) {
        if (table.type(patch.type).layer == Layer::Mines) {
            works.mines.push_back({Tract(patch.region)});
        }
    }
    return works;
}

} // namespace sandtable::models
