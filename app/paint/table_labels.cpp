#include "paint/table_labels.h"

#include "core/overlay.h"
#include "core/shapes.h"
#include "paint/edge_marks.h"
#include "paint/label_room.h"
#include "paint/name_text.h"
#include "paint/place_names.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "paint/tray_boxes.h"
#include "rules/plot/bridges.h"
#include "scenery/works.h"

#include <QCoreApplication>
#include <QFontMetricsF>

namespace sandtable {

namespace {
// How many places down its list a label would go, to keep off each of these. A ring of places has twelve.
constexpr double weightOfPlaceName = 10;
constexpr double weightOfRing = 20;
constexpr double weightOfTrack = 9;
constexpr double weightOfFire = 34;
constexpr double weightOfLabel = 20;
/// Of a tag with odds or losses on it.
constexpr double weightOfFigure = 100;
constexpr int mostRings = 9;

QFont creditFont() { return style::font(10); }

class LabelPlacer {
public:
    LabelPlacer(const Situation& now, double pixelsPerInch, const QRectF& shown)
        : m_now(now), m_scale(pixelsPerInch), m_table(scaled(now.table().bounds(), pixelsPerInch)),
          m_room(now, QTransform::fromScale(m_scale, m_scale), shown) {}

    void placeCredit() {
        const QString text = toQt(m_now.scenario().attribution);
        if (text.isEmpty()) {
            return;
        }
        const QSizeF size =
            QFontMetricsF(creditFont()).boundingRect(m_table.adjusted(6, 0, -6, 0), Qt::TextWordWrap, text).size() +
            QSizeF(10, 4);
        const QPointF corner((m_table.width() - size.width()) / 2 - 1, (m_table.height() - size.height()) / 2 - 1);
        QList<QPointF> places;
        for (const double share : {1.0, -1.0, 0.5, -0.5, 0.0}) {
            places << m_table.center() + QPointF(corner.x() * share, corner.y())
                   << m_table.center() + QPointF(corner.x() * share, -corner.y());
        }
        const QRectF box = m_room.find(size, places)
                               .value_or(QRectF(m_table.bottomRight() - QPointF(size.width(), size.height()), size));
        m_room.bar(box);
        m_labels.push_back({TableLabel::Kind::Credit, box, text});
    }

    void keepOff(const GoMarks& marks) {
        for (const GoMarks::Fortune& fortune : marks.fortunes) {
            if (fortune.end) {
                m_room.bar(*fortune.end);
            }
        }
        for (const GoMarks::Track& track : marks.tracks) {
            m_room.shun(track.path, weightOfTrack);
        }
        for (const GoMarks::Fire& fire : marks.fire) {
            m_room.shun({fire.from.value_or(fire.fall.centre), fire.fall.centre}, weightOfFire);
        }
    }

    /// The ends come first, because trays tend to stand in the middle; then just past them, and farther in.
    void placeEdgeLabel(const EdgeMark& mark) {
        const QSizeF size = style::pillSize(mark.label);
        const Point inward = directionOf(mark.stretch.inwardFacing());
        const Point along = normalised(mark.stretch.line.to - mark.stretch.line.from);
        QList<QPointF> places;
        for (const double depth : {0.6, 2.6, 4.6}) {
            for (const auto& [share, way] : {std::pair(1.0, -1), {0.0, 1}, {0.5, 0}, {1.0, 1}, {0.0, -1}}) {
                const Point clear = inward + along * way;
                places << toQt((mark.stretch.line.at(share) + inward * depth) * m_scale) +
                              QPointF(clear.x * (size.width() / 2 + 3), clear.y * (size.height() / 2 + 3));
            }
        }
        placeFlag({.text = mark.label, .side = mark.side}, places);
    }

    void placeObjective(int index, bool justTaken) {
        const Objective& objective = m_now.scenario().objectives[index];
        const QString name = briefName(objective.name);
        const QString text =
            QStringLiteral("⚑ ") + (justTaken ? QCoreApplication::translate("Table", "%1 taken").arg(name) : name);
        const QSizeF size = style::pillSize(text);
        QList<QPointF> places;
        for (int ring = 0; ring <= mostRings; ++ring) {
            for (const double facing : {135, 225, 45, 315, 180, 0, 90, 270, 160, 200, 20, 340}) {
                const Point out = directionOf(facing);
                places << toQt(objective.at * m_scale + out * (objective.radius * m_scale + 12 * ring) +
                               Point{out.x * size.width() / 2, 0});
            }
        }
        places << toQt(objective.at * m_scale);
        placeFlag({.text = text, .side = m_now.state().holders[index], .objective = index}, places);
    }

    /// Just outside it, since a small one would be hidden.
    void placeMinefield(int index) {
        const Minefield& field = m_now.scenario().minefields[index];
        const std::string& own = m_now.table().patches()[field.patch].name;
        QString text = own.empty() ? QCoreApplication::translate("Table", "Mines") : briefName(own);
        if (field.side) {
            text = QStringLiteral("%1 · %2").arg(text, briefName(m_now.scenario().sides[*field.side].name));
        }
        const QSizeF size = style::pillSize(text);
        const Region shape = models::knownShapeOf(m_now, index);
        if (shape.empty()) {
            return;
        }
        QList<QPointF> places;
        const Point heart = heartOf(shape);
        for (const double facing : {180, 0, 90, 270, 135, 225, 45, 315}) {
            const Point out = directionOf(facing);
            const Segment ray{heart, heart + out * 1000};
            double share = 1;
            forEachEdge(shape, [&](Segment edge) { share = std::min(share, crossing(ray, edge).value_or(1)); });
            places << toQt(ray.at(share) * m_scale +
                           Point{out.x * (size.width() / 2 + 5), out.y * (size.height() / 2 + 5)});
        }
        places << toQt(heart * m_scale);
        placeFlag({.text = text, .side = field.side, .minefield = index}, places);
    }

    /// They are placed before the tags, so that they do not move as tags come and go; but they make way for them.
    void placePlaceNames() {
        std::vector<PlaceName> names = markNames(m_now);
        std::ranges::copy(*placeNames(m_now.space().without({})), std::back_inserter(names));
        if (names.empty()) {
            return;
        }
        LabelRoom room = m_room;
        for (const Objective& objective : m_now.scenario().objectives) {
            Path ring;
            for (int facing = 0; facing <= 360; facing += 30) {
                ring.push_back(objective.at + directionOf(facing) * objective.radius);
            }
            room.shun(ring, weightOfRing);
        }
        for (const PlaceName& name : names) {
            const QSizeF size = sizeOfPlaceName(name.text, m_scale);
            const QPointF margin(size.width() / 2 + 2, size.height() / 2 + 2);
            const Box inside{fromQt(m_table.topLeft() + margin), fromQt(m_table.bottomRight() - margin)};
            if (inside.min.x > inside.max.x || inside.min.y > inside.max.y || repeatsAnObjective(name)) {
                continue;
            }
            QList<QPointF> places;
            for (const Point place : name.places) {
                places << toQt(inside.clamp(place * m_scale));
            }
            if (const std::optional<QRectF> box = room.take(size, places)) {
                m_labels.push_back({TableLabel::Kind::PlaceName, *box, name.text});
                m_room.shun(*box, weightOfPlaceName);
            }
        }
    }

    void placeTags(const std::vector<TagWish>& wishes) {
        for (const bool vital : {true, false}) {
            for (const TagWish& wish : wishes) {
                if (wish.vital == vital && !wish.tag.empty()) {
                    placeTag(m_room, wish);
                }
            }
        }
    }

    void placeMarkLabel(const Mark& mark) {
        const Ring& outline = mark.region.front().outline;
        QList<QPointF> places;
        // From the side that faces the middle of the table, where the eye is.
        Path round = outline;
        std::ranges::sort(round, {}, [&](Point p) { return distance(p * m_scale, fromQt(m_table.center())); });
        const QString text = withBriefNames(m_now.scenario(), mark.label);
        const QSizeF size = style::pillSize(text);
        const QRectF bounds = toQt(boundsOf(mark.region));
        // On a small outline it would hide what it names.
        const bool beside = bounds.width() * m_scale < size.width();
        for (const Point place : round) {
            const Point out = normalised(place - fromQt(bounds.center()));
            const Point aside = beside ? Point{out.x * size.width() * 0.6, out.y * size.height()} : Point();
            places << toQt(place * m_scale + aside);
        }
        placeFlag({.text = text, .side = mark.side}, places);
    }

    void placePointed(const TagWish& wish) {
        std::erase_if(m_labels, [&](const TableLabel& label) { return label.unit == wish.unit; });
        LabelRoom room(m_now, QTransform::fromScale(m_scale, m_scale));
        for (const TableLabel& label : m_labels) {
            const bool mustStay = label.kind == TableLabel::Kind::Credit;
            const double weight = label.tag.figure.isEmpty() ? weightOfLabel : weightOfFigure;
            mustStay ? room.bar(label.box) : room.shun(label.box.adjusted(-2, -2, 2, 2), weight);
        }
        placeTag(room, wish);
    }

    TableLabels labels() && { return std::move(m_labels); }

private:
    bool repeatsAnObjective(const PlaceName& name) const {
        for (int i = 0; i < std::ssize(m_now.scenario().objectives); ++i) {
            if (const Objective& objective = m_now.scenario().objectives[i];
                distance(objective.at, name.places.front()) < 2 * objective.radius &&
                briefName(objective.name) == name.text && !wentWithItsBridge(m_now, i)) {
                return true;
            }
        }
        return false;
    }

    /// Whatever it was let cover is left out.
    void add(TableLabel label) {
        std::erase_if(m_labels, [&](const TableLabel& other) { return other.box.intersects(label.box); });
        m_labels.push_back(std::move(label));
    }

    void placeFlag(TableLabel label, const QList<QPointF>& places) {
        if (const std::optional<QRectF> box = m_room.take(style::pillSize(label.text), places)) {
            label.box = *box;
            add(std::move(label));
        }
    }

    bool tryTag(LabelRoom& room, const TagWish& wish, const TrayTag& tag, int rings, bool mayCross) {
        const QSizeF size = sizeOf(tag);
        const QList<QPointF> places = room.placesRound(wish.tray, size, rings);
        const std::optional<QRectF> box =
            room.take(size, mayCross ? places : room.inPlainView(wish.tray, size, places));
        if (box) {
            add({.kind = TableLabel::Kind::Tag,
                 .box = *box,
                 .side = m_now.side(wish.unit),
                 .unit = wish.unit,
                 .tag = tag,
                 .stem = room.stemOf(*box, wish.tray)});
        }
        return box.has_value();
    }

    /// A tag whose stem crosses another tray may be taken for that one's, so it is the last resort.
    bool placeTag(LabelRoom& room, const TagWish& wish) {
        return tryTag(room, wish, wish.tag, wish.vital ? 5 : 3, false) ||
               tryTag(room, wish, briefest(wish.tag), 2, false) ||
               (wish.vital && (tryTag(room, wish, wish.tag, mostRings, true) ||
                               tryTag(room, wish, briefest(wish.tag), mostRings, true)));
    }

    const Situation& m_now;
    double m_scale;
    QRectF m_table;
    LabelRoom m_room;
    TableLabels m_labels;
};

void paintCredit(QPainter& painter, const TableLabel& credit) {
    painter.fillRect(credit.box, style::faded(style::ink, 0.8));
    painter.setFont(creditFont());
    painter.setPen(style::cream);
    painter.drawText(credit.box.adjusted(3, 0, -3, 0), Qt::AlignCenter | Qt::TextWordWrap | Qt::TextDontClip,
                     credit.text);
}
} // namespace

TableLabels placeLabels(const Situation& now, double pixelsPerInch, const LabelWishes& wishes, const QRectF& shown) {
    LabelPlacer placer(now, pixelsPerInch, shown);
    placer.placeCredit();
    if (pixelsPerInch >= style::smallestLetteredScale) {
        placer.keepOff(wishes.goMarks);
        for (const EdgeMark& mark : edgeMarks(now)) {
            placer.placeEdgeLabel(mark);
        }
        for (int i = 0; i < std::ssize(now.scenario().objectives); ++i) {
            if (!wentWithItsBridge(now, i)) {
                placer.placeObjective(
                    i, std::ranges::count(wishes.goMarks.objectivesTaken, now.scenario().objectives[i].name) > 0);
            }
        }
        for (int i = 0; i < std::ssize(now.state().minefields); ++i) {
            if (now.isMined(i, std::nullopt)) {
                placer.placeMinefield(i);
            }
        }
        placer.placePlaceNames();
        placer.placeTags(wishes.tags);
        for (const Mark& mark : wishes.marks) {
            placer.placeMarkLabel(mark);
        }
    } else {
        std::vector<TagWish> vital;
        std::ranges::copy_if(wishes.tags, std::back_inserter(vital), &TagWish::vital);
        placer.placeTags(vital);
    }
    if (wishes.pointed) {
        placer.placePointed(*wishes.pointed);
    }
    return std::move(placer).labels();
}

bool isOutdated(const TableLabel& label, const Situation& now) {
    return (label.objective >= 0 && wentWithItsBridge(now, label.objective)) ||
           (label.minefield >= 0 && !now.isMined(label.minefield, std::nullopt));
}

void paintLabels(QPainter& painter, const QTransform& view, const Scenario& scenario, const TableLabels& labels) {
    const style::PainterGuard guard(painter);
    const QRectF device(0, 0, painter.device()->width(), painter.device()->height());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(view.map(QPointF()));
    const QRectF seen = painter.deviceTransform().inverted().mapRect(device);
    for (const TableLabel& label : labels) {
        if (label.kind == TableLabel::Kind::Tag) {
            for (const QPen& pen : {linePen(style::faded(style::ink, 0.8), 3.2), linePen(style::cream, 1.3)}) {
                painter.setPen(pen);
                painter.drawLine(label.stem);
            }
        }
    }
    for (const TableLabel& label : labels) {
        const QColor colour = style::colourOf(scenario, label.side);
        if (!label.box.intersects(seen)) {
            continue;
        }
        switch (label.kind) {
        case TableLabel::Kind::Tag:
            paintTag(painter, label.box, label.tag, colour);
            break;
        case TableLabel::Kind::Flag:
            style::paintPill(painter, label.box.center(), label.text, style::faded(colour, 0.92),
                             style::letteringOn(colour), label.side == Side::Red);
            break;
        case TableLabel::Kind::PlaceName:
            paintPlaceName(painter, label.box.center(), label.text, view.m11());
            break;
        case TableLabel::Kind::Credit:
            paintCredit(painter, label);
            break;
        }
    }
}

} // namespace sandtable
