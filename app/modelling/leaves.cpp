#include "modelling/leaves.h"

#include "modelling/noise.h"

namespace sandtable::models {

Leaves::Leaves(Vec place, float across) : m_cellsPerInch(cellsInALeaf / across) {
    static const Heap heap = heaped();
    m_heap = &heap;
    Whim whim(place, 1);
    // Far enough from zero that no offset makes it negative.
    m_start = Vec{whim(8, 9), whim(8, 9)} * side;
}

Leaves::Heap Leaves::heaped() {
    Heap heap(side, side, {0, 0, 128, 128});
    const auto byte = [](float share) { return static_cast<std::uint8_t>(clamped(share) * 255); };
    Whim whim(1);
    // Sprays, each a rosette of pointed leaves that droop from its middle.
    for (int spray = 0; spray < 330; ++spray) {
        const Vec middle{whim(1, 2) * side, whim(1, 2) * side};
        const float top = whim(0.35F, 1);
        const float tone = whim(0.1F, 0.9F);
        for (int leaf = 0; leaf < 9; ++leaf) {
            const Vec out = polar(whim(0, 2 * pi), 1);
            const Vec centre = middle + out * (cellsInALeaf * whim(0.1F, 0.75F));
            const float shade = tone + whim(-0.25F, 0.25F);
            constexpr int reach = cellsInALeaf / 2;
            for (int cell = 0; cell < 4 * reach * reach; ++cell) {
                const int x = static_cast<int>(centre.x) + cell % (2 * reach) - reach;
                const int y = static_cast<int>(centre.y) + cell / (2 * reach) - reach;
                const Vec at{static_cast<float>(x), static_cast<float>(y)};
                const float along = dot(at - centre, out) / (0.42F * cellsInALeaf);
                const float aside = cross(at - centre, out).z / (0.27F * cellsInALeaf);
                const Vec droop = (at - middle) * (1.F / cellsInALeaf);
                const std::uint8_t height = byte(top - 0.3F * dot(droop, droop) - 0.03F * aside * aside);
                auto& there = heap.at(x % side, y % side);
                if (std::abs(aside) < 1 - along * along && height > there[0]) {
                    const Vec tilt = droop * 0.8F + Vec{out.y, -out.x} * (0.25F * aside);
                    there = {height, byte(shade), byte(0.5F + tilt.x / 2), byte(0.5F + tilt.y / 2)};
                }
            }
        }
    }
    return heap;
}

} // namespace sandtable::models
