#include "paint/picture.h"

#include "paint/edge_marks.h"
#include "paint/go_painter.h"
#include "paint/in_parallel.h"
#include "paint/known_marks.h"
#include "paint/qt_geometry.h"
#include "paint/sprites.h"
#include "paint/style.h"
#include "paint/tray_boxes.h"
#include "paint/tray_painter.h"
#include "paint/weather.h"
#include "rules/hex_setup.h"
#include "rules/plot/bridges.h"

namespace sandtable {

namespace {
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
                    painter.strokePath(
                        zone, linePen(style::faded(style::colourOf(scenario, unit.side), 0.16), width * view.m11()));
                }
            }
            paintZoneBorder(painter, zone, style::colourOf(scenario, unit.side));
        }
    }
}

/// Dots and dashes, since a ring of plain dashes is an objective.
void paintZonesInPlay(QPainter& painter, const Situation& now, const QTransform& view) {
    for (const Zone* zone : zonesInPlay(now)) {
        const QPainterPath border = view.map(painterPathOf(zone->region));
        QPen pen = dashedPen(style::cream, 1.8, 1, 1);
        pen.setDashPattern({7, 2, 1.2, 2});
        painter.fillPath(border, style::faded(style::cream, 0.07));
        strokeCased(painter, border, pen);
    }
}

void paintObjectiveRings(QPainter& painter, const Situation& now, const QTransform& view) {
    const std::vector<Objective>& objectives = now.scenario().objectives;
    for (std::size_t i = 0; i < objectives.size(); ++i) {
        if (wentWithItsBridge(now, static_cast<int>(i))) {
            continue;
        }
        const std::optional<Side> holder = now.state().holders[i];
        const double radius = objectives[i].radius * view.m11();
        QPainterPath ring = view.map(painterPathOf(hexesOf(objectives[i], now.space())));
        if (ring.isEmpty()) {
            ring.addEllipse(view.map(toQt(objectives[i].at)), radius, radius);
        }
        const double width = std::clamp(view.m11() * 0.06, 1.5, 2.6);
        painter.strokePath(ring, linePen(QColor(18, 20, 22, 110), width + 1.6));
        if (holder) {
            painter.strokePath(ring, linePen(style::colourOf(now.scenario(), holder), width + 0.4));
        }
        painter.strokePath(ring, dashedPen(Qt::white, width, (holder ? 3 : 5) * width, (holder ? 5 : 2.5) * width));
    }
}

/// From north to south, since a tall figure hides what is behind it.
std::vector<UnitId> traysInOrder(const QPainter& painter, const Situation& now, const QTransform& view) {
    const QRectF device(0, 0, painter.device()->width(), painter.device()->height());
    // With room for figures and their shadows.
    const QRectF seen = (view * painter.deviceTransform()).inverted().mapRect(device).adjusted(-3, -3, 3, 3);
    std::vector<UnitId> trays;
    std::ranges::copy_if(now.unitIds(), std::back_inserter(trays),
                         [&](UnitId id) { return isDrawn(now, id) && seen.intersects(toQt(now.tray(id).bounds())); });
    std::ranges::stable_sort(trays, {}, [&](UnitId id) { return now.unit(id).at.y; });
    return trays;
}

} // namespace

void paintTrays(QPainter& painter, const Rules& rules, const State& state, const QTransform& view, bool modelled) {
    const Situation now = rules.situation(state);
    const auto miniature = [&](UnitId id) { return miniatureOf(now, id, rules.look(state, id)); };
    const double dotsPerInch = view.m11() * painter.deviceTransform().m11();
    const std::vector<UnitId> trays = traysInOrder(painter, now, view);
    const style::PainterGuard guard(painter);
    // A few at a time, since a large picture's would fill the memory.
    std::array<TraySprite, 16> sprites;
    for (std::size_t i = 0; i < trays.size(); ++i) {
        if (modelled && i % sprites.size() == 0) {
            inParallel(std::min(sprites.size(), trays.size() - i), [&](std::size_t next) {
                sprites.at(next) = spriteFor({miniature(trays[i + next]), dotsPerInch});
            });
        }
        const Point at = now.unit(trays[i]).at;
        painter.setOpacity(opacityOf(now, trays[i]));
        if (modelled) {
            paintSprite(painter, view.map(toQt(at)), dotsPerInch, sprites.at(i % sprites.size()));
        } else {
            paintPlainTray(painter, view, at, miniature(trays[i]));
        }
    }
}

void paintScenarioMarks(QPainter& painter, const Situation& now, const QTransform& view) {
    const style::PainterGuard guard(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(view.mapRect(toQt(now.table().bounds())), Qt::IntersectClip);
    paintSmokeScreens(painter, now, view);
    paintDusk(painter, now, view);
    paintZonesInPlay(painter, now, view);
    paintZones(painter, now, view);
    paintObjectiveRings(painter, now, view);
    for (const EdgeMark& mark : edgeMarks(now)) {
        paintEdgeMark(painter, view, now.scenario(), mark);
    }
}

void paintZoneBorder(QPainter& painter, const QPainterPath& border, const QColor& colour) {
    strokeCased(painter, border, linePen(style::cream, 2.4));
    painter.strokePath(border, dashedPen(colour, 2.6, 10, 5));
}

void paintPosition(QPainter& painter, const Rules& rules, const State& state, const QTransform& view, bool modelled,
                   const LabelWishes& wishes) {
    const Situation now = rules.situation(state);
    paintScenarioMarks(painter, now, view);
    paintGoMarks(painter, now, view, wishes.goMarks);
    paintTrays(painter, rules, state, view, modelled);
    paintGoFire(painter, now, view, wishes.goMarks);
    paintLabels(painter, view, now.scenario(), placeLabels(now, view.m11(), wishes));
}

QImage pictureOf(const Rules& rules, const State& state, const GroundSheet& sheet, models::Care care,
                 const StillWanted& wanted) {
    GroundPicture ground(sheet, care);
    ground.show(rules.situation(state), {}, wanted);
    if (wanted && !wanted()) {
        return {};
    }
    const QTransform view = sheet.view();
    QImage image = std::move(ground).image();
    image.setDevicePixelRatio(sheet.dotsInAPixel);
    QPainter painter(&image);
    const bool modelled = sheet.landscape->modelled();
    paintPosition(painter, rules, state, view, modelled, tagsFor(rules, state, Naming::Quiet, modelled));
    return image;
}

} // namespace sandtable
