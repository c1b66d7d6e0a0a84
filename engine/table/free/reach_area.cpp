#include "table/free/free_reach.h"

#include "core/overlay.h"
#include "core/shapes.h"

namespace sandtable {

namespace {
struct Ray {
    double facing = 0;
    Point end;
    bool stopped = false;
};

/// All that can be reached in one straight leg from a bend, between two facings.
class Fan {
public:
    Fan(const FreeReach& reach, const FreeReach::Bend& bend, double facing)
        : m_reach(reach), m_bend(bend), m_rays{cast(facing)} {}

    void widenTo(double facing) { fillUpTo(cast(facing)); }

    Region region() const {
        Path ends;
        for (const Ray& ray : m_rays) {
            ends.push_back(ray.end);
        }
        Polygon polygon{simplified(ends, 0.004), {}};
        if (m_rays.back().facing - m_rays.front().facing < 360) {
            polygon.outline.push_back(m_bend.corner.at);
        }
        return isSound(polygon) ? Region{polygon} : repaired(polygon);
    }

    void addStops(std::vector<Segment>& stops) const {
        for (std::size_t i = 1; i < m_rays.size(); ++i) {
            const Segment edge{m_rays[i - 1].end, m_rays[i].end};
            if (m_rays[i - 1].stopped && m_rays[i].stopped && length(edge) <= widestStep) {
                stops.push_back(edge);
            }
        }
    }

private:
    static constexpr double widestStep = 0.35;
    static constexpr double finestTurn = 0.1;

    Ray cast(double facing) const {
        const Leg leg = m_reach.rayFrom(m_bend, facing);
        return {facing, leg.reached, leg.end == Leg::End::Stopped};
    }

    /// Adds rays between the last and `target` wherever the outline jumps.
    void fillUpTo(const Ray& target) {
        std::vector<Ray> waiting{target};
        while (!waiting.empty()) {
            const Ray& last = m_rays.back();
            const Ray next = waiting.back();
            const bool jumps = last.stopped != next.stopped || distance(last.end, next.end) > widestStep;
            if (jumps && next.facing - last.facing > finestTurn) {
                waiting.push_back(cast((last.facing + next.facing) / 2));
            } else {
                m_rays.push_back(next);
                waiting.pop_back();
            }
        }
    }

    const FreeReach& m_reach;
    const FreeReach::Bend& m_bend;
    std::vector<Ray> m_rays;
};

/// A way on from a corner must skim it, keeping it on the same hand as the way from `before` did. The fans from there
/// need cover only those facings, and a little to spare.
std::vector<Fan> fansFrom(const FreeReach& reach, const FreeReach::Bend& bend, Point before) {
    const int rays = bend.previous < 0 ? 120 : 40;
    const auto facingOfRay = [&](int ray) { return 360.0 * ray / rays; };
    const Corner& corner = bend.corner;
    const Point inward = normalised(corner.oneWay + corner.otherWay);
    const double hand = cross(normalised(corner.at - before), inward);
    const auto skims = [&](int ray) {
        const Point one = directionOf(facingOfRay(ray));
        const Point next = directionOf(facingOfRay(ray + 1));
        constexpr double plainlyBack = -0.25;
        return hand * cross(one, inward) > plainlyBack &&
               (corner.skimmedFrom(corner.at + one) || corner.skimmedFrom(corner.at + next) ||
                cross(one, corner.oneWay) * cross(next, corner.oneWay) <= 0);
    };
    std::vector<Fan> fans;
    bool widening = false;
    for (int ray = 0; ray < rays; ++ray) {
        const bool wanted = skims(ray);
        if (wanted && !widening) {
            fans.emplace_back(reach, bend, facingOfRay(ray));
        }
        if (wanted) {
            fans.back().widenTo(facingOfRay(ray + 1));
        }
        widening = wanted;
    }
    return fans;
}
} // namespace

ReachArea FreeReach::area() const {
    ReachArea result;
    std::vector<Region> fans;
    for (const Bend& bend : m_bends) {
        for (const Fan& fan : fansFrom(*this, bend, m_bends[std::max(0, bend.previous)].corner.at)) {
            fans.push_back(fan.region());
            fan.addStops(result.stops);
        }
    }
    result.region = unionOf(fans);
    constexpr double speck = 0.02;
    for (Polygon& polygon : result.region) {
        std::erase_if(polygon.holes, [](const Ring& hole) { return sandtable::area({{hole, {}}}) < speck; });
    }
    return result;
}

} // namespace sandtable
