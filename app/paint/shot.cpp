#include "paint/shot.h"

#include "core/dice.h"
#include "game/scars.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

namespace sandtable {

namespace {
constexpr QColor whiteHeat{0xff, 0xfb, 0xe6};
constexpr QColor flame{0xff, 0xb0, 0x38};
constexpr QColor gunSmoke{0xe6, 0xe2, 0xd8};
constexpr QColor dust{0xcd, 0xb8, 0x92};
constexpr QColor soot{0x3c, 0x35, 0x2f};
/// The age at which a shot lands. It is the same at any range, so a fall tells nothing of an unseen firer.
constexpr double landing = 0.3;

/// How far through a part of the shot it is; outside 0 to 1 before and after.
double through(double age, double from, double to) { return (age - from) / (to - from); }
bool underWay(double share) { return share >= 0 && share < 1; }
/// Quick at first, then slowing.
double swelling(double share) { return 1 - std::pow(1 - share, 3); }

void paintGlow(QPainter& painter, Point at, double radius, const QColor& colour, double opacity) {
    QRadialGradient glow(toQt(at), radius);
    glow.setColorAt(0, style::faded(colour, opacity));
    glow.setColorAt(0.55, style::faded(colour, 0.75 * opacity));
    glow.setColorAt(1, style::faded(colour, 0));
    painter.fillRect(toQt(Box{at, at}.grown(radius)), glow);
}

/// A ball of smoke or dust, lit by the table's sun.
void paintPuff(QPainter& painter, Point at, double radius, const QColor& colour, double opacity) {
    paintGlow(painter, at + Point{0.22, 0.2} * radius, radius, colour.darker(210), 0.7 * opacity);
    paintGlow(painter, at - Point{0.1, 0.1} * radius, 0.9 * radius, colour, opacity);
}

void paintFlash(QPainter& painter, Point muzzle, Point ahead, double size, double share) {
    size *= std::sqrt(1 - share);
    paintGlow(painter, muzzle + ahead * 0.3 * size, size, flame, 0.6);
    const Point aside = rightOf(ahead);
    for (const auto& [scale, colour] : {std::pair(size, flame), {0.62 * size, whiteHeat}}) {
        const auto at = [&, scale = scale](double along, double across) {
            return muzzle + (ahead * along + aside * across) * scale;
        };
        painter.setBrush(colour);
        painter.drawPolygon(polygonOf({at(-0.1, 0), at(0.15, 0.12), at(0.42, 0.48), at(0.42, 0.15), at(1.3, 0),
                                       at(0.42, -0.15), at(0.42, -0.48), at(0.15, -0.12)}));
    }
}

/// The last stretch of a flight, bright at its head. `rise` is the height of its arc, which leans north as models do.
void paintStreak(QPainter& painter, Segment line, double rise, double share, double tail, double width) {
    constexpr int parts = 8;
    Path path;
    for (int i = 0; i <= parts; ++i) {
        const double along = std::max(0.0, share - tail * i / parts);
        path.push_back(line.at(along) + Point{-0.25, -1} * (4 * rise * along * (1 - along)));
    }
    for (const auto& [scale, colour] : {std::pair(2.4, QColor(0xd8, 0x5a, 0x10, 150)), {1.0, whiteHeat}}) {
        QLinearGradient fading(toQt(path.front()), toQt(path.back()));
        fading.setColorAt(0, colour);
        fading.setColorAt(1, style::faded(colour, 0));
        painter.setPen(QPen(fading, scale * width, Qt::SolidLine, Qt::RoundCap));
        painter.drawPolyline(polygonOf(path));
    }
    painter.setPen(Qt::NoPen);
}

void paintBurst(QPainter& painter, Point at, double size, double share, Random chance) {
    const double reach = size * swelling(share);
    for (int i = 0; i < 8; ++i) {
        const Point out = directionOf(45 * i + chance.between(-20, 20)) * chance.between(0.25, 0.7);
        paintPuff(painter, at + out * reach + Point{0.25, -0.55} * (size * share),
                  (0.2 * size + 0.4 * reach) * chance.between(0.7, 1.1), i % 3 == 0 ? dust : soot.lighter(100 + 14 * i),
                  0.85 * (1 - share * share));
    }
    if (const double flying = through(share, 0, 0.6); underWay(flying)) {
        for (int i = 0; i < 16; ++i) {
            const Point out = directionOf(chance.between(0, 360)) * chance.between(0.7, 1.5) * size;
            painter.setBrush(style::faded(i % 3 == 0 ? flame : soot, 1 - flying * flying));
            painter.drawEllipse(toQt(at + out * flying - Point{0, 2 * size * flying * (1 - flying)}), 0.04 * size,
                                0.04 * size);
        }
    }
    if (const double burning = through(share, 0, 0.42); underWay(burning)) {
        const double radius = size * (0.35 + 0.5 * swelling(burning));
        paintGlow(painter, at, radius, QColor(0xf0, 0x5c, 0x14), 1 - burning * burning);
        paintGlow(painter, at, 0.72 * radius, flame, 1 - burning * burning);
        paintGlow(painter, at, 0.45 * radius, whiteHeat, 1 - burning);
    }
}

void paintShell(QPainter& painter, const Shot& shot, double age, double size, Random chance) {
    if (shot.muzzle) {
        const Segment line{*shot.muzzle, shot.fall};
        const Point ahead = normalised(line.to - line.from);
        if (const double drifting = through(age, 0.03, 0.8); underWay(drifting)) {
            for (const double out : {0.5, 1.0, 1.4}) {
                paintPuff(painter, line.from + ahead * (out * size * swelling(drifting)),
                          size * (0.2 + 0.3 * out * swelling(drifting)), gunSmoke, 0.6 * (1 - drifting));
            }
        }
        if (age < 0.16) {
            paintFlash(painter, line.from, ahead, 1.2 * size, age / 0.16);
        }
        if (age < landing) {
            paintStreak(painter, line, 0.1 * length(line), age / landing, 0.35, 0.1 * size);
        }
    }
    if (age >= landing) {
        paintBurst(painter, shot.fall, size * (shot.hit ? 1.6 : 1.15), through(age, landing, 1), chance);
    }
}

void paintVolley(QPainter& painter, const Shot& shot, double age, double size, Random chance) {
    constexpr int rounds = 6;
    for (int round = 0; round < rounds; ++round) {
        const double own = age - 0.045 * round;
        const Point fall = shot.fall + directionOf(chance.between(0, 360)) * (chance.between(0.3, 1) * shot.spread);
        const double aside = chance.between(-0.45, 0.45);
        if (shot.muzzle && own >= 0 && own < landing) {
            const Point ahead = normalised(shot.fall - *shot.muzzle);
            const Point muzzle = *shot.muzzle + rightOf(ahead) * aside;
            paintPuff(painter, muzzle + ahead * (size * (0.2 + own)), size * (0.15 + own), gunSmoke,
                      0.5 * (1 - own / landing));
            if (own < 0.1) {
                paintFlash(painter, muzzle, ahead, 0.6 * size, own / 0.1);
            }
            paintStreak(painter, {muzzle, fall}, 0, own / landing, 0.22, 0.055 * size);
        }
        if (const double settling = through(own, landing, 0.77); underWay(settling)) {
            paintPuff(painter, fall - Point{0, 0.3 * size * settling}, size * (0.15 + 0.4 * swelling(settling)), dust,
                      0.9 * (1 - settling));
        }
    }
}
} // namespace

std::optional<Shot> shotOf(const Situation& now, const Event& event) {
    if ((event.what == Happening::BarrageFell || event.what == Happening::BridgeBlown) && event.where) {
        return Shot{.fall = *event.where, .shell = true, .hit = true};
    }
    if (event.what == Happening::MinesStruck && event.at && event.count > 0) {
        return Shot{.fall = *event.at, .shell = true};
    }
    const bool fired = event.what == Happening::Fired;
    if (event.target == noUnit || (!fired && event.dice.empty()) || (!event.plight && !now.onTable(event.target))) {
        return std::nullopt;
    }
    const Tray target = fired && event.plight ? event.plight->tray : now.tray(event.target);
    // The line is no part of an event whose firer was not seen.
    const bool aimed = fired && !event.path.empty() && now.table().bounds().contains(event.path.front());
    return Shot{.muzzle = aimed ? std::optional(event.path.front()) : std::nullopt,
                .fall = target.centre,
                .spread = std::min(target.frontage, target.depth) * 0.7,
                .shell = fired && isShellFire(now.scenario(), event),
                .hit = event.count > 0};
}

void paintShot(QPainter& painter, const QTransform& view, const Shot& shot, double age) {
    const style::PainterGuard guard(painter);
    painter.setTransform(view, true);
    painter.setPen(Qt::NoPen);
    // From afar it is larger than life, or it would be missed.
    const double size = std::max(1.0, 22 / view.m11());
    const Random chance(static_cast<std::uint64_t>(std::abs(shot.fall.x * 977 + shot.fall.y * 131)));
    (shot.shell ? paintShell : paintVolley)(painter, shot, age, size, chance);
}

} // namespace sandtable
