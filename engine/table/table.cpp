#include "table/table.h"

#include "core/overlay.h"
#include "core/speech.h"

#include <map>
#include <mutex>

namespace sandtable {

namespace {
/// Terrain may run off the table. This much is kept, so that the table's edge is not taken for an outline.
constexpr double overhang = 2;
/// The work of trying all corners for a route grows as their square. Past this many, a drag would stutter.
constexpr std::size_t mostCornersWithoutGraph = 1000;

bool isAWay(const TerrainType& type) { return type.layer == Layer::Road || type.layer == Layer::Railway; }
} // namespace

struct Table::LateRouteGraph {
    std::once_flag made;
    RouteGraph graph;
};

template <class Test> Region Table::patchesWhere(Test test) const {
    std::vector<Region> regions;
    for (const Patch& patch : m_patches) {
        if (test(patch, m_types[patch.type])) {
            regions.push_back(patch.region);
        }
    }
    return unionOf(regions);
}

Table::Table(double width, double height, std::vector<TerrainType> types, std::vector<Feature> features, double margin)
    : m_bounds{{0, 0}, {width, height}}, m_margin(margin), m_types(std::move(types)), m_features(std::move(features)) {
    const Region kept{{ringOf(m_bounds.grown(overhang)), {}}};
    for (const Feature& feature : m_features) {
        m_shapes.push_back(intersection(shapeOf(feature), kept));
    }
    m_patches = formPatches(m_types, m_features, m_shapes);
    m_hasBunkers = std::ranges::any_of(m_patches, [this](const Patch& patch) { return m_types[patch.type].saves; });
    findCrossings();
    prepare();
}

Table Table::without(std::span<const int> blown) const {
    Table changed = *this;
    for (Patch& patch : changed.m_patches) {
        for (const int crossing : isAWay(m_types[patch.type]) ? blown : std::span<const int>()) {
            patch.region = difference(patch.region, m_crossings[crossing]);
        }
    }
    changed.prepare();
    return changed;
}

void Table::prepare() {
    m_routeGraph = std::make_shared<LateRouteGraph>();
    m_corners.clear();
    m_islands.clear();
    std::vector<Region> regions;
    regions.reserve(m_patches.size());
    for (const Patch& patch : m_patches) {
        regions.push_back(patch.region);
    }
    m_index = AreaIndex(m_bounds.grown(overhang + 1), regions);

    const Region roads = patchesWhere([](const Patch&, const TerrainType& kind) { return kind.layer == Layer::Road; });
    const Region railways =
        patchesWhere([](const Patch&, const TerrainType& kind) { return kind.layer == Layer::Railway; });
    findCorners(roads, railways);
    findIslands(roads, railways);
}

void Table::findCrossings() {
    const Region water = patchesWhere(
        [](const Patch&, const TerrainType& kind) { return kind.layer == Layer::Surface && kind.isBarrier(); });
    if (water.empty()) {
        return;
    }
    // Outlines that only meet overlap by a sliver, which shrinking takes away.
    constexpr double sliver = 5 * outlineGrowth;
    const Region ways = patchesWhere([](const Patch&, const TerrainType& kind) { return isAWay(kind); });
    for (const Polygon& wet : grown(intersection(ways, water), -sliver)) {
        const Region deck = grown({wet}, sliver + outlineGrowth);
        // A road that only runs along a bank is ashore in one place.
        const Region ashore = difference(intersection(grown(deck, touchingGap), ways), grown(water, sliver));
        if (ashore.size() > 1 && m_bounds.contains(heartOf(deck))) {
            m_crossings.push_back(deck);
        }
    }
}

const RouteGraph& Table::routeGraph() const {
    if (m_corners.size() > mostCornersWithoutGraph) {
        std::call_once(m_routeGraph->made, [this] { m_routeGraph->graph = RouteGraph(*this); });
    }
    return m_routeGraph->graph;
}

void Table::findCorners(const Region& roads, const Region& railways) {
    // Paths bend where the type that M6 counts has a corner: at a bridge end, or where a road enters a wood.
    const Region surfaces = patchesWhere([](const Patch& patch, const TerrainType& kind) {
        return kind.layer == Layer::Surface && patch.type != openGround;
    });
    addCorners(roads, m_corners);
    for (TerrainId id = openGround + 1; id < std::ssize(m_types); ++id) {
        if (isAWay(m_types[id])) {
            continue;
        }
        const Layer layer = m_types[id].layer;
        const Region all = patchesWhere([id](const Patch& patch, const TerrainType&) { return patch.type == id; });
        const Region offRoad = layer == Layer::Mines ? all : difference(all, roads);
        addCorners(layer == Layer::Hill ? difference(offRoad, surfaces) : offRoad, m_corners);
        if (layer == Layer::Surface && !railways.empty()) {
            addCorners(intersection(offRoad, railways).empty() ? Region() : difference(offRoad, railways), m_corners);
        }
    }
    std::erase_if(m_corners, [this](const Corner& corner) { return !m_bounds.contains(corner.at); });
}

void Table::findIslands(const Region& roads, const Region& railways) {
    const Region whole{{ringOf(m_bounds.grown(outlineGrowth / 2)), {}}};
    // Most classes are kept out of the same patches as another, and cutting those out is slow.
    std::map<std::vector<bool>, std::size_t> firstKeptOutOf;
    for (std::size_t i = 0; i < idsOf<UnitClass>.size(); ++i) {
        const auto keepsOut = [i](const Patch&, const TerrainType& kind) {
            return (kind.layer == Layer::Surface || kind.layer == Layer::Hill) &&
                   !kind.enteredBy.has(static_cast<UnitClass>(i));
        };
        const bool crossesByRail = static_cast<UnitClass>(i) == UnitClass::Foot && !railways.empty();
        std::vector<bool> barred{crossesByRail};
        for (const Patch& patch : m_patches) {
            barred.push_back(keepsOut(patch, m_types[patch.type]));
        }
        if (const auto [first, isNew] = firstKeptOutOf.try_emplace(barred, i); !isNew) {
            m_islands.push_back(m_islands[first->second]);
            continue;
        }
        Region closed = patchesWhere(keepsOut);
        if (!railways.empty()) {
            const Region uncrossed = patchesWhere([&](const Patch& patch, const TerrainType& kind) {
                return keepsOut(patch, kind) &&
                       (kind.layer == Layer::Hill || (kind.isBarrier() ? !crossesByRail : kind.cover));
            });
            closed = unionOf(std::array{difference(closed, railways), uncrossed});
        }
        std::vector<Region> islands;
        for (Polygon& island : difference(whole, difference(closed, roads))) {
            islands.push_back({std::move(island)});
        }
        m_islands.emplace_back(m_bounds.grown(1), islands);
    }
}

std::string Table::nameOfPatch(int patch) const {
    return m_patches[patch].name.empty() ? said("the ") + typeOfPatch(patch).name : m_patches[patch].name;
}

Ground Table::groundAt(Point p) const {
    Ground ground;
    bool railway = false;
    m_index.forEachAreaAt(p, [&](int found) {
        const Patch& patch = m_patches[found];
        const Layer layer = m_types[patch.type].layer;
        if (layer == Layer::Road) {
            ground.road = true;
        } else if (layer == Layer::Surface) {
            ground.surface = patch.type;
            ground.patch = found;
        } else if (layer == Layer::Railway) {
            railway = true;
        } else if (layer == Layer::Mines) {
            ground.mines = patch.type;
            ground.minefield = found;
        } else if (patch.level > ground.level) {
            ground.level = patch.level;
            ground.hill = patch.type;
        }
    });
    // Any cover that is still here was drawn over the railway.
    if (railway && m_types[ground.surface].isBarrier()) {
        ground.railBridge = true;
    } else if (railway && !m_types[ground.surface].cover) {
        ground.surface = openGround;
        ground.patch = -1;
    }
    return ground;
}

Table::Shares Table::stretchEnds(Segment line) const {
    Shares shares{1};
    m_index.forEachEdgeAlong(line, [&](const AreaIndex::Edge& edge) {
        if (const auto share = crossing(line, edge.segment)) {
            shares.push_back(*share);
        }
    });
    std::sort(shares.data(), shares.data() + shares.size());
    return shares;
}

Stretches Table::stretches(Segment line) const {
    Stretches result;
    anyStretch(line, [&](const Stretch& stretch) {
        result.push_back(stretch);
        return false;
    });
    return result;
}

PatchList Table::outlinesTouchedBy(const Tray& tray) const {
    constexpr double touching = touchingGap + outlineGrowth;
    const Point half = tray.localBox().grown(touching + 2 * tolerance).max;
    PatchList touched;
    m_index.forEachEdgeIn(tray.bounds().grown(2 * touching), [&](const AreaIndex::Edge& edge) {
        const Point from = tray.toLocal(edge.segment.from);
        const Point to = tray.toLocal(edge.segment.to);
        const Point along = to - from;
        // Most edges lie wholly to one side of the tray, or it to one side of them.
        const bool plainlyApart = std::abs(from.x + to.x) > std::abs(along.x) + 2 * half.x ||
                                  std::abs(from.y + to.y) > std::abs(along.y) + 2 * half.y ||
                                  std::abs(cross(from, to)) > half.x * std::abs(along.y) + half.y * std::abs(along.x);
        if (!plainlyApart && std::ranges::find(touched, edge.area) == touched.end() &&
            within(gap(tray, edge.segment), touching)) {
            touched.push_back(edge.area);
        }
    });
    return touched;
}

bool Table::lineTouches(Segment line, int patch) const {
    return m_index.contains(patch, line.from) || m_index.anyEdgeAlong(line, [&](const AreaIndex::Edge& edge) {
        return edge.area == patch && crossing(line, edge.segment).has_value();
    });
}

bool Table::crossesBarrier(Segment line) const {
    return anyStretch(line, [this](const Stretch& stretch) {
        return !stretch.ground.road && !stretch.ground.railBridge && m_types[stretch.ground.surface].isBarrier();
    });
}

bool Table::holds(const Tray& tray) const {
    const Box table = m_bounds.grown(tolerance);
    const Box box = tray.bounds();
    return table.contains(box.min) && table.contains(box.max) &&
           (m_margin == 0 || table.grown(-m_margin).contains(tray.centre));
}

bool Table::connects(UnitClass unitClass, Point a, Point b) const {
    const AreaIndex& islands = m_islands[static_cast<std::size_t>(unitClass)];
    bool same = false;
    islands.forEachAreaAt(a, [&](int island) { same = same || islands.contains(island, b); });
    return same;
}

} // namespace sandtable
