#include "scenery/cotton_wool.h"

#include "modelling/canvas.h"
#include "modelling/noise.h"
#include "scenery/props/prop.h"

#include <map>
#include <mutex>

namespace sandtable::models {

namespace {
struct Billow {
    Vec middle;
    float radius = 0;
};

/// A dome of them, which just fills a circle of radius 1.
std::vector<Billow> billowsOf(int variety) {
    constexpr int count = 34;
    Whim whim(hashOf(variety, 80));
    std::vector<Billow> billows;
    for (int i = 0; i < count; ++i) {
        const float out = std::min(1.F, 1.18F * std::sqrt((static_cast<float>(i) + 0.3F) / count));
        const float radius = whim(0.24F, 0.44F) * (1.15F - 0.45F * out);
        const float turn = goldenAngle * static_cast<float>(i + 7 * variety) + whim(-0.1F, 0.1F);
        billows.push_back({polar(turn, out * (1 - 0.9F * radius), 0.22F * (1 - out * out) + whim(0, 0.22F)), radius});
    }
    return billows;
}

QRgb woolAt(Vec at, const std::vector<Billow>& billows, float seed) {
    // Teased out, so that no billow is a ball.
    const Vec teased = at + Vec{mottle(at + Vec{seed}, 3.6F, 5), mottle(at + Vec{9, seed}, 3.6F, 5)} * 0.19F;
    float weights = 1e-6F;
    float thickness = 0;
    float shade = 0;
    Vec normal;
    for (const auto& [middle, radius] : billows) {
        const Vec out = (teased - Vec{middle.x, middle.y}) * (1 / radius);
        if (const float inside = 1 - dot(out, out); inside > 0) {
            const float weight = inside * std::exp(16 * (middle.z + radius * std::sqrt(inside) - 0.5F));
            normal = normal + (out + up(std::sqrt(inside))) * weight;
            shade += weight * inside;
            weights += weight;
            thickness += inside;
        }
    }
    const float sun = dot(normalised(normalised(normal) + at * 0.2F), toSun);
    const float fibres = noise(teased, 34) + noise(teased, 71);
    const Colour lit = mix(rgb(0x74767c), rgb(0xf8f5ec), clamped(0.06F + 0.66F * sun + 0.32F * shade / weights)) *
                       (0.985F + 0.012F * fibres);
    // A thin haze fills the circle between them.
    const float haze = 0.3F + 0.25F * mottle(teased, 4, 3);
    const float opacity = mix(haze, 0.9F, ramp(0, 1.25F, thickness + 0.05F * fibres)) * ramp(1.01F, 0.95F, norm(at));
    const float shadow = 0.26F * ramp(1.02F, 0.75F, norm(at - Vec{0.12F, 0.08F}));
    const auto byte = [](float share) { return static_cast<int>(255 * clamped(share)); };
    const Colour over = mix(rgb(0xc4c4c0), lit, ramp(0, 0.4F, thickness)) * opacity;
    return qRgba(byte(over.r), byte(over.g), byte(over.b), byte(opacity + shadow * (1 - opacity)));
}

QImage woolPicture(int variety, int side) {
    const std::vector<Billow> billows = billowsOf(variety);
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    const auto placeOf = [side](int dot) { return static_cast<float>(cottonWoolReach * ((2.0 * dot + 1) / side - 1)); };
    for (int y = 0; y < side; ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < side; ++x) {
            row[x] = woolAt({placeOf(x), placeOf(y)}, billows, static_cast<float>(variety));
        }
    }
    return image;
}
} // namespace

QImage cottonWool(Point at, double dotsAcross) {
    static std::mutex guard;
    static std::map<std::pair<int, int>, QImage> kept;
    int side = 64;
    while (side < dotsAcross && side < 512) {
        side *= 2;
    }
    const int variety = Whim(vecOf(at), 81).below(3);
    const std::lock_guard lock(guard);
    QImage& image = kept[{variety, side}];
    if (image.isNull()) {
        image = woolPicture(variety, side);
    }
    return image;
}

} // namespace sandtable::models
