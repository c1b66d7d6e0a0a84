#include "paint/edge_marks.h"

#include "model/secrets.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

#include <QCoreApplication>

namespace sandtable {

std::vector<EdgeMark> edgeMarks(const Situation& now) {
    std::vector<const Unit*> coming;
    for (const UnitId id : now.unitIds()) {
        const Unit& unit = now.scenario().units[id];
        if (const Place place = now.unit(id).place;
            unit.arrives && (place == Place::Reserve || (now.unit(id).deeds.placing && place != Place::Absent))) {
            coming.push_back(&unit);
        }
    }
    // A stretch that several use is labelled for the first to come.
    std::ranges::stable_sort(coming, {}, [](const Unit* unit) { return std::pair(unit->onCall, unit->arrives->turn); });
    std::vector<EdgeMark> marks;
    const auto middle = [](const EdgeMark& mark) { return mark.stretch.line.at(0.5); };
    for (const Unit* unit : coming) {
        if (std::ranges::find(marks, unit->arrives->stretch.line.at(0.5), middle) == marks.end()) {
            marks.push_back(
                {unit->arrives->stretch, unit->side, false,
                 unit->onCall
                     ? QCoreApplication::translate("Table", "Arriving when sent for")
                     : QCoreApplication::translate("Table", "Arriving from turn %1").arg(unit->arrives->turn)});
        }
    }
    for (int i = 0; i < std::ssize(now.scenario().exits); ++i) {
        if (const Exit& exit = now.scenario().exits[i]; KnownEvents(now).showExit(i)) {
            marks.push_back({exit.stretch, exit.side, true, QCoreApplication::translate("Table", "Exit")});
        }
    }
    for (const Side side : bothSides) {
        // Only once a unit is battered, or two whole edges would be striped throughout.
        const std::optional<EdgeStretch>& own = now.scenario().sides[side].withdrawsBy;
        if (own && !now.state().result && std::ranges::any_of(now.traysOf(side), [&](UnitId id) {
                return 2 * now.unit(id).strength <= now.scenario().units[id].strength;
            })) {
            marks.push_back({*own, side, true, QCoreApplication::translate("Table", "Withdraw")});
        }
    }
    return marks;
}

void paintEdgeMark(QPainter& painter, const QTransform& view, const Scenario& scenario, const EdgeMark& mark) {
    const auto& [stretch, side, leaving, label] = mark;
    const Point inward = directionOf(stretch.inwardFacing());
    const Point ahead = leaving ? inward * -1 : inward;
    const Segment band{stretch.line.from + inward * 0.3, stretch.line.to + inward * 0.3};
    const QColor colour = style::colourOf(scenario, side);
    painter.setPen(QPen(style::faded(colour, 0.7), 0.6 * view.m11(), Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(view.map(toQt(band.from)), view.map(toQt(band.to)));
    painter.setPen(linePen(style::letteringOn(colour), std::max(1.0, view.m11() * 0.07)));
    const int arrows = std::max(1, static_cast<int>(length(band)));
    for (int i = 0; i < arrows; ++i) {
        const Point tip = band.at((i + 0.5) / arrows) + ahead * 0.12;
        painter.drawPolyline(view.map(
            polygonOf({tip - ahead * 0.24 - rightOf(ahead) * 0.24, tip, tip - ahead * 0.24 + rightOf(ahead) * 0.24})));
    }
}

} // namespace sandtable
