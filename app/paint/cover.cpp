#include "paint/cover.h"

#include "paint/ground_sheet.h"
#include "paint/known_marks.h"
#include "paint/picture.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

namespace sandtable {

namespace {
/// Things that are worth a picture, each with how much.
using Sights = std::vector<std::pair<Point, double>>;

Sights troopsToSee(const Situation& now) {
    Sights sights;
    for (const UnitId id : now.unitIds()) {
        if (now.onTable(id)) {
            sights.emplace_back(now.unit(id).at, 1);
        }
    }
    return sights;
}

Sights countryToSee(const Situation& now) {
    Sights sights;
    for (const Objective& objective : now.scenario().objectives) {
        sights.emplace_back(objective.at, 2 * std::pow(std::clamp(objective.points, 1, 3), 2));
    }
    const Point size = now.table().bounds().max;
    constexpr int steps = 24;
    for (int row = 0; row < steps; ++row) {
        for (int column = 0; column < steps; ++column) {
            const Point at{size.x * (column + 0.5) / steps, size.y * (row + 0.5) / steps};
            if (const Ground ground = now.table().groundAt(at); ground.patch >= 0) {
                sights.emplace_back(at, now.table().type(ground.surface).look == "town" ? 0.4 : 0.03);
            }
        }
    }
    return sights;
}

/// Each counts in full once it is well clear of the frame's edge, and some of each kind is better than all of one.
double worthOfSights(const Sights& sights, Point corner, Point size) {
    double worth = 0;
    for (const auto& [at, value] : sights) {
        const Point in = at - corner;
        worth += value * std::clamp(std::min({in.x, in.y, size.x - in.x, size.y - in.y}) / 3.5, 0.0, 1.0);
    }
    return std::sqrt(worth);
}

QRectF bestFrame(const Situation& now) {
    const Point table = now.table().bounds().max;
    const double width = std::min({std::clamp(0.42 * table.x, 20.0, 25.0), table.x, table.y / coverShape});
    const Point size{width, width * coverShape};
    const Sights troops = troopsToSee(now);
    const Sights country = countryToSee(now);
    constexpr int steps = 30;
    std::pair<double, Point> best{-1, {}};
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column) {
            const Point corner{(table.x - size.x) * column / steps, (table.y - size.y) * row / steps};
            const double worth =
                (2 + worthOfSights(troops, corner, size)) * (0.3 + worthOfSights(country, corner, size));
            best = worth > best.first ? std::pair(worth, corner) : best;
        }
    }
    return toQt(Box{best.second, best.second + size});
}

void paintCoverCredit(QPainter& painter, const QRect& cover, const QString& credit) {
    constexpr int flags = Qt::AlignRight | Qt::AlignBottom | Qt::TextWordWrap;
    const QRect room = cover.adjusted(4, 0, -4, -2);
    painter.setFont(style::font(cover.width() / 36));
    painter.fillRect(painter.boundingRect(room, flags, credit).adjusted(-4, -2, 4, 2), style::faded(style::ink, 0.8));
    painter.setPen(style::cream);
    painter.drawText(room, flags, credit);
}
} // namespace

QImage paintCover(const Rules& rules, const State& state, bool modelled, int width) {
    const State known = asOnTheMap(state, rules.scenario(), rules.scenario().rules.isOn("fog"));
    const Situation now = rules.situation(known);
    const QRectF frame = bestFrame(now);
    const double scale = width / frame.width();
    const GroundSheet sheet{Landscape::of(rules.sharedSpace(), rules.scenario(), modelled), scale, 1, Qt::black, false};
    const QRect dots((frame.topLeft() * scale).toPoint(), QSize(width, qRound(width * coverShape)));
    QImage image = sheet.paint(dots, sheet.wearOn(dots, sheet.landscape->wearOf(now, {})), models::Care::Full);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paintTrays(painter, rules, known, QTransform(scale, 0, 0, scale, -dots.x(), -dots.y()), modelled);
    if (!rules.scenario().attribution.empty()) {
        paintCoverCredit(painter, image.rect(), toQt(rules.scenario().attribution));
    }
    return image;
}

State withoutArmies(State state) {
    for (UnitState& unit : state.units) {
        unit.place = unit.place == Place::Table ? Place::Absent : unit.place;
    }
    return state;
}

} // namespace sandtable
