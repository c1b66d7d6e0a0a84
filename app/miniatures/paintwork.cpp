#include "miniatures/paintwork.h"

namespace sandtable::models {

namespace {
constexpr Colour soot = rgb(0x24211f);

void paintStar(const Model& model, float radius, Colour colour) {
    for (int ray = 0; ray < 5; ++ray) {
        const float angle = pi / 2 + static_cast<float>(ray) * 2 * pi / 5;
        patch(model,
              {{}, polar(angle - pi / 5, radius * 0.39F), polar(angle, radius), polar(angle + pi / 5, radius * 0.39F)},
              colour);
    }
}

void paintBar(const Model& model, float x, float y, float z, Colour colour) {
    patch(model, {{-x, -y, z}, {x, -y, z}, {x, y, z}, {-x, y, z}}, colour);
}
} // namespace

Paintwork::Paintwork(const Model& model, const Scheme& scheme)
    : m_scheme(&scheme), m_origin(model.onTable({})),
      m_axes{model.direction({1 / model.size()}), model.direction({0, 1 / model.size()})}, m_size(model.size()),
      m_paint(scheme.wrecked ? mix(scheme.outfit.paint * 0.6F, rgb(0x48403a), 0.7F) : scheme.outfit.paint),
      m_grain(model.detail(45)) {}

Paintwork Paintwork::operator*(float tone) const {
    Paintwork result = *this;
    result.m_tone *= tone;
    return result;
}

Colour Paintwork::camouflaged(Vec at) const {
    const Outfit& outfit = m_scheme->outfit;
    if (m_scheme->wrecked) {
        const float heat = mottle(at, 4, 3);
        return mix(mix(m_paint, paints::rust * 0.75F, 0.85F * ramp(0, 0.5F, heat)), soot, ramp(-0.1F, -0.5F, heat));
    }
    if (outfit.camouflage == Colour{}) {
        return m_paint;
    }
    // It does its work too well from afar.
    const float strength = 1 - 0.65F * m_scheme->distance;
    const float blotch = noise(at.x * 2.6F + at.y * 1.5F + 3, at.y * 4.4F) + 0.18F * noise(at, 11);
    const Colour colour = mix(m_paint, outfit.camouflage, strength * ramp(0.24F, 0.31F, blotch));
    return outfit.secondCamouflage == Colour{}
               ? colour
               : mix(colour, outfit.secondCamouflage, strength * ramp(-0.26F, -0.33F, blotch));
}

Colour Paintwork::operator()(const FacePoint& point) const {
    const Vec offset = point.at - m_origin;
    const float height = offset.z / m_size;
    const Vec at{dot(offset, m_axes[0]) + height * 0.4F, dot(offset, m_axes[1]) + height * 0.3F};
    const float inset = point.inset / m_size;
    // Each plate fades toward its middle, and is shaded just inside its bright edge.
    Colour colour = camouflaged(at) * (m_tone * (0.74F + 0.26F * ramp(0.01F, 0.1F, inset)));
    // The higher, the more the sun has bleached it.
    colour = colour + Colour{0.075F, 0.07F, 0.06F} *
                          (ramp(0.3F, 0.7F, height) * (m_scheme->wrecked ? 0 : 1 - m_scheme->distance));
    float grain = 0;
    if (m_grain > 0) {
        grain = noise(at, 43) * m_grain;
        const float streak = noise(point.along / m_size * 34, point.across / m_size * 5);
        colour = colour * (1 + 0.035F * grain + 0.045F * streak * m_grain);
        colour =
            mix(colour, rgb(0x3c2c22), 0.7F * ramp(0.6F, 0.75F, grain + 0.35F * ramp(0.05F, 0.01F, inset) - 0.22F));
    }
    if (!m_scheme->wrecked) {
        colour = mix(colour, m_scheme->soil * 0.72F,
                     ramp(0.28F, 0.04F, height + 0.06F * grain) * 0.42F * (1 - m_scheme->distance));
    }
    colour = mix(colour, colour * 1.3F + Colour{0.17F, 0.16F, 0.12F},
                 ramp(0.019F, 0.006F, inset) * (0.8F + 0.3F * grain - 0.5F * m_scheme->distance));
    if (m_scheme->damage > 0) {
        const float burn = noise(at.x * 5 + 9, at.y * 5) + 0.3F * noise(at, 17) + 0.7F * m_scheme->damage;
        colour = mix(colour, mix(paints::rust, soot, ramp(0.7F, 1, burn)), 0.75F * ramp(0.6F, 0.9F, burn));
    }
    return colour;
}

void paintMarking(const Model& model, const Scheme& scheme, float radius) {
    if (scheme.wrecked) {
        return;
    }
    const Model decal = model.part(up(0.004F)).finished({.glow = 0.4F, .castsShadow = false});
    const Colour white = paints::ivory * 0.94F;
    switch (scheme.outfit.marking) {
    case Marking::Star:
        paintStar(decal, radius, white);
        break;
    case Marking::Cross:
        for (const float turn : {0.F, pi / 2}) {
            paintBar(decal.part({}, turn), radius * 0.85F, radius * 0.34F, 0, white);
            paintBar(decal.part({}, turn), radius * 0.85F, radius * 0.16F, 0.002F, paints::black);
        }
        break;
    case Marking::Roundel:
        disc(decal, {}, radius * 0.8F, scheme.outfit.maker == Maker::French ? paints::scarlet : rgb(0x2c4890));
        disc(decal, up(0.002F), radius * 0.55F, white);
        disc(decal, up(0.004F), radius * 0.28F, scheme.outfit.maker == Maker::French ? rgb(0x2c4890) : paints::scarlet);
        break;
    case Marking::Stripe:
        patch(decal, {{-radius * 0.8F, -radius * 0.6F}, {radius * 0.8F, -radius * 0.6F}, {0, radius * 0.8F}}, white);
        break;
    case Marking::None:
        break;
    }
}

void paintHits(const Model& model, const Scheme& scheme, Vec half) {
    Whim whim(17);
    const Model decal = model.finished({.castsShadow = false});
    const int hits = scheme.wrecked ? 3 : static_cast<int>(std::ceil(scheme.damage * 5));
    for (int hit = 0; hit < hits; ++hit) {
        const Vec at = Vec{whim(-1, 1), whim(-1, 1)} * half;
        disc(decal, at + up(0.01F), 0.05F, soot);
        disc(decal, at + up(0.012F), 0.028F, scheme.worn(rgb(0xb4b0a4)));
        disc(decal, at + Vec{0.003F, 0.003F, 0.014F}, 0.02F, rgb(0x080808));
    }
}

Colour Planks::operator()(const FacePoint& point) const {
    const float across = point.across / width;
    const float tone = 0.9F + 0.2F * chanceAt(floored(across), 3) + 0.07F * noise(point.along * 7, across * 5);
    return colour * (tone * (fraction(across) < 0.14F ? 0.62F : 1) * (1 + 0.2F * ramp(0.014F, 0.004F, point.inset)));
}

Colour Slats::operator()(const FacePoint& point) const {
    const float rib = fraction(point.along * perInch);
    return colour * mix(0.72F, rib < 0.4F ? 0.3F : 1.4F - 0.5F * rib, depth);
}

} // namespace sandtable::models
