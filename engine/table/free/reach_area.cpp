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

/// All that can be reached in one straight leg from a bend.
class Fan {
public:
    Fan(const FreeReach& reach, const FreeReach::Bend& bend) : m_reach(reach), m_bend(bend) {
        const int rays = bend.previous < 0 ? 120 : 40;
        m_rays.push_back(cast(0));
        for (int i = 1; i <= rays; ++i) {
            fillUpTo(cast(360.0 * i / rays));
        }
    }

    Region region() const {
        Path ends;
        for (const Ray& ray : m_rays) {
            ends.push_back(ray.end);
        }
        return repaired({simplified(ends, 0.004), {}});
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
} // namespace

ReachArea FreeReach::area() const {
    ReachArea result;
    std::vector<Region> fans;
    for (const Bend& bend : m_bends) {
        const Fan fan(*this, bend);
        fans.push_back(fan.region());
        fan.addStops(result.stops);
    }
    result.region = unionOf(fans);
    constexpr double speck = 0.02;
    for (Polygon& polygon : result.region) {
        std::erase_if(polygon.holes, [](const Ring& hole) { return sandtable::area({{hole, {}}}) < speck; });
    }
    return result;
}

} // namespace sandtable
