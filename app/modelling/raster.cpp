#include "modelling/raster.h"

namespace sandtable::models {

void blur(Raster<float>& raster, int radius) {
    if (radius < 1) {
        return;
    }
    // Running sums, so that any radius costs the same.
    const int width = raster.width;
    const float share = 1 / static_cast<float>(2 * radius + 1);
    Raster<float> rows(width, raster.height);
    for (int y = 0; y < raster.height; ++y) {
        const float* row = &raster.at(0, y);
        float sum = 0;
        for (int x = -radius; x <= radius; ++x) {
            sum += row[std::clamp(x, 0, width - 1)];
        }
        for (int x = 0; x < width; ++x) {
            rows.at(x, y) = sum * share;
            sum += row[std::min(x + radius + 1, width - 1)] - row[std::max(x - radius, 0)];
        }
    }
    std::vector<float> sums(width);
    for (int y = -radius; y <= radius; ++y) {
        for (int x = 0; x < width; ++x) {
            sums[x] += rows.nearest(x, y);
        }
    }
    for (int y = 0; y < raster.height; ++y) {
        const float* entering = &rows.nearest(0, y + radius + 1);
        const float* leaving = &rows.nearest(0, y - radius);
        for (int x = 0; x < width; ++x) {
            raster.at(x, y) = sums[x] * share;
            sums[x] += entering[x] - leaving[x];
        }
    }
}

} // namespace sandtable::models
