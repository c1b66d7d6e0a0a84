#include "paint/place_names.h"

#include "core/overlay.h"
#include "core/shapes.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

namespace sandtable {

namespace {
constexpr double haloWidth = 3.2;

/// A line is named a fifth of the way along, clear of the crossings that tend to be in the middle; a town, at its top.
Point namePlace(const Table& table, const Feature& feature, const Region& onTable) {
    if (!feature.line.empty()) {
        return pointAlong(feature.line, length(feature.line) / 5);
    }
    Point place = heartOf(onTable);
    if (table.type(feature.type).look == "town") {
        place.y = painterPathOf(onTable).boundingRect().top() - 0.1;
    }
    return place;
}

std::vector<QPainterPath> lettering(const Table& table, const QTransform& view) {
    if (view.m11() < style::smallestLetteredScale) {
        return {};
    }
    QFont font = style::font(static_cast<int>(std::clamp(view.m11() * 0.56, 11.0, 20.0)), QFont::DemiBold);
    const Region whole{{ringOf(table.bounds()), {}}};
    const QRectF room = view.mapRect(toQt(table.bounds())).adjusted(6, 6, -6, -6);
    std::vector<QPainterPath> names;
    for (std::size_t i = 0; i < table.features().size(); ++i) {
        const Feature& feature = table.features()[i];
        const Region onTable = feature.name.empty() ? Region() : intersection(table.shapes()[i], whole);
        if (onTable.empty()) {
            continue;
        }
        QPainterPath& letters = names.emplace_back();
        const QString name = briefName(feature.name);
        font.setItalic(hasItalics(name));
        letters.addText(0, 0, font, name);
        QRectF box = letters.boundingRect();
        box.moveCenter(view.map(toQt(namePlace(table, feature, onTable))));
        box.moveTo(std::max(room.left(), std::min(box.left(), room.right() - box.width())),
                   std::max(room.top(), std::min(box.top(), room.bottom() - box.height())));
        letters.translate(box.topLeft() - letters.boundingRect().topLeft());
    }
    return names;
}
} // namespace

void paintPlaceNames(QPainter& painter, const Table& table, const QTransform& view) {
    for (const QPainterPath& letters : lettering(table, view)) {
        painter.strokePath(letters, linePen(QColor(40, 48, 30, 190), haloWidth));
        painter.fillPath(letters, style::cream);
    }
}

std::vector<QRectF> placeNameBoxes(const Table& table, const QTransform& view) {
    std::vector<QRectF> boxes;
    for (const QPainterPath& letters : lettering(table, view)) {
        boxes.push_back(letters.boundingRect().adjusted(-haloWidth, -haloWidth, haloWidth, haloWidth));
    }
    return boxes;
}

} // namespace sandtable
