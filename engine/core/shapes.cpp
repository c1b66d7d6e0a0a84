#include "core/shapes.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/geometry.hpp>
#include <boost/geometry/geometries/register/box.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/index/rtree.hpp>

BOOST_GEOMETRY_REGISTER_POINT_2D(sandtable::Point, double, boost::geometry::cs::cartesian, x, y)
BOOST_GEOMETRY_REGISTER_BOX(sandtable::Box, sandtable::Point, min, max)

namespace sandtable {

namespace {
namespace bg = boost::geometry;
using OpenRing = bg::model::ring<Point, true, false>;

OpenRing modelOf(const Ring& ring) { return {ring.begin(), ring.end()}; }
} // namespace

double area(const Region& region) {
    double total = 0;
    for (const Polygon& polygon : region) {
        total += std::abs(bg::area(modelOf(polygon.outline)));
        for (const Ring& hole : polygon.holes) {
            total -= std::abs(bg::area(modelOf(hole)));
        }
    }
    return total;
}

Box boundsOf(const Region& region) {
    auto bounds = bg::make_inverse<Box>();
    for (const Polygon& polygon : region) {
        for (const Point p : polygon.outline) {
            bg::expand(bounds, p);
        }
    }
    return bounds;
}

Box boundsOf(const Path& points) {
    auto bounds = bg::make_inverse<Box>();
    for (const Point p : points) {
        bg::expand(bounds, p);
    }
    return bounds;
}

bool encloses(const Ring& ring, Point p) {
    bool inside = false;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point a = ring[i];
        const Point b = ring[(i + 1) % ring.size()];
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y)) {
            inside = !inside;
        }
    }
    return inside;
}

bool covers(const Region& region, Point p) {
    return std::ranges::any_of(region, [p](const Polygon& polygon) {
        return bg::covered_by(p, modelOf(polygon.outline)) &&
               std::ranges::none_of(polygon.holes, [p](const Ring& hole) { return bg::within(p, modelOf(hole)); });
    });
}

Ring withoutRepeats(Ring ring) {
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back()) {
        ring.pop_back();
    }
    return ring;
}

Path simplified(const Path& path, double slack) {
    bg::model::linestring<Point> result;
    bg::simplify(bg::model::linestring<Point>(path.begin(), path.end()), result, slack);
    return {result.begin(), result.end()};
}

std::vector<std::vector<int>> neighboursAmong(const std::vector<Box>& boxes) {
    using Entry = std::pair<Box, int>;
    std::vector<Entry> entries;
    entries.reserve(boxes.size());
    for (const Box& box : boxes) {
        entries.emplace_back(box, static_cast<int>(entries.size()));
    }
    const bg::index::rtree<Entry, bg::index::linear<16>> tree(entries);

    std::vector<std::vector<int>> neighbours(boxes.size());
    for (const auto& [box, index] : entries) {
        std::vector<Entry> met;
        tree.query(bg::index::intersects(box), std::back_inserter(met));
        for (const Entry& other : met) {
            if (other.second != index) {
                neighbours[index].push_back(other.second);
            }
        }
        std::ranges::sort(neighbours[index]);
    }
    return neighbours;
}

} // namespace sandtable
