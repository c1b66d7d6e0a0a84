#include "scenery/retouching.h"

#include "modelling/noise.h"
#include "scenery/minefields.h"

namespace sandtable::models {

namespace {
/// Calls `retouch(place, colour)` for each dot of the image in a box of the table, and keeps what it returns.
template <class Retouch> void retouchDots(QImage& image, const Framing& framing, const Box& box, Retouch retouch) {
    const QRect wanted =
        QRectF(QPointF(box.min.x, box.min.y) * framing.dotsPerInch, QPointF(box.max.x, box.max.y) * framing.dotsPerInch)
            .toAlignedRect();
    const QRect dots = wanted & framing.dots;
    const auto byte = [](float share) { return static_cast<int>(std::lrint(clamped(share) * 255)); };
    for (int y = dots.top(); y <= dots.bottom() && !dots.isEmpty(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y - framing.dots.top()));
        for (int x = dots.left(); x <= dots.right(); ++x) {
            QRgb& dot = row[x - framing.dots.left()];
            const Colour colour = retouch(
                Vec{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * (1 / framing.dotsPerInch), rgb(dot));
            dot = qRgb(byte(colour.r), byte(colour.g), byte(colour.b));
        }
    }
}

constexpr Box everywhere{{-1e3, -1e3}, {1e3, 1e3}};

void paintPuff(QImage& image, const Framing& framing, Vec centre, float radius, Colour colour, float opacity) {
    retouchDots(image, framing, Box{pointOf(centre), pointOf(centre)}.grown(1.35 * radius), [&](Vec at, Colour under) {
        const Vec out = (at - centre) * (1 / radius);
        const float billow = mottle(at + centre * 3, 1.9F / radius, 3);
        const Colour tone = colour * (1 + 0.42F * dot(out, toSun) - 0.2F * billow);
        return mix(under, tone, opacity * ramp(1.05F, 0.68F, norm(out) + 0.36F * billow));
    });
}

/// Oiled walnut, moulded, with a brass line by the table. `out` is a share of the rim's width.
Colour walnutAt(float along, float out, float sunward, float dotsAcross) {
    const float figure = noise(0.3F * along, 9 * out + 2 * noise(0.45F * along, 2 * out)) +
                         0.5F * noise(1.3F * along, 26 * out) * clamped(dotsAcross / 30);
    const float tilt = ramp(0.16F, 0.04F, out) * -0.5F + ramp(0.78F, 1, out) * 0.7F;
    const Colour wood = mix(rgb(0x3c2818), rgb(0x62442a), 0.5F + 0.36F * figure) *
                        (1 + 0.6F * tilt * sunward - 0.25F * ramp(0.9F, 1, out));
    return mix(wood, rgb(0xb89858), 0.75F * clamped(0.5F + (0.04F - out) * dotsAcross));
}
} // namespace

void dotHiddenContours(QImage& image, const Framing& framing, const Sites& sites) {
    if (sites.lands().contours().empty() || framing.dotsPerInch < 9) {
        return;
    }
    const float halfWidth = std::max(0.022F, 0.6F / framing.dotsPerInch);
    const float dash = std::max(0.2F, 6 / framing.dotsPerInch);
    retouchDots(image, framing, everywhere, [&](Vec at, Colour under) {
        const float foot = sites.footAt(at);
        if (std::abs(foot) > 3 * halfWidth) {
            return under;
        }
        const Site site = sites.at(at);
        // Dashes are counted along whichever axis the outline runs nearer to.
        const bool northward = std::abs(sites.footAt(at + Vec{0.05F}) - foot) > 0.035F;
        if (std::min(site[Land::Woods], site[Land::Town]) > 0 || fraction((northward ? at.y : at.x) / dash) > 0.6F) {
            return under;
        }
        const auto within = [&](float reach) { return clamped(0.5F + (reach - std::abs(foot)) * framing.dotsPerInch); };
        return mix(under * (1 - 0.35F * within(2 * halfWidth)), rgb(0xe8d8a8), 0.8F * within(halfWidth));
    });
}

void dashHiddenTape(QImage& image, const Framing& framing, const Sites& sites) {
    const float halfWidth = std::max(0.022F, 1.15F / framing.dotsPerInch);
    const float dash = std::max(0.32F, 9 / framing.dotsPerInch);
    for (int field = 0; field < std::ssize(sites.works().mines); ++field) {
        const KnownMines& mines = sites.works().mines[field];
        if (mines.cleared) {
            continue;
        }
        retouchDots(image, framing, mines.tract.bounds.grown(0.5), [&, tape = tapeOf(mines)](Vec at, Colour under) {
            const float edge = sites.toMines(field, at);
            if (std::abs(edge) > 3 * halfWidth ||
                std::min(sites.distanceTo(Land::Woods, at), sites.distanceTo(Land::Town, at)) > 0) {
                return under;
            }
            const bool northward = std::abs(sites.toMines(field, at + Vec{0.05F}) - edge) > 0.035F;
            return mix(under, tape.at(fraction((northward ? at.y : at.x) / dash) < 0.5F ? 0 : 1),
                       clamped(0.5F + (halfWidth - std::abs(edge)) * framing.dotsPerInch));
        });
    }
}

void paintSmoke(QImage& image, const Framing& framing, Vec wreck) {
    constexpr int puffs = 34;
    for (const bool shadow : {true, false}) {
        Whim whim(wreck, 50);
        for (int puff = 0; puff < puffs; ++puff) {
            const float age = static_cast<float>(puff) / puffs;
            const Vec at = wreck + Vec{age * (0.3F + 0.9F * age) + 0.1F * std::sin(7 * age), -0.28F - 1.55F * age} +
                           whim.within(0.06F + 0.4F * age);
            const float radius = 0.14F + age * whim(0.08F, 0.32F);
            if (!shadow) {
                paintPuff(image, framing, at, radius, mix(rgb(0x242222), rgb(0xacaaa8), ramp(0.05F, 0.9F, age)),
                          0.85F - 0.55F * age);
            } else if (puff % 3 == 0) {
                paintPuff(image, framing, at + Vec{0.3F + 0.8F * age, 0.4F + 1.5F * age}, 1.2F * radius, rgb(0x101828),
                          0.12F);
            }
        }
    }
    Whim whim(wreck, 51);
    paintPuff(image, framing, wreck + Vec{0, -0.18F}, 0.36F, rgb(0xd05010), 0.3F);
    constexpr int flames = 30;
    for (int flame = 0; flame < flames; ++flame) {
        const float heat = static_cast<float>(flame) / flames;
        const Vec at = wreck + Vec{0, -0.24F + 0.08F * heat} + whim.within(0.2F - 0.14F * heat) * Vec{0.75F, 1.25F};
        paintPuff(image, framing, at, whim(0.04F, 0.075F), mix(rgb(0xd04008), rgb(0xffe488), heat * heat), 0.8F);
    }
}

void paintRim(QImage& image, const Framing& framing, Vec tableSize, float rim) {
    const Vec perSize{1 / tableSize.x, 1 / tableSize.y};
    retouchDots(image, framing, everywhere, [&](Vec at, Colour under) {
        const Vec off = at * perSize - Vec{0.45F, 0.45F};
        under = under * (1.025F - 0.17F * dot(off, off));
        const float sideways = std::max(-at.x, at.x - tableSize.x);
        const float endways = std::max(-at.y, at.y - tableSize.y);
        const float share = clamped(0.5F + std::max(sideways, endways) * framing.dotsPerInch);
        if (share <= 0) {
            return under;
        }
        const bool side = sideways > endways;
        const float sunward = (side ? at.x : at.y) < 0 ? 1 : -1;
        const Colour wood = walnutAt((side ? at.y + 50 : at.x) / rim, std::max(sideways, endways) / rim, sunward,
                                     rim * framing.dotsPerInch);
        // The corners are mitred.
        return mix(under, wood * (1 - 0.35F * clamped(1 - std::abs(sideways - endways) * framing.dotsPerInch)), share);
    });
}

} // namespace sandtable::models
