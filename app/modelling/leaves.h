#pragma once

#include "modelling/raster.h"

#include <array>

namespace sandtable::models {

struct Leaf {
    /// Both from 0 to 1.
    float height = 0;
    float tone = 0;
    Vec tilt;
};

/// A heap of leaves seen from above. Every clump of foliage is cut from one heap, which costs far less than drawing
/// its leaves.
class Leaves {
public:
    /// `place` picks the part of the heap, and its leaves are `across` inches.
    Leaves(Vec place, float across);

    /// `offset` is in inches.
    Leaf at(Vec offset) const {
        const Vec cell = m_start + offset * m_cellsPerInch;
        const auto& [height, tone, east, south] =
            m_heap->at(static_cast<int>(cell.x) & (side - 1), static_cast<int>(cell.y) & (side - 1));
        const auto share = [](std::uint8_t byte) { return static_cast<float>(byte) * (1 / 255.F); };
        return {share(height), share(tone), {2 * share(east) - 1, 2 * share(south) - 1}};
    }

private:
    using Heap = Raster<std::array<std::uint8_t, 4>>;
    static constexpr int side = 256;
    static constexpr int cellsInALeaf = 14;

    static Heap heaped();

    const Heap* m_heap;
    Vec m_start;
    float m_cellsPerInch;
};

} // namespace sandtable::models
