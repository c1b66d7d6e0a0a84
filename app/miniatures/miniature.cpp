#include "miniatures/miniature.h"

#include "miniatures/base.h"
#include "miniatures/lining.h"
#include "miniatures/markers.h"
#include "miniatures/pieces.h"
#include "modelling/palette.h"

#include <QPainter>

namespace sandtable::models {

namespace {
/// The most dots that a tray is modelled in. A larger one is enlarged from that.
constexpr double mostDots = 1500000;

/// The lighter it is, the more it is darkened.
Colour deepened(Colour colour, float share) {
    return colour * mix(1.F, std::min(1.F, 0.17F / lightnessOf(colour) + 0.36F), share);
}

Scheme schemeOf(const Miniature& miniature, float dotsPerInch) {
    const Look& look = miniature.look;
    const Piece* piece = pieceOf(look.art);
    const bool dented = piece != nullptr && piece->isVehicle() && look.strength < look.fullStrength;
    // Large trays have large figures, which keep their detail farther off.
    const float size = std::clamp(static_cast<float>(std::min(miniature.frontage / 2, miniature.depth)), 1.F, 1.3F);
    const float distance = ramp(46, 22, dotsPerInch * size);
    Outfit outfit = outfitOf(miniature.uniform);
    if (!isPale(outfit.coat) && !outfit.colonial()) {
        // From afar, drab cloth and paint are deepened, to stand out from a pale base.
        for (Colour* colour : {&outfit.coat, &outfit.trousers, &outfit.shins, &outfit.headgear}) {
            *colour = deepened(*colour, distance);
        }
        outfit.paint = deepened(outfit.paint, 0.55F * distance);
    }
    outfit.webbing = mix(outfit.webbing, outfit.coat, 0.6F * distance);
    return {.outfit = outfit,
            .side = rgb(miniature.colour),
            .soil = soilOf(miniature.climate),
            .distance = distance,
            .damage = dented ? 1 - static_cast<float>(look.strength) / static_cast<float>(look.fullStrength) : 0};
}

/// Men are seen more from the front than buildings are, to show their dress, but less so from afar, or where each
/// would hide the next.
float leanOf(const Miniature& miniature, const Scheme& scheme) {
    const Piece* piece = pieceOf(miniature.look.art);
    const float endOn = std::abs(std::sin(radians(miniature.facing)));
    const bool men = piece == nullptr || piece->kind == Piece::Kind::Weapon;
    const float near = piece == nullptr && !miniature.look.mounted ? mix(0.92F, 0.72F, endOn) : 0.66F;
    return mix(men ? near : 0.56F, men ? 0.45F : 0.3F, scheme.distance);
}

class Bounds {
public:
    void add(Vec at, float margin) { m_box |= QRectF(at.x - margin, at.y - margin, 2 * margin, 2 * margin); }
    QRect inDots(float dotsPerInch) const {
        return QRectF(m_box.topLeft() * dotsPerInch, m_box.size() * dotsPerInch).toAlignedRect();
    }

private:
    QRectF m_box;
};

/// Feet stand a little south of their places, so that leaning heads stay over the tray.
Vec footOf(const Casting& casting, float facing, float lean) {
    return onTable(casting.at, facing) + Vec{0, lean * 0.14F * casting.size};
}

Framing framingOf(const Layout& layout, float facing, float lean, float dotsPerInch) {
    constexpr std::array<Vec, 4> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    Bounds bounds;
    bounds.add({}, 1 / dotsPerInch);
    float tallest = 0.2F;
    for (const Vec corner : corners) {
        for (const Base& base : layout.bases) {
            bounds.add(onTable(base.centre + base.half * corner, facing), baseOverhang(dotsPerInch));
        }
        for (const Casting& casting : layout.castings) {
            // Whatever is highest is near its middle.
            const float height = casting.reach.z * casting.size;
            const Vec foot = footOf(casting, facing, lean);
            const Vec out = onTable(casting.reach * corner * casting.size, facing + casting.turn);
            for (const auto& [share, z] : {std::pair(1.F, height * 0.55F), {0.7F, height}}) {
                bounds.add(foot + out * share + Vec{0, -lean * z}, 2 / dotsPerInch);
                bounds.add(foot + out * share - Vec{toSun.x, toSun.y} * (z / toSun.z), 0.08F + 2 / dotsPerInch);
            }
            tallest = std::max(tallest, height);
        }
    }
    const QRect dots = bounds.inDots(dotsPerInch);
    const int samples = dotsPerInch < 16 ? 3 : 2;
    return {.dotsPerInch = dotsPerInch,
            .dots = dots,
            .samples = dots.width() * dots.height() > mostDots ? 1 : samples,
            .lean = lean,
            .tallest = tallest,
            .shadowsPerInch = std::min(dotsPerInch * 1.3F, 200.F)};
}

Sprite cropped(const Sprite& sprite) {
    QRect inked;
    for (int y = 0; y < sprite.image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(sprite.image.constScanLine(y)), sprite.image.width());
        const auto seen = [](QRgb dot) { return qAlpha(dot) > 2; };
        const auto left = std::ranges::find_if(row, seen);
        if (left != row.end()) {
            const auto right = std::find_if(row.rbegin(), row.rend(), seen).base();
            inked |= QRect(static_cast<int>(left - row.begin()), y, static_cast<int>(right - left), 1);
        }
    }
    inked = inked.adjusted(-1, -1, 1, 1) & sprite.image.rect();
    return {sprite.image.copy(inked), sprite.corner + inked.topLeft()};
}

Sprite modelled(const Miniature& miniature, float dotsPerInch) {
    const Scheme scheme = schemeOf(miniature, dotsPerInch);
    const bool pictured = !miniature.picture.isNull();
    const Base whole{{}, vecOf({miniature.frontage, miniature.depth}) * (miniature.look.loose ? 0.44F : 0.5F)};
    const Layout layout = pictured ? Layout{{whole}} : layoutOf(miniature, scheme);
    const float facing = radians(miniature.facing);
    const Framing framing = framingOf(layout, facing, leanOf(miniature, scheme), dotsPerInch);

    Sprite sprite{QImage(framing.dots.size(), QImage::Format_ARGB32_Premultiplied), framing.dots.topLeft()};
    sprite.image.fill(Qt::transparent);

    const Groundwork groundwork(miniature, dotsPerInch, scheme.distance, isPale(scheme.outfit.coat));
    for (const Base& base : layout.bases) {
        paintBase(sprite, miniature, base, groundwork, dotsPerInch);
    }
    if (pictured) {
        paintPicture(sprite, miniature, whole, dotsPerInch);
        return sprite;
    }

    Canvas canvas(framing);
    for (const Casting& casting : layout.castings) {
        casting.build(Model(canvas, footOf(casting, facing, framing.lean), facing + casting.turn, casting.size));
    }
    for (const Base& base : layout.bases) {
        groundwork.scatter(Model(canvas, {}, facing), base);
    }
    QPainter(&sprite.image)
        .drawImage(0, 0, litAndLined(canvas, paletteOf(miniature.climate).daylight, scheme.distance));
    if (miniature.look.marker > 0 && !layout.bases.empty()) {
        paintMarker(sprite, miniature, layout.bases.size() == 1 ? layout.bases.front() : whole, dotsPerInch);
    }
    return sprite;
}
} // namespace

Sprite spriteOf(const Miniature& miniature, double dotsPerInch) {
    const double finest = std::sqrt(mostDots) / std::hypot(miniature.frontage, miniature.depth) * 1.5F;
    Sprite sprite = cropped(modelled(miniature, static_cast<float>(std::min(dotsPerInch, finest))));
    if (const double scale = dotsPerInch / finest; scale > 1) {
        sprite = {sprite.image.scaled(sprite.image.size() * scale, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                  sprite.corner * scale};
    }
    return sprite;
}

} // namespace sandtable::models
