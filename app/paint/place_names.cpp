#include "paint/place_names.h"

#include "core/overlay.h"
#include "core/shapes.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

#include <QCache>
#include <mutex>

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

std::shared_ptr<const std::vector<PlaceName>> placeNames(const Space& space, double pixelsPerInch) {
    using Names = std::shared_ptr<const std::vector<PlaceName>>;
    static std::mutex guard;
    static QCache<std::pair<quint64, double>, Names> kept(8);
    const std::pair<quint64, double> key(space.serial(), pixelsPerInch);
    const std::lock_guard lock(guard);
    if (!kept.contains(key)) {
        std::vector<PlaceName> names;
        for (const QPainterPath& letters :
             lettering(space.scenery(), QTransform::fromScale(pixelsPerInch, pixelsPerInch))) {
            names.push_back({letters, letters.boundingRect().adjusted(-haloWidth, -haloWidth, haloWidth, haloWidth)});
        }
        kept.insert(key, new Names(std::make_shared<const std::vector<PlaceName>>(std::move(names))));
    }
    return *kept.object(key);
}

void paintPlaceName(QPainter& painter, const PlaceName& name) {
    // Painting writes to a path, so threads cannot share one.
    QPainterPath letters;
    letters.setFillRule(name.letters.fillRule());
    letters.addPath(name.letters);
    // Soft, so that it reads on snow and on treetops alike without looking printed on them.
    painter.strokePath(letters, linePen(QColor(24, 22, 16, 60), 1.7 * haloWidth));
    painter.strokePath(letters, linePen(QColor(24, 22, 16, 175), 0.85 * haloWidth));
    painter.fillPath(letters, style::cream);
}

std::vector<QRectF> placeNameBoxes(const Space& space, const QTransform& view) {
    const auto names = placeNames(space, view.m11());
    std::vector<QRectF> boxes;
    for (const PlaceName& name : *names) {
        boxes.push_back(name.box.translated(view.dx(), view.dy()));
    }
    return boxes;
}

} // namespace sandtable
