#include "miniatures/flag.h"

namespace sandtable::models {

namespace {
/// `x` and `y` run from -1 to 1.
Colour silkAt(const Scheme& scheme, float x, float y) {
    const Colour device = lightnessOf(scheme.side) > 0.7F ? paints::black : paints::ivory;
    const float radius = std::hypot(x * 1.15F, y);
    if (x > 0.9F || std::abs(y) > 0.89F || std::abs(radius - 0.36F) < 0.07F) {
        return paints::brass;
    }
    if (radius < 0.36F) {
        return radius < 0.15F ? paints::brass : scheme.side * 0.7F;
    }
    switch (scheme.outfit.device) {
    case Device::Cross:
        return std::min(std::abs(x), std::abs(y)) < 0.16F ? device : scheme.side;
    case Device::Saltire:
        return std::abs(std::abs(x) - std::abs(y)) < 0.19F ? device : scheme.side;
    case Device::Bands:
        return std::abs(x) < 0.36F ? device : scheme.side;
    case Device::Disc:
        break;
    }
    return radius < 0.6F ? device : scheme.side;
}
} // namespace

void buildFlag(const Model& model, const Scheme& scheme, float height) {
    const Vec foot = model.onTable({});
    const Model staff = Model(model.canvas(), foot, 0, model.size()).finished(finishes::metal);
    staff.rod({}, up(height), 0.015F, paints::walnut);
    staff.rod(up(height), up(height + 0.1F), 0.028F, 0.006F, paints::brass);

    constexpr int strips = 12;
    constexpr float fly = 0.72F;
    constexpr float hoist = 0.56F;
    const float wind = foot.x < -0.05F ? -1 : 1;
    const auto topAt = [&](float share) {
        return Vec{wind * share * fly, 0.05F * std::sin(share * 8) * std::sqrt(share), height - 0.02F - 0.1F * share};
    };
    // The silk hangs toward the viewer, so that it is seen whole however little the table leans.
    const Vec drop{0, std::min(0.F, model.canvas().framing().lean - 0.92F) * hoist, -hoist};
    for (int strip = 0; strip < strips; ++strip) {
        const float from = static_cast<float>(strip) / strips;
        const Vec first = topAt(from);
        const Vec second = topAt(from + 1.F / strips);
        staff.finished(finishes::bright)
            .face({first, second, second + drop, first + drop}, [&](const FacePoint& point) {
                const Vec at = (point.at - foot) * (1 / model.size());
                const float along = at.x * wind / fly;
                const float down = (height - 0.02F - 0.1F * along - at.z) / hoist;
                return silkAt(scheme, 2 * along - 1, 2 * down - 1) * (0.94F + 0.16F * wind * std::cos(along * 8));
            });
    }
}

} // namespace sandtable::models
