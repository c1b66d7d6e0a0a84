#include "scenery/lands.h"

#include "core/overlay.h"
#include "core/shapes.h"
#include "scenery/railways.h"

#include <map>

namespace sandtable::models {

namespace {
std::optional<Land> landOf(std::string_view look) {
    static const std::map<std::string_view, Land> lands{
        {"woods", Land::Woods}, {"town", Land::Town}, {"crops", Land::Crops},   {"rough", Land::Rough},
        {"marsh", Land::Marsh}, {"ford", Land::Ford}, {"road", Land::Road},     {"trench", Land::Spoil},
        {"wall", Land::Bed},    {"hedge", Land::Bed}, {"building", Land::Town}, {"bunker", Land::Spoil}};
    const auto found = lands.find(look);
    return found == lands.end() ? std::nullopt : std::optional(found->second);
}

void append(Region& to, const Region& added) { to.insert(to.end(), added.begin(), added.end()); }

Vec grainOf(const Region& region) {
    Point longest{1e-3, 0};
    forEachEdge(region, [&](Segment edge) { longest = length(edge) > norm(longest) ? edge.to - edge.from : longest; });
    return vecOf(normalised(longest.x < 0 ? longest * -1 : longest));
}

/// What ends at the table's edge goes on beyond it, so that a river has no bank there and a hill no foot.
Region runningOff(const Region& region, const Box& table) {
    constexpr double slack = 0.02;
    std::vector<Region> parts;
    forEachEdge(region, [&](Segment edge) {
        for (const Point out : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}}) {
            const auto isOnRim = [&](Point p) {
                return std::abs(dot(p - (out.x + out.y < 0 ? table.min : table.max), out)) < slack;
            };
            if (isOnRim(edge.from) && isOnRim(edge.to) && length(edge) > 5 * slack) {
                parts.push_back({{ringOf(boundsOf(Path{edge.from - out * slack, edge.to + out * 7})), {}}});
            }
        }
    });
    if (parts.empty()) {
        return region;
    }
    parts.push_back(region);
    return unionOf(parts);
}

Path closed(Ring ring) {
    ring.push_back(ring.front());
    return ring;
}
} // namespace

bool Parcel::holds(Point at) const { return !shared || covers(region, at); }

bool isWaterLook(std::string_view look) { return look == "water" || look == "river" || look == "stream"; }

Lands::Lands(const Table& table, Climate climate, float size, bool modern)
    : m_table(table), m_climate(climate), m_size(size), m_modern(modern) {
    std::vector<Region> waters;
    for (int patch = 0; patch < std::ssize(table.patches()); ++patch) {
        if (table.typeOfPatch(patch).layer == Layer::Mines) {
            continue;
        }
        const std::string& look = table.typeOfPatch(patch).look;
        // One coil of wire shows its own width, and on a bed of earth would look like a railway.
        const bool wired = look == "wire" && std::ranges::any_of(table.patches()[patch].features,
                                                                 [this](int feature) { return isBroad(feature); });
        const std::optional<Land> land = wired ? Land::Bed : landOf(look);
        if (isWaterLook(look)) {
            waters.push_back(table.patches()[patch].region);
        } else if (land) {
            append(m_regions.at(static_cast<std::size_t>(*land)),
                   runningOff(table.patches()[patch].region, table.bounds()));
        }
        if (land && (land == Land::Woods || look == "town" || land == Land::Crops)) {
            addParcels(*land, patch);
        } else if (look == "trench") {
            addCut(patch);
        }
    }
    m_regions[static_cast<std::size_t>(Land::Ballast)] = runningOff(railwaysOf(table), table.bounds());
    addWater(waters);
    addContours();
}

bool Lands::usesConcrete() const {
    return m_modern && m_climate != Climate::Winter && m_climate != Climate::Steppe && m_climate != Climate::Veldt;
}

void Lands::addParcels(Land land, int patch) {
    const auto add = [&](Scene scene, Region region) {
        if (!region.empty()) {
            m_parcels.push_back({land,
                                 scene,
                                 patch,
                                 {},
                                 boundsOf(region),
                                 grainOf(region),
                                 area(region) < 0.999 * area(m_table.patches()[patch].region)});
            m_parcels.back().region = std::move(region);
        }
    };
    std::map<Scene, std::vector<Region>, std::greater<>> shapes;
    for (const int feature : m_table.patches()[patch].features) {
        shapes[m_table.features()[feature].scene].push_back(m_table.shapes()[feature]);
    }
    Region left = m_table.patches()[patch].region;
    for (auto each = shapes.begin(); std::next(each) != shapes.end(); ++each) {
        const Region wanted = grown(unionOf(each->second), 2 * outlineGrowth);
        add(each->first, intersection(left, wanted));
        left = difference(left, wanted);
    }
    add(shapes.rbegin()->first, std::move(left));
}

void Lands::addWater(const std::vector<Region>& waters) {
    std::vector<Region> wet = waters;
    if (!regionOf(Land::Ford).empty()) {
        std::vector<Region> drawn;
        for (std::size_t i = 0; i < m_table.features().size(); ++i) {
            if (isWaterLook(m_table.type(m_table.features()[i].type).look)) {
                drawn.push_back(m_table.shapes()[i]);
            }
        }
        // The river runs on through a ford, and the rest of the ford is its shingle.
        const Region rivers = unionOf(drawn);
        for (const Polygon& ford : regionOf(Land::Ford)) {
            const Region crossing = intersection({ford}, rivers);
            wet.push_back(crossing.empty() ? offset({ford}, -0.15) : crossing);
        }
    }
    m_regions[static_cast<std::size_t>(Land::Water)] = runningOff(unionOf(wet), m_table.bounds());
}

void Lands::addCut(int patch) {
    std::vector<Region> cuts;
    for (const auto& [line, width] : coursesOf(patch)) {
        // Bays and traverses, within the width that counts.
        Path zigzag;
        const float sway = 0.13F * width;
        walk(line, std::max(0.3F, 0.42F * width), m_table.bounds(), [&](Vec at, Vec ahead) {
            zigzag.push_back(pointOf(at + Vec{-ahead.y, ahead.x} * (zigzag.size() % 4 < 2 ? sway : -sway)));
        });
        if (zigzag.size() > 1) {
            cuts.push_back(widened(zigzag, 0.33 * width));
        }
    }
    append(m_regions[static_cast<std::size_t>(Land::Cut)],
           intersection(unionOf(cuts), m_table.patches()[patch].region));
}

void Lands::addContours() {
    std::map<int, std::vector<Region>, std::greater<>> hills;
    for (const Patch& patch : m_table.patches()) {
        if (const TerrainType& type = m_table.type(patch.type); type.layer == Layer::Hill || type.look == "hill") {
            hills[std::max(1, patch.level)].push_back(patch.region);
        }
    }
    Region higher;
    for (auto each = hills.begin(); each != hills.end(); ++each) {
        each->second.push_back(higher);
        higher = unionOf(each->second);
        m_contours.push_back({runningOff(higher, m_table.bounds()),
                              each->first - (std::next(each) == hills.end() ? 0 : std::next(each)->first)});
    }
}

float Lands::roomAt(Vec at, int patch, float most) const {
    const Point p = pointOf(at);
    const auto isRoad = [&](int area) {
        // Cover that a railway has not cut was drawn over it.
        const Layer layer = m_table.typeOfPatch(area).layer;
        return area != patch &&
               (layer == Layer::Road || (layer == Layer::Railway && !m_table.typeOfPatch(patch).cover));
    };
    bool inside = false;
    bool onRoad = false;
    m_table.index().forEachAreaAt(m_table.bounds().clamp(p), [&](int area) {
        inside = inside || area == patch;
        onRoad = onRoad || isRoad(area);
    });
    if (!inside || onRoad) {
        return 0;
    }
    double room = most;
    m_table.index().forEachEdgeIn(Box{p, p}.grown(most), [&](const AreaIndex::Edge& edge) {
        if (edge.area == patch || isRoad(edge.area)) {
            room = std::min(room, distance(p, nearestOn(edge.segment, p)));
        }
    });
    return static_cast<float>(room);
}

bool Lands::isBroad(int feature) const {
    const Feature& drawn = m_table.features()[feature];
    return drawn.line.empty() || drawn.width > std::max(1.1, 1.6 * m_table.type(drawn.type).width);
}

std::vector<std::pair<Path, float>> Lands::coursesOf(int patch) const {
    constexpr int mostRings = 16;
    std::vector<std::pair<Path, float>> courses;
    for (const int index : m_table.patches()[patch].features) {
        if (const Feature& feature = m_table.features()[index]; !isBroad(index)) {
            courses.emplace_back(feature.line, feature.width);
            continue;
        }
        const double width = std::clamp(m_table.typeOfPatch(patch).width, 0.5, 1.0);
        Region inner = offset(m_table.shapes()[index], -width / 2);
        if (inner.empty()) {
            inner = offset(m_table.shapes()[index], -0.02);
        }
        for (int rings = 0; rings < mostRings && !inner.empty(); ++rings) {
            forEachRing(inner, [&](const Ring& ring) { courses.emplace_back(closed(ring), width); });
            inner = simplified(offset(inner, -1.1 * width), 0.03);
        }
    }
    return courses;
}

void walk(const Path& line, float gap, const Box& within, const std::function<void(Vec, Vec)>& visit) {
    const double total = length(line);
    const double step = total / std::max(1.0, std::round(total / gap));
    const Box near = within.grown(1);
    double start = 0;
    for (std::size_t i = 1; i < line.size() && step > 0; ++i) {
        const Segment leg{line[i - 1], line[i]};
        const double span = length(leg);
        if (const auto shares = clip(leg, near); shares && span > 0) {
            const Point ahead = normalised(leg.to - leg.from);
            const auto stepsTo = [&](double share) {
                return std::llround(std::ceil((start + share * span) / step - 0.5));
            };
            for (auto count = stepsTo(shares->first); count < stepsTo(shares->second); ++count) {
                visit(vecOf(leg.from + ahead * ((static_cast<double>(count) + 0.5) * step - start)), vecOf(ahead));
            }
        }
        start += span;
    }
}

void walk(const Region& region, float gap, const Box& within, const std::function<void(Vec, Vec)>& visit) {
    const auto round = [&](Ring ring, bool hole) {
        double turning = 0;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            turning += cross(ring[i], ring[(i + 1) % ring.size()]);
        }
        if ((turning < 0) != hole) {
            std::ranges::reverse(ring);
        }
        walk(closed(std::move(ring)), gap, within, visit);
    };
    for (const Polygon& polygon : region) {
        round(polygon.outline, false);
        for (const Ring& hole : polygon.holes) {
            round(hole, true);
        }
    }
}

} // namespace sandtable::models
