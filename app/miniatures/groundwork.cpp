#include "miniatures/groundwork.h"

#include "modelling/palette.h"

namespace sandtable::models {

namespace {
struct Basing {
    Colour soil;
    Colour flock;
    float bare;
    Colour pale;
    Colour dark;
    Colour flowers;
};

const Basing& basingOf(Climate climate) {
    static constexpr std::array<Basing, idsOf<Climate>.size()> basings{{
        {rgb(0xccb484), rgb(0x8ca054), 0.09F, rgb(0xe0dcac), rgb(0x687a44), rgb(0xfff4d0)},
        {rgb(0xdcbe8a), rgb(0xb89464), 0.14F, rgb(0xf4e2b8), rgb(0x96744c), rgb(0xd8c488)},
        {rgb(0x84766a), rgb(0xeef2f8), -0.26F, rgb(0xe4eaf2), rgb(0x707884), rgb(0xffffff)},
        {rgb(0xb49c74), rgb(0xbcb870), -0.08F, rgb(0xe2daa4), rgb(0x7c7848), rgb(0xf8d848)},
        {rgb(0xc89c6c), rgb(0x9ca058), 0.06F, rgb(0xe8d8ac), rgb(0x8c7450), rgb(0xd84430)},
        {rgb(0xbc8458), rgb(0xccb468), -0.02F, rgb(0xecd8a4), rgb(0x885c3c), rgb(0xf0e0a0)},
    }};
    return basings.at(static_cast<std::size_t>(climate));
}

/// On a small tray any pattern would be taken for part of the unit. A large one has room for scenery.
float plainnessFromAfar(const Miniature& miniature, bool paleFigures) {
    const bool gaudy = isColonial(miniature.uniform) && !paleFigures;
    return mix(1.F, gaudy ? 0.15F : 0.55F, ramp(3, 8, static_cast<float>(miniature.frontage * miniature.depth)));
}

void plantTuft(const Model& model, Colour colour, const Colour* flowers, Whim& whim) {
    const Model grass = model.finished({.glow = 0.6F, .castsShadow = false});
    const int blades = shows(model, 0.012F) ? 22 : 8;
    for (int blade = 0; blade < blades; ++blade) {
        const Vec out = whim.within(0.075F);
        const Vec tip = out + up(whim(0.05F, 0.11F));
        grass.rod(out * 0.3F, tip, 0.007F, 0.003F, colour * whim(0.8F, 1.35F));
        if (flowers != nullptr && blade % 3 == 0) {
            grass.ball(tip, 0.011F, *flowers);
        }
    }
}
} // namespace

Colour soilOf(Climate climate) { return basingOf(climate).soil; }

Groundwork::Groundwork(const Miniature& miniature, float dotsPerInch, float distance, bool paleFigures)
    : m_climate(miniature.climate), m_soil(basingOf(m_climate).soil), m_flock(basingOf(m_climate).flock),
      m_bare(basingOf(m_climate).bare), m_plain(paleFigures ? basingOf(m_climate).dark : basingOf(m_climate).pale),
      m_plainness(mix(paleFigures ? 0.4F : 0.1F, plainnessFromAfar(miniature, paleFigures), distance)),
      m_grit(std::min(58.F, dotsPerInch * 0.45F)) {
    const Vec right = polar(radians(miniature.facing), 1);
    m_sunward = Vec{dot(toSun, right), dot(toSun, {right.y, -right.x})} * (0.6F / m_grit);
}

Colour Groundwork::colourAt(Vec at) const {
    if (m_plainness > 0.99F) {
        return mix(m_plain, m_flock, 0.14F + 0.14F * noise(at, 4.5F));
    }
    const float grit = noise(at, m_grit);
    const float relief = grit - noise(at + m_sunward, m_grit);
    const float lie = mottle(at, 2.7F, 2);
    const float flocked = ramp(-0.07F, 0.07F, lie + 0.16F * grit - m_bare);
    const Colour soil = m_soil * (1 + 0.2F * relief - 0.22F * ramp(-0.25F, 0, lie - m_bare));
    const float nap = m_climate == Climate::Winter ? 0.25F : 1;
    const Colour flock = m_flock * (0.96F + nap * (0.1F * relief + 0.07F * grit + 0.2F * (lie - m_bare - 0.2F)));
    return mix(mix(soil, flock, flocked), mix(m_plain, m_flock, 0.14F), m_plainness);
}

void Groundwork::scatter(const Model& tray, const Base& base) const {
    const Vec room = base.half - Vec{0.16F, 0.16F};
    if (!shows(tray, 0.028F) || std::min(room.x, room.y) <= 0) {
        return;
    }
    const Palette& palette = paletteOf(m_climate);
    Whim whim(base.centre + base.half, 3);
    const int count = std::min(400, 3 + static_cast<int>(room.x * room.y * 16));
    for (int i = 0; i < count; ++i) {
        const Model place = tray.part(base.centre + Vec{whim(-1, 1), whim(-1, 1)} * room).finished(finishes::cloth);
        Whim own(hashOf(i, 8));
        if (i % 2 == 0) {
            plantTuft(place, palette.tuft, i % 6 == 2 ? &basingOf(m_climate).flowers : nullptr, own);
            continue;
        }
        for (const float size : {1.F, 0.6F, 0.45F}) {
            const Vec at = own.within(0.08F);
            place.part(at, at.x * 40)
                .box({}, Vec{0.075F, 0.055F, 0.035F} * size, mix(palette.stone, m_soil, 0.3F) * own(0.7F, 0.95F), 0.6F);
        }
    }
}

} // namespace sandtable::models
