#include "paint/plan_arrows.h"

#include "game/scheme_words.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

#include <QCoreApplication>

namespace sandtable {
namespace {

/// Inches. A shorter arrow is drawn as a ring round the place that is held.
constexpr double shortestArrow = 4;

/// Catmull and Rom's curve, which passes through each point.
Path curveThrough(const Path& points) {
    constexpr int steps = 10;
    Path curve{points.front()};
    const auto at = [&](std::ptrdiff_t i) { return points[std::clamp<std::ptrdiff_t>(i, 0, std::ssize(points) - 1)]; };
    for (std::ptrdiff_t i = 0; i + 1 < std::ssize(points); ++i) {
        const double leg = distance(at(i), at(i + 1));
        const Point out = at(i) + normalised(at(i + 1) - at(i - 1)) * (leg / 3);
        const Point in = at(i + 1) - normalised(at(i + 2) - at(i)) * (leg / 3);
        for (int step = 1; step <= steps && leg > tolerance; ++step) {
            const double t = 1.0 * step / steps;
            const double u = 1 - t;
            curve.push_back(at(i) * (u * u * u) + out * (3 * u * u * t) + in * (3 * u * t * t) +
                            at(i + 1) * (t * t * t));
        }
    }
    return curve;
}

QPainterPath outlineOfArrow(const Path& path, double width, const QTransform& view) {
    const double total = length(path);
    const double head = std::min(total / 2, 2 * width / view.m11());
    const Point base = pointAlong(path, total - head);
    const Point wing = rightOf(normalised(path.back() - base)) * (1.15 * width / view.m11());
    QPainterPath spine;
    spine.addPolygon(view.map(polygonOf(partOf(path, 0, total - 0.9 * head))));
    QPainterPath point;
    point.addPolygon(view.map(polygonOf({path.back(), base + wing, base - wing})));
    point.closeSubpath();
    return QPainterPathStroker(QPen(Qt::black, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin))
        .createStroke(spine)
        .united(point);
}

/// The first place along the path where the label hides no other.
QRectF placeForLabel(const Path& path, QSizeF size, const QTransform& view, const std::vector<QRectF>& taken) {
    QRectF box({}, size);
    for (const double share : {0.45, 0.6, 0.3, 0.75, 0.15}) {
        box.moveCenter(view.map(toQt(pointAlong(path, share * length(path)))));
        if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); })) {
            break;
        }
    }
    return box;
}

} // namespace

PlanArrows arrowsOf(const Scheme& scheme, Side side) {
    PlanArrows arrows;
    for (const Detachment& detachment : scheme.detachments) {
        const bool advance = detachment.role == Role::Main && scheme.kind == Scheme::Kind::BroadFront;
        const bool drawn = scheme.kind == Scheme::Kind::Drawn;
        // Where a feint goes afterwards is no part of the picture, until it does.
        const bool cutShort = detachment.role == Role::Feint && !drawn && !detachment.onLastLeg();
        const bool holds =
            scheme.defends && !drawn && (detachment.role == Role::Guard || detachment.role == Role::Main);
        if (holds) {
            arrows.push_back({side,
                              detachment.role,
                              {detachment.path.back()},
                              detachment.role == Role::Main ? QCoreApplication::translate("Table", "Strongpoint")
                                                            : toQt(nameOf(detachment.role))});
        } else if (!detachment.units.empty()) {
            arrows.push_back({side,
                              detachment.role,
                              {detachment.path.begin(), detachment.path.end() - (cutShort ? 1 : 0)},
                              advance ? QCoreApplication::translate("Table", "Advance") : toQt(nameOf(detachment.role)),
                              !drawn && (detachment.role == Role::Reserve || detachment.role == Role::Screen)});
        }
    }
    return arrows;
}

PlanArrows arrowsAsDrawn(const Scenario& scenario) {
    PlanArrows arrows;
    for (const Arrow& arrow : scenario.arrows) {
        QString label = briefName(arrow.plan) + QStringLiteral(" · ") + toQt(nameOf(arrow.role));
        if (arrow.turn > 1) {
            label = QCoreApplication::translate("Table", "%1, from turn %2").arg(label, QString::number(arrow.turn));
        }
        arrows.push_back({arrow.side, arrow.role, arrow.path, label});
    }
    return arrows;
}

void paintPlanArrows(QPainter& painter, const Scenario& scenario, const QTransform& view, const PlanArrows& arrows) {
    const style::PainterGuard guard(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<Path> paths;
    for (const PlanArrow& arrow : arrows) {
        const QColor colour = style::colourOf(scenario, arrow.side);
        const bool heavy = arrow.role == Role::Main || arrow.role == Role::Flank || arrow.role == Role::Rush;
        const bool sham = arrow.role == Role::Feint || arrow.role == Role::Scout || arrow.role == Role::Reserve;
        QPainterPath outline;
        if (length(arrow.path) < shortestArrow) {
            outline.addEllipse(view.map(toQt(arrow.path.back())), shortestArrow * view.m11(),
                               shortestArrow * view.m11());
            paths.push_back({arrow.path.back() + Point{-shortestArrow, shortestArrow},
                             arrow.path.back() + Point{shortestArrow, shortestArrow}});
        } else {
            paths.push_back(arrow.waits ? arrow.path : curveThrough(arrow.path));
            outline = outlineOfArrow(paths.back(), heavy ? 20 : 12, view);
            painter.fillPath(outline, style::faded(colour, sham ? 0.3 : 0.6));
        }
        painter.strokePath(outline, linePen(style::faded(colour.darker(170), 0.9), 4));
        painter.strokePath(outline, sham ? dashedPen(style::cream, 1.8, 6, 5) : linePen(style::cream, 1.8));
    }
    std::vector<QRectF> taken;
    for (std::size_t i = 0; i < arrows.size(); ++i) {
        const QColor colour = style::colourOf(scenario, arrows[i].side);
        taken.push_back(placeForLabel(paths[i], style::pillSize(arrows[i].label), view, taken));
        style::paintPill(painter, taken.back().center(), arrows[i].label, style::cream, style::legibleOnPaper(colour));
    }
}

} // namespace sandtable
