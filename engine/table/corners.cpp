#include "table/corners.h"

#include <numbers>

namespace sandtable {

void addCorners(const Region& region, std::vector<Corner>& corners) {
    constexpr double standOff = 0.015;
    constexpr double straight = 1e-4;
    forEachRing(region, [&](const Ring& ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Point back = normalised(ring[(i + ring.size() - 1) % ring.size()] - ring[i]);
            const Point on = normalised(ring[(i + 1) % ring.size()] - ring[i]);
            if (norm(back + on) > straight) {
                corners.push_back({ring[i] - normalised(back + on) * standOff, back, on});
            }
        }
    });
}

void addCorners(const Tray& tray, double clearance, std::vector<Corner>& corners) {
    // An octagon drawn round the rounded rectangle that must be kept out of.
    const double far = clearance;
    const double near = clearance * (std::numbers::sqrt2 - 1);
    const double x = tray.frontage / 2;
    const double y = tray.depth / 2;
    Ring ring{{x + near, y + far},   {x + far, y + near},   {x + far, -y - near}, {x + near, -y - far},
              {-x - near, -y - far}, {-x - far, -y - near}, {-x - far, y + near}, {-x - near, y + far}};
    for (Point& p : ring) {
        p = tray.toTable(p);
    }
    addCorners({{ring, {}}}, corners);
}

} // namespace sandtable
