#include "scenery/props/ground_plan.h"

#include "core/overlay.h"
#include "core/shapes.h"

namespace sandtable::models {

namespace {
constexpr double hair = 2e-3;
constexpr std::size_t mostFaceCorners = 24;

/// The side of a line where `depthOf` is positive.
struct HalfPlane {
    Point inward;
    double offset = 0;

    double depthOf(Point p) const { return dot(inward, p) - offset; }
};

HalfPlane insideOf(Segment edge) {
    const Point inward = rightOf(normalised(edge.to - edge.from));
    return {inward, dot(inward, edge.from)};
}

Ring withoutSlivers(const Ring& ring) {
    Ring kept;
    for (const Point p : ring) {
        if (kept.empty() || (distance(p, kept.back()) > hair && distance(p, kept.front()) > hair)) {
            kept.push_back(p);
        }
    }
    return kept.size() > 2 ? kept : Ring();
}

Ring cutTo(const Ring& convex, const HalfPlane& half) {
    Ring kept;
    for (std::size_t i = 0; i < convex.size(); ++i) {
        const Segment edge{convex[i], convex[(i + 1) % convex.size()]};
        const double from = half.depthOf(edge.from);
        const double to = half.depthOf(edge.to);
        if (from >= 0) {
            kept.push_back(edge.from);
        }
        if ((from < 0) != (to < 0)) {
            kept.push_back(edge.at(from / (from - to)));
        }
    }
    return withoutSlivers(kept);
}

bool cutsInto(Segment edge, const std::vector<HalfPlane>& sides) {
    for (const HalfPlane& side : sides) {
        const double from = side.depthOf(edge.from) - 5 * hair;
        const double to = side.depthOf(edge.to) - 5 * hair;
        if (from < 0 && to < 0) {
            return false;
        }
        if ((from < 0) != (to < 0)) {
            const Point met = edge.at(from / (from - to));
            (from < 0 ? edge.from : edge.to) = met;
        }
    }
    return true;
}

/// As large a convex part as the walls allow round a point, the nearest having their way first.
Ring wingRound(Point seed, std::vector<Segment> edges, const Box& bounds) {
    std::ranges::stable_sort(edges, {}, [&](Segment edge) { return distance(nearestOn(edge, seed), seed); });
    Ring wing = ringOf(bounds.grown(1));
    std::vector<HalfPlane> sides;
    for (const Segment edge : edges) {
        if (const HalfPlane side = insideOf(edge); side.depthOf(seed) > 0 && cutsInto(edge, sides)) {
            sides.push_back(side);
            wing = cutTo(wing, side);
        }
    }
    return wing;
}
} // namespace

std::vector<Facet> flatsOf(const Region& region) {
    std::vector<double> levels;
    forEachEdge(region, [&](Segment edge) { levels.push_back(edge.from.y); });
    std::ranges::sort(levels);
    std::vector<Facet> flats;
    for (std::size_t i = 1; i < levels.size(); ++i) {
        const double north = levels[i - 1];
        const double south = levels[i];
        std::vector<Segment> sides;
        forEachEdge(region, [&](Segment edge) {
            if (south > north && std::min(edge.from.y, edge.to.y) <= north &&
                std::max(edge.from.y, edge.to.y) >= south) {
                const auto at = [&](double y) { return edge.at((y - edge.from.y) / (edge.to.y - edge.from.y)); };
                sides.push_back({at(north), at(south)});
            }
        });
        std::ranges::sort(sides, {}, [](Segment side) { return side.from.x + side.to.x; });
        for (std::size_t j = 1; j < sides.size(); j += 2) {
            if (const Ring ring = withoutSlivers({sides[j - 1].from, sides[j].from, sides[j].to, sides[j - 1].to});
                !ring.empty()) {
                std::ranges::transform(ring, std::back_inserter(flats.emplace_back()), vecOf);
            }
        }
    }
    return flats;
}

std::vector<Segment> edgesRound(const Region& region) {
    std::vector<Segment> edges;
    const auto add = [&](const Ring& ring, bool hole) {
        double turning = 0;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            turning += cross(ring[i], ring[(i + 1) % ring.size()]);
        }
        for (std::size_t i = 0; i < ring.size(); ++i) {
            if (const Segment edge{ring[i], ring[(i + 1) % ring.size()]}; length(edge) > hair) {
                edges.push_back((turning < 0) != hole ? edge.reversed() : edge);
            }
        }
    };
    for (const Polygon& polygon : region) {
        add(polygon.outline, false);
        for (const Ring& hole : polygon.holes) {
            add(hole, true);
        }
    }
    return edges;
}

GroundPlan::GroundPlan(Region within, float run)
    : walls(std::move(within)), edges(edgesRound(walls)), floor(flatsOf(walls)), heart(vecOf(heartOf(walls))),
      room(std::numeric_limits<float>::max()) {
    constexpr std::size_t mostWings = 24;
    std::vector<Segment> longestFirst = edges;
    std::ranges::stable_sort(longestFirst, std::greater(), [](Segment edge) { return length(edge); });
    std::vector<Ring> wings;
    for (const Segment edge : longestFirst) {
        room = std::min(room, norm(vecOf(nearestOn(edge, pointOf(heart))) - heart));
        const Point seed = edge.at(0.5) + insideOf(edge).inward * 0.03;
        if (wings.size() < mostWings && covers(walls, seed) &&
            std::ranges::none_of(wings, [&](const Ring& wing) { return encloses(wing, seed); })) {
            if (Ring wing = wingRound(seed, edges, boundsOf(walls)); !wing.empty()) {
                roofWing(wing, run);
                wings.push_back(std::move(wing));
            }
        }
    }
    // In a long building, anywhere on the ridge is as far from the walls, and the middle looks best.
    if (peaks.size() == 2 && tops.empty()) {
        heart = mix(peaks[0], peaks[1], 0.5F) * Vec{1, 1, 0};
    }
}

void GroundPlan::roofWing(const Ring& wing, float run) {
    std::vector<HalfPlane> sides;
    std::ranges::transform(edgesRound({{wing, {}}}), std::back_inserter(sides), insideOf);
    Ring top = wing;
    std::vector<Vec> corners;
    for (const HalfPlane& side : sides) {
        top = cutTo(top, {side.inward, side.offset + run});
        // A slope covers the ground that is nearer to its own wall than to any other.
        Ring ring = cutTo(wing, {side.inward * -1, -side.offset - run});
        for (const HalfPlane& other : sides) {
            if (distance(other.inward, side.inward) > 1e-4) {
                ring = cutTo(ring, {other.inward - side.inward, other.offset - side.offset});
            }
        }
        if (ring.empty()) {
            continue;
        }
        Facet& slope = slopes.emplace_back();
        for (const Point p : ring) {
            slope.push_back(vecOf(p) + up(static_cast<float>(side.depthOf(p))));
        }
        const auto lowness = [&](const Vec& corner) {
            return corner.z + (&corner == &slope.back() ? slope.front() : *std::next(&corner)).z;
        };
        std::ranges::rotate(slope, std::ranges::min_element(slope, {}, lowness));
        slope.resize(std::min(slope.size(), mostFaceCorners));
        corners.insert(corners.end(), slope.begin(), slope.end());
    }
    for (Facet& flat : top.empty() ? std::vector<Facet>() : flatsOf({{top, {}}})) {
        std::ranges::for_each(flat, [run](Vec& corner) { corner.z = run; });
        tops.push_back(std::move(flat));
    }
    if (!corners.empty()) {
        const float highest = std::ranges::max(corners, {}, &Vec::z).z;
        std::erase_if(corners, [&](Vec corner) { return corner.z < 0.9F * highest; });
        const auto [west, east] =
            std::ranges::minmax(corners, {}, [](Vec corner) { return corner.x - 0.6F * corner.y; });
        peaks.insert(peaks.end(), {west, east});
    }
}

} // namespace sandtable::models
