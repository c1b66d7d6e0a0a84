#pragma once

#include "modelling/raster.h"

#include <functional>

namespace sandtable::models {

/// Evenly spaced points over a box. They are fixed to the table, so two lattices of one spacing agree where they meet.
struct Lattice {
    Lattice(const Box& box, float pointsPerInch);

    Vec pointAt(int x, int y) const {
        return {static_cast<float>(left + x) / perInch, static_cast<float>(top + y) / perInch};
    }
    /// In points from the first.
    Vec placeOf(Vec at) const {
        return {at.x * perInch - static_cast<float>(left), at.y * perInch - static_cast<float>(top)};
    }

    /// Calls `visit(row, first, end)` for each run of points inside.
    void fill(const Region& region, const std::function<void(int, int, int)>& visit) const;
    /// To the region's outline: negative inside, and no more than `reach` either way. Empty if none of it is in reach.
    Raster<float> distancesTo(const Region& region, float reach) const;

    float perInch;
    int left;
    int top;
    int width;
    int height;
};

} // namespace sandtable::models
