#include "paint/picture.h"

#include "paint/place_names.h"
#include "paint/qt_geometry.h"
#include "paint/scenario_labels.h"
#include "paint/style.h"
#include "paint/terrain_painter.h"
#include "paint/tray_boxes.h"
#include "paint/tray_painter.h"
#include "paint/tray_tags.h"

namespace sandtable {

namespace {
void paintLabel(QPainter& painter, const QTransform& view, QPointF at, const QString& text, std::optional<Side> side) {
    if (view.m11() >= style::smallestLetteredScale) {
        style::paintPill(painter, at, text, style::faded(style::colourOf(side), 0.92), Qt::white, side == Side::Red);
    }
}

void paintEdgeMark(QPainter& painter, const QTransform& view, const EdgeMark& mark) {
    const auto& [stretch, side, leaving, label, box] = mark;
    const Point inward = directionOf(stretch.inwardFacing());
    const Point ahead = leaving ? inward * -1 : inward;
    const Segment band{stretch.line.from + inward * 0.3, stretch.line.to + inward * 0.3};
    painter.setPen(QPen(style::faded(style::colourOf(side), 0.55), 0.6 * view.m11(), Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(view.map(toQt(band.from)), view.map(toQt(band.to)));
    painter.setPen(linePen(Qt::white, std::max(1.0, view.m11() * 0.07)));
    const int arrows = std::max(1, static_cast<int>(length(band)));
    for (int i = 0; i < arrows; ++i) {
        const Point tip = band.at((i + 0.5) / arrows) + ahead * 0.12;
        painter.drawPolyline(view.map(
            polygonOf({tip - ahead * 0.24 - rightOf(ahead) * 0.24, tip, tip - ahead * 0.24 + rightOf(ahead) * 0.24})));
    }
    paintLabel(painter, view, view.map(QPointF()) + box.center(), label, side);
}

void paintCredit(QPainter& painter, const QRectF& box, const QString& text) {
    painter.fillRect(box, style::faded(style::ink, 0.8));
    painter.setFont(creditFont());
    painter.setPen(style::cream);
    painter.drawText(box.adjusted(3, 0, -3, 0), Qt::AlignCenter | Qt::TextWordWrap | Qt::TextDontClip, text);
}

void paintZones(QPainter& painter, const Situation& now, const QTransform& view) {
    const Scenario& scenario = now.scenario();
    std::vector<int> zones;
    for (const UnitId id : now.unitIds()) {
        const Unit& unit = scenario.units[id];
        if (now.unit(id).place != Place::Reserve && !now.unit(id).deeds.placing) {
            continue;
        }
        if (unit.deployIn && std::ranges::find(zones, *unit.deployIn) == zones.end()) {
            zones.push_back(*unit.deployIn);
            const QPainterPath zone = view.map(painterPathOf(scenario.zones[*unit.deployIn].region));
            {
                // A glow inside the border, since a wash over the whole zone would muddy the terrain.
                const style::PainterGuard guard(painter);
                painter.setClipPath(zone, Qt::IntersectClip);
                for (const double width : {1.4, 0.9, 0.4}) {
                    painter.strokePath(zone,
                                       linePen(style::faded(style::colourOf(unit.side), 0.16), width * view.m11()));
                }
            }
            painter.strokePath(zone, dashedPen(style::colourOf(unit.side), 2, 9, 5));
        }
    }
}

void paintObjectiveRings(QPainter& painter, const Situation& now, const QTransform& view) {
    const std::vector<Objective>& objectives = now.scenario().objectives;
    if (objectives.empty()) {
        return;
    }
    // A ring is broken where it would strike a name through.
    QRegion unnamed(view.mapRect(toQt(now.table().bounds())).toAlignedRect());
    for (const QRectF& name : placeNameBoxes(now.space().scenery(), view)) {
        unnamed -= name.toAlignedRect();
    }
    for (std::size_t i = 0; i < objectives.size(); ++i) {
        const std::optional<Side> holder = now.state().holders[i];
        const double radius = objectives[i].radius * view.m11();
        QPainterPath ring;
        ring.addEllipse(view.map(toQt(objectives[i].at)), radius, radius);
        painter.fillPath(ring, holder ? style::faded(style::colourOf(holder), 0.12) : QColor(255, 255, 255, 20));
        const style::PainterGuard guard(painter);
        painter.setClipRegion(unnamed, Qt::IntersectClip);
        painter.strokePath(ring, dashedPen(QColor(255, 255, 255, 230), 1.6, 4, 4));
    }
}
} // namespace

void paintScenarioMarks(QPainter& painter, const Situation& now, const QTransform& view) {
    const style::PainterGuard guard(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(view.mapRect(toQt(now.table().bounds())), Qt::IntersectClip);
    paintZones(painter, now, view);
    paintObjectiveRings(painter, now, view);
    const ScenarioLabels labels = placeLabels(now, view.m11());
    for (const EdgeMark& mark : labels.edges) {
        paintEdgeMark(painter, view, mark);
    }
    for (std::size_t i = 0; i < now.scenario().objectives.size(); ++i) {
        paintLabel(painter, view, view.map(QPointF()) + labels.objectives[i].center(),
                   objectiveLabel(now.scenario().objectives[i]), now.state().holders[i]);
    }
    if (!now.scenario().attribution.empty()) {
        paintCredit(painter, labels.credit.translated(view.map(QPointF())), toQt(now.scenario().attribution));
    }
}

QTransform viewFitting(const Table& table, const QRectF& box) {
    const QRectF frame = framedBounds(table);
    const double scale = std::min(box.width() / frame.width(), box.height() / frame.height());
    const QPointF origin = box.center() - frame.center() * scale;
    return {scale, 0, 0, scale, origin.x(), origin.y()};
}

void paintPicture(QPainter& painter, const Rules& rules, const State& state, const QRectF& box) {
    const QTransform view = viewFitting(rules.table(), box);
    paintTerrain(painter, rules.space(), view, framedBounds(rules.table()));
    paintScenarioMarks(painter, rules.situation(state), view);
    paintArmies(painter, rules, state, view);
}

void paintArmies(QPainter& painter, const Rules& rules, const State& state, const QTransform& view) {
    const Situation now = rules.situation(state);
    const double scale = view.m11();
    for (const UnitId id : now.unitIds()) {
        if (isDrawn(now, id)) {
            const style::PainterGuard guard(painter);
            painter.setOpacity(opacityOf(now, id));
            paintTray(painter, view, now.tray(id), rules.look(state, id), now.side(id));
        }
    }
    const std::vector<QRectF> tags = placeTags(rules, state, scale);
    for (const UnitId id : now.unitIds()) {
        if (isDrawn(now, id) && scale >= style::smallestLetteredScale) {
            paintTag(painter, tags[id].translated(view.map(toQt(now.unit(id).at))), tagOf(rules, state, id));
        }
    }
}

} // namespace sandtable
