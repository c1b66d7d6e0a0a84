#include "paint/scenario_labels.h"

#include "paint/clearest_box.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "paint/tray_boxes.h"

#include <QCoreApplication>
#include <QFontMetricsF>

namespace sandtable {

namespace {
std::vector<EdgeMark> edgeMarks(const Situation& now) {
    std::vector<const Unit*> coming;
    for (const UnitId id : now.unitIds()) {
        const Unit& unit = now.scenario().units[id];
        if (unit.arrives && (now.unit(id).place == Place::Reserve || now.unit(id).deeds.placing)) {
            coming.push_back(&unit);
        }
    }
    // A stretch that several use is labelled for the first to come.
    std::ranges::stable_sort(coming, {}, [](const Unit* unit) { return unit->arrives->turn; });
    std::vector<EdgeMark> marks;
    const auto middle = [](const EdgeMark& mark) { return mark.stretch.line.at(0.5); };
    for (const Unit* unit : coming) {
        if (std::ranges::find(marks, unit->arrives->stretch.line.at(0.5), middle) == marks.end()) {
            marks.push_back({unit->arrives->stretch, unit->side, false,
                             QCoreApplication::translate("Table", "Arriving from turn %1").arg(unit->arrives->turn)});
        }
    }
    for (const Exit& exit : now.scenario().exits) {
        marks.push_back({exit.stretch, exit.side, true, QCoreApplication::translate("Table", "Exit")});
    }
    return marks;
}

/// The ends come first, because trays tend to stand in the middle; then just past them.
QList<QPointF> placesAlong(const EdgeStretch& stretch, QSizeF size, double pixelsPerInch) {
    const Point inward = directionOf(stretch.inwardFacing());
    const Point along = normalised(stretch.line.to - stretch.line.from);
    QList<QPointF> places;
    for (const auto& [share, way] : {std::pair(1.0, -1), {0.0, 1}, {0.5, 0}, {1.0, 1}, {0.0, -1}}) {
        const Point clear = inward + along * way;
        places << toQt((stretch.line.at(share) + inward * 0.3) * pixelsPerInch) +
                      QPointF(clear.x * (size.width() / 2 + 3), clear.y * (size.height() / 2 + 3));
    }
    return places;
}

QRectF creditBox(const QString& text, const QRectF& table, const std::vector<QRectF>& taken) {
    const QSizeF size =
        QFontMetricsF(creditFont()).boundingRect(table.adjusted(5, 0, -5, 0), Qt::TextWordWrap, text).size() +
        QSizeF(10, 4);
    const double x = (table.width() - size.width()) / 2;
    const double y = (table.height() - size.height()) / 2;
    return clearestBox(size, table.center(), {{x, y}, {-x, y}, {x, -y}, {-x, -y}}, taken, table);
}
} // namespace

QString objectiveLabel(const Objective& objective) { return QStringLiteral("⚑ ") + briefName(objective.name); }

QFont creditFont() { return style::font(10); }

std::vector<QRectF> ScenarioLabels::boxes() const {
    std::vector<QRectF> all = objectives;
    std::ranges::transform(edges, std::back_inserter(all), &EdgeMark::box);
    all.push_back(credit);
    return all;
}

ScenarioLabels placeLabels(const Situation& now, double pixelsPerInch) {
    const QRectF table = scaled(now.table().bounds(), pixelsPerInch);
    std::vector<QRectF> taken = trayBoxes(now, pixelsPerInch);
    ScenarioLabels labels{.edges = edgeMarks(now)};
    for (EdgeMark& mark : labels.edges) {
        const QSizeF size = style::pillSize(mark.label);
        mark.box = clearestBox(size, {}, placesAlong(mark.stretch, size, pixelsPerInch), taken, table);
        taken.push_back(mark.box);
    }
    if (!now.scenario().attribution.empty()) {
        labels.credit = creditBox(toQt(now.scenario().attribution), table, taken);
        taken.push_back(labels.credit);
    }
    for (const Objective& objective : now.scenario().objectives) {
        const QSizeF size = style::pillSize(objectiveLabel(objective));
        QList<QPointF> offsets;
        for (const double facing : {135, 225, 45, 315, 180, 0}) {
            const Point out = directionOf(facing);
            offsets << toQt(out * objective.radius * pixelsPerInch + Point{out.x * size.width() / 2, 0});
        }
        labels.objectives.push_back(clearestBox(size, toQt(objective.at * pixelsPerInch), offsets, taken, table));
        taken.push_back(labels.objectives.back());
    }
    return labels;
}

} // namespace sandtable
