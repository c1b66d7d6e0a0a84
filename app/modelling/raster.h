#pragma once

#include "modelling/vec.h"

namespace sandtable::models {

/// A value for each cell of a rectangle, in rows.
template <class Value> struct Raster {
    int width = 0;
    int height = 0;
    std::vector<Value> cells;

    Raster() = default;
    Raster(int columns, int rows, const Value& value = {})
        : width(columns), height(rows), cells(static_cast<std::size_t>(columns) * rows, value) {}

    Value& at(int x, int y) { return cells[y * width + x]; }
    const Value& at(int x, int y) const { return cells[y * width + x]; }
    /// Beyond the edge, the nearest cell.
    const Value& nearest(int x, int y) const { return at(std::clamp(x, 0, width - 1), std::clamp(y, 0, height - 1)); }

    /// Blends the four cells round a place. There must be two each way.
    Value between(float x, float y) const {
        const int column = std::clamp(floored(x), 0, width - 2);
        const int row = std::clamp(floored(y), 0, height - 2);
        const float across = clamped(x - static_cast<float>(column));
        const Value* above = &at(column, row);
        const Value* below = above + width;
        return mix(mix(above[0], above[1], across), mix(below[0], below[1], across),
                   clamped(y - static_cast<float>(row)));
    }
};

/// Each cell becomes the mean of the square that reaches `radius` cells from it.
void blur(Raster<float>& raster, int radius);

} // namespace sandtable::models
