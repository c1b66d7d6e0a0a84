#include "modelling/light.h"

namespace sandtable::models {

namespace {
/// Works out the light at each dot of a canvas. Colours are squared while they are lit, as near enough to linear.
class Lighting {
public:
    Lighting(const Canvas& canvas, const Daylight& daylight)
        : m_canvas(canvas), m_daylight(daylight), m_samples(canvas.framing().samples),
          m_halfWay(normalised(toSun + canvas.toViewer())), m_bias(0.008F + 1.3F / canvas.sunView().cellsPerInch) {
        const Raster<float>& heights = canvas.view().heights;
        m_near = m_shadow = {heights.width / m_samples, heights.height / m_samples};
        const float share = 1 / static_cast<float>(m_samples * m_samples);
        for (int y = 0; y < m_near.height * m_samples; ++y) {
            float* row = &m_near.at(0, y / m_samples);
            const float* height = &heights.at(0, y);
            for (int x = 0; x < m_near.width; ++x) {
                for (int sample = 0; sample < m_samples; ++sample) {
                    row[x] += *height++ * share;
                }
            }
        }
        const float middle = 0.5F * static_cast<float>(m_samples - 1) / canvas.view().cellsPerInch;
        for (int y = 0; y < m_shadow.height; ++y) {
            for (int x = 0; x < m_shadow.width; ++x) {
                m_shadow.at(x, y) =
                    shadowAt(canvas.view().pointAt(x * m_samples, y * m_samples, 0) + Vec{middle, middle});
            }
        }
        const auto dots = [&](float inches) { return static_cast<int>(inches * canvas.framing().dotsPerInch); };
        m_wide = m_near;
        m_softShadow = m_shadow;
        blur(m_near, std::max(1, dots(0.03F)));
        blur(m_shadow, dots(0.014F));
        blur(m_softShadow, std::max(1, dots(0.06F)));
        for (int pass = 0; pass < 2; ++pass) {
            blur(m_wide, std::max(1, dots(Canvas::shadingReach / 2)));
        }
    }

    struct Solids {
        /// Their light, weighted by the share of the dot that they cover.
        Colour light;
        float cover = 0;
    };

    /// Here and below, `x` and `y` are dots of the canvas, margin and all.
    Solids solidsAt(int x, int y, float sun) const {
        Solids solids;
        const float share = 1 / static_cast<float>(m_samples * m_samples);
        for (int row = y * m_samples; row < (y + 1) * m_samples; ++row) {
            for (int column = x * m_samples; column < (x + 1) * m_samples; ++column) {
                if (const float z = m_canvas.view().heights.at(column, row); z > 0) {
                    solids.light = solids.light + speckAt(column, row, z, openness(x, y, z), sun) * share;
                    solids.cover += share;
                }
            }
        }
        return solids;
    }

    Colour groundAt(int x, int y, const GroundDot& ground) const {
        return shaded(ground.colour, ground.normal, ground.sun * groundSun(x, y), openness(x, y, 0), ground.gloss, 0);
    }

    float groundSun(int x, int y) const { return 1 - mix(m_shadow.at(x, y), m_softShadow.at(x, y), 0.45F); }

    /// What is lower than its surroundings sees less of the sky.
    float openness(int x, int y, float z) const {
        return (1 - 0.45F * clamped((m_near.at(x, y) - z) * 8)) * (1 - 0.5F * clamped((m_wide.at(x, y) - z) * 3));
    }

private:
    float shadowAt(Vec at) const {
        const Projection& sun = m_canvas.sunView();
        const Vec cell = sun.cellOf(at) - Vec{0.5F, 0.5F};
        const int x = static_cast<int>(cell.x);
        const int y = static_cast<int>(cell.y);
        if (x < 0 || y < 0 || x > sun.heights.width - 2 || y > sun.heights.height - 2 ||
            at.z > m_canvas.framing().tallest) {
            return 0;
        }
        const float* above = &sun.heights.at(x, y);
        const float* below = above + sun.heights.width;
        const auto shades = [&](float height) { return clamped((height - at.z) * 30); };
        const float across = cell.x - static_cast<float>(x);
        return mix(mix(shades(above[0]), shades(above[1]), across), mix(shades(below[0]), shades(below[1]), across),
                   cell.y - static_cast<float>(y));
    }

    Colour speckAt(int column, int row, float z, float open, float sun) const {
        const Speck& speck = m_canvas.specks().at(column, row);
        const auto real = [](auto byte) { return static_cast<float>(byte); };
        const Vec normal = Vec{real(speck.normal[0]), real(speck.normal[1]), real(speck.normal[2])} * (1 / 126.F);
        const Colour colour = Colour{real(speck.colour[0]), real(speck.colour[1]), real(speck.colour[2])} * (1 / 255.F);
        const float shadow = shadowAt(m_canvas.view().pointAt(column, row, z) + normal * m_bias);
        return shaded(colour, normal, sun * (1 - shadow), open, real(speck.gloss) * (2 / 255.F),
                      real(speck.glow) * (1 / 255.F));
    }

    Colour shaded(Colour colour, Vec normal, float sun, float open, float gloss, float glow) const {
        float direct = std::max(0.F, dot(normal, toSun)) * (0.86F / toSun.z) * sun;
        direct = std::max(direct, mix(direct, 0.95F, 0.62F * glow));
        open = mix(open, 1.F, glow);
        // Light comes back off the table on to the sides that face the viewer, as from a photographer's reflector.
        const float bounce = 0.2F * std::max(0.F, normal.y) * open;
        Colour light = colour * colour *
                       (m_daylight.sun * (direct * (0.5F + 0.5F * open) + bounce) +
                        m_daylight.sky * (open * (0.74F + 0.26F * normal.z)));
        if (gloss > 0) {
            float shine = std::max(0.F, dot(normal, m_halfWay));
            for (int squaring = 0; squaring < 5; ++squaring) {
                shine *= shine;
            }
            light = light + m_daylight.sun * (shine * gloss * 0.32F * sun);
        }
        return light;
    }

    const Canvas& m_canvas;
    Daylight m_daylight;
    int m_samples;
    Vec m_halfWay;
    /// A surface is tested for shadow this far out from itself, or it would shade itself in stripes.
    float m_bias;
    /// The mean height round each dot.
    Raster<float> m_near;
    Raster<float> m_wide;
    /// On the ground.
    Raster<float> m_shadow;
    Raster<float> m_softShadow;
};

/// The brightest lights are held back, so that snow and whitewash keep their detail.
Colour developed(Colour light) {
    const auto channel = [](float value) {
        const float over = std::max(0.F, value - 0.7F);
        return 255 * std::sqrt(value - over + 0.3F * over / (over + 0.3F));
    };
    return {channel(light.r), channel(light.g), channel(light.b)};
}

QRgb packed(Colour colour, float alpha) {
    return qRgba(static_cast<int>(colour.r), static_cast<int>(colour.g), static_cast<int>(colour.b),
                 static_cast<int>(alpha * 255));
}
} // namespace

QImage lit(const Canvas& canvas, const Daylight& daylight, const Raster<GroundDot>& ground) {
    const Lighting lighting(canvas, daylight);
    const int margin = canvas.margin();
    QImage image(canvas.framing().dots.size(), QImage::Format_RGB32);
    for (int y = 0; y < ground.height; ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < ground.width; ++x) {
            const GroundDot& under = ground.at(x, y);
            auto [light, cover] = lighting.solidsAt(x + margin, y + margin, mix(under.sun, 1.F, 0.4F));
            if (cover < 0.99F) {
                light = light + lighting.groundAt(x + margin, y + margin, under) * (1 - cover);
            }
            row[x] = packed(developed(light), 1);
        }
    }
    return image;
}

QImage lit(const Canvas& canvas, const Daylight& daylight) {
    const Lighting lighting(canvas, daylight);
    const int margin = canvas.margin();
    constexpr Colour shadowTint{6, 10, 24};
    QImage image(canvas.framing().dots.size(), QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const auto [light, given] = lighting.solidsAt(x + margin, y + margin, 1);
            const float cover = given > 0.99F ? 1 : given;
            const float left = (0.55F + 0.45F * lighting.groundSun(x + margin, y + margin)) *
                               lighting.openness(x + margin, y + margin, 0);
            const float shadow = clamped(1 - left) * (1 - cover);
            const Colour solid = cover > 0 ? developed(light * (1 / given)) * cover : Colour{};
            row[x] = packed(solid + shadowTint * shadow, cover + shadow);
        }
    }
    return image;
}

} // namespace sandtable::models
