#include "miniatures/lining.h"

namespace sandtable::models {

namespace {
/// Shares of one dot.
struct Lining {
    float solid = 0;
    float ink = 0;
};

Lining liningAt(const Canvas& canvas, int x, int y, int reach, float step) {
    const Raster<float>& heights = canvas.view().heights;
    const int samples = canvas.framing().samples;
    const float share = 1 / static_cast<float>(samples * samples);
    const int below = reach * heights.width;
    Lining lining;
    for (int row = 0; row < samples; ++row) {
        const float* z = &heights.at((x + canvas.margin()) * samples, (y + canvas.margin()) * samples + row);
        for (int column = 0; column < samples; ++column, ++z) {
            // A slope rises on one side as it falls on the other, so only a step is left.
            const float hollow = std::max(z[-reach] + z[reach], z[-below] + z[below]) - 2 * *z;
            lining.ink += share * clamped(hollow / step - 0.4F);
            lining.solid += *z > 0 ? share : 0;
        }
    }
    return lining;
}
} // namespace

QImage litAndLined(const Canvas& canvas, const Daylight& daylight, float distance) {
    // The figures get more light than the table, as they would from a photographer.
    QImage image =
        lit(canvas, {daylight.sun * (1.16F - 0.14F * distance), mix(daylight.sky, Colour{0.38F, 0.38F, 0.4F}, 0.6F)});
    const int width = image.width();
    const float perInch = canvas.view().cellsPerInch;
    const int reach = std::max(1, floored(0.007F * perInch + 0.5F));
    const float step = 0.026F + 2 / perInch;
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < width; ++x) {
            if (qAlpha(row[x]) == 0) {
                continue;
            }
            const auto [solid, ink] = liningAt(canvas, x, y, reach, step);
            const float shadow = std::max(0.F, static_cast<float>(qAlpha(row[x])) / 255 - solid);
            const float clear = 1 - 0.6F * ink;
            const float alpha = 1 - (1 - std::min(1.F, solid + shadow * (0.74F - 0.56F * distance))) * clear;
            const int opacity = floored(alpha * 255 + 0.5F);
            const auto inked = [&](int value) {
                return std::min(opacity, static_cast<int>(static_cast<float>(value) * clear));
            };
            row[x] = qRgba(inked(qRed(row[x])), inked(qGreen(row[x])), inked(qBlue(row[x])), opacity);
        }
    }
    return image;
}

} // namespace sandtable::models
