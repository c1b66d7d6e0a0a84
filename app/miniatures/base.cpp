#include "miniatures/base.h"

namespace sandtable::models {

namespace {
float pointHeight(float dot) { return std::max(0.11F, 2.3F * dot); }
float boldRim(float dot) { return std::max(0.1F, 3 * dot); }
float shadowWidth(float dot) { return std::max(0.1F, 2.4F * dot); }
float thickness(float dot) { return std::max(0.05F, 0.9F * dot); }

/// A thin band of colour looks duller than a broad one.
Colour vivid(Colour colour, float share) {
    const Colour grey = Colour{1, 1, 1} * lightnessOf(colour);
    const Colour pushed = mix(grey, colour, 1 + 0.3F * share) * 1.12F;
    return {clamped(pushed.r), clamped(pushed.g), clamped(pushed.b)};
}

/// Paint laid on paint, premultiplied.
struct Layers {
    Colour colour;
    float alpha = 0;

    void add(Colour over, float cover) {
        colour = mix(colour, over, cover);
        alpha = mix(alpha, 1.F, cover);
    }
};

class BasePainter {
public:
    BasePainter(const Miniature& miniature, const Base& base, const Groundwork& groundwork, float dotsPerInch)
        : m_base(base), m_groundwork(groundwork), m_right(polar(radians(miniature.facing), 1)),
          m_colour(vivid(rgb(miniature.colour), ramp(50, 25, dotsPerInch))), m_blue(miniature.side == Side::Blue),
          m_dot(1 / dotsPerInch), m_rim(rimOf(base, dotsPerInch)), m_corner(cornerOf(base, miniature.side)),
          m_line(std::max(0.022F, 1.05F * m_dot)),
          m_outset(std::clamp((m_line - 0.022F) * 2, 0.F, m_line) +
                   std::min(boldRim(m_dot) - m_rim, 0.7F * m_dot) * ramp(0.02F, 0.04F, m_dot)),
          m_point(base.pointed ? std::min(pointHeight(m_dot), base.half.x * 0.45F) : 0) {}

    /// Its axes mirror the table's, so this turns either into the other.
    Vec turned(Vec v) const { return {dot(v, m_right), v.x * m_right.y - v.y * m_right.x}; }

    /// `at` is in the tray's axes.
    Layers layersAt(Vec at) const {
        const Vec own = at - m_base.centre;
        const float edge = pastEdge(own);
        Layers layers;
        if (edge < -m_rim - std::max(0.06F, 2 * m_dot)) {
            layers.add(m_groundwork.colourAt(at), 1);
            return layers;
        }
        const float outline = pastOutline(own);
        if (outline > -m_dot) {
            const float width = shadowWidth(m_dot);
            const float shaded = pastEdge(own - turned({0.025F, 0.055F}), true) - m_outset;
            layers.add(rgb(0x080a10), 0.62F * ramp(width, -width * 0.4F, shaded));
            layers.add(m_colour * 0.32F, inside(pastOutline(own - turned({0, thickness(m_dot)}))));
        }
        // The rim is bevelled, and catches the sun on one side.
        const float sunward = (pastEdge(own + turned(toSun) * 0.01F) - edge) * 100;
        layers.add(m_blue ? paints::ivory * (0.97F + 0.04F * sunward) : rgb(0x141012), inside(outline));
        const float bevel = ramp(-m_rim * 0.8F, -m_rim * 0.3F, edge) * 2 - 1;
        layers.add(m_colour * (1 + 0.13F * sunward * bevel), inside(outline + m_line));
        if (const float ground = inside(edge + m_rim); ground > 0) {
            layers.add(m_groundwork.colourAt(at) * mix(0.8F, 1.F, ramp(0, 0.04F, -edge - m_rim + m_dot * 0.5F)),
                       ground);
        }
        if (m_point > 0 && own.y > 0) {
            const float arrow = std::max(pastPoint(own) + m_line * (m_blue ? 0.F : 1.F), m_base.half.y - m_rim - own.y);
            const float bar = std::max(std::abs(own.y - m_base.half.y + m_rim) - std::max(0.016F, 0.5F * m_dot),
                                       std::abs(own.x) - m_base.half.x + std::max(m_rim, m_corner));
            layers.add(paints::ivory, inside(std::min(arrow, bar)));
        }
        return layers;
    }

private:
    float inside(float distance) const { return clamped(0.5F - distance / m_dot); }

    float pastEdge(Vec own, bool rounded = false) const {
        const float x = std::abs(own.x) - m_base.half.x + m_corner;
        const float y = std::abs(own.y) - m_base.half.y + m_corner;
        return (x > 0 && y > 0 && (m_blue || rounded) ? std::sqrt(x * x + y * y) : std::max(x, y)) - m_corner;
    }
    float pastPoint(Vec own) const {
        return (std::abs(own.x) + own.y - m_base.half.y - m_point) * std::numbers::sqrt2_v<float> / 2 - m_outset;
    }
    /// From afar the rim grows outward, and leaves the figures their room.
    float pastOutline(Vec own) const {
        const float edge = pastEdge(own) - m_outset;
        return m_point > 0 ? std::min(edge, std::max(pastPoint(own), m_base.half.y - m_rim - own.y)) : edge;
    }

    Base m_base;
    const Groundwork& m_groundwork;
    Vec m_right;
    Colour m_colour;
    bool m_blue;
    float m_dot;
    float m_rim;
    float m_corner;
    float m_line;
    float m_outset;
    float m_point;
};
} // namespace

float baseOverhang(float dotsPerInch) {
    const float dot = 1 / dotsPerInch;
    return pointHeight(dot) + 1.5F * shadowWidth(dot) + 2.7F * dot + 0.06F;
}

float rimOf(const Base& base, float dotsPerInch) {
    return std::min(boldRim(1 / dotsPerInch), 0.24F * std::min(base.half.x, base.half.y));
}

float cornerOf(const Base& base, Side side) {
    return side == Side::Red ? 0 : std::min(0.55F * std::min(base.half.x, base.half.y), 0.45F);
}

void paintBase(Sprite& sprite, const Miniature& miniature, const Base& base, const Groundwork& groundwork,
               float dotsPerInch) {
    const BasePainter painter(miniature, base, groundwork, dotsPerInch);
    const Vec limit = base.half + Vec{1, 1} * baseOverhang(dotsPerInch);
    const int width = sprite.image.width();
    const Vec step = painter.turned({1 / dotsPerInch});
    for (int y = 0; y < sprite.image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(sprite.image.scanLine(y));
        const Vec start = painter.turned(
            Vec{static_cast<float>(sprite.corner.x()) + 0.5F, static_cast<float>(sprite.corner.y() + y) + 0.5F} *
            (1 / dotsPerInch));
        for (int x = 0; x < width; ++x) {
            const Vec at = start + step * static_cast<float>(x);
            if (std::abs(at.x - base.centre.x) > limit.x || std::abs(at.y - base.centre.y) > limit.y) {
                continue;
            }
            const auto [colour, alpha] = painter.layersAt(at);
            const auto over = [alpha = alpha](float value, int under) {
                return floored(std::min(value, alpha) * 255 + static_cast<float>(under) * (1 - alpha) + 0.5F);
            };
            row[x] = qRgba(over(colour.r, qRed(row[x])), over(colour.g, qGreen(row[x])), over(colour.b, qBlue(row[x])),
                           over(alpha, qAlpha(row[x])));
        }
    }
}

} // namespace sandtable::models
