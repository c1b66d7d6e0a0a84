#include "paint/tags.h"

#include "paint/qt_geometry.h"
#include "paint/style.h"

#include <QCache>
#include <QCoreApplication>
#include <QFontMetricsF>

namespace sandtable {

namespace {
constexpr double circlePitch = 8.5;
constexpr double tagHeight = 16;
constexpr double tagPadding = 6;
/// Past this many, circles give way to a number.
constexpr int mostCircles = 6;

QFont tagFont() { return style::font(11, QFont::Medium); }

/// Tags are placed again at each step of a zoom, and measuring their text would be most of that work.
template <class Answer, class Measure> Answer remembered(const QString& text, Measure measure) {
    thread_local QCache<QString, Answer> answers(4096);
    if (!answers.contains(text)) {
        answers.insert(text, new Answer(measure(QFontMetricsF(tagFont()))));
    }
    return *answers.object(text);
}

double widthOf(const QString& text) {
    return remembered<double>(text, [&](const QFontMetricsF& font) { return font.horizontalAdvance(text); });
}

QString shortened(const QString& name) {
    return remembered<QString>(name,
                               [&](const QFontMetricsF& font) { return font.elidedText(name, Qt::ElideRight, 110); });
}

QString leadText(const Tag& tag) {
    const QString name = tag.name.isEmpty() ? QString() : shortened(tag.name) + ' ';
    return tag.fullStrength > mostCircles ? name + QStringLiteral("%1/%2").arg(tag.strength).arg(tag.fullStrength)
                                          : name;
}

QString tailText(const Tag& tag) { return tag.note.isEmpty() ? QString() : ' ' + shortened(tag.note); }
int circlesOf(const Tag& tag) { return tag.fullStrength > mostCircles ? 0 : tag.fullStrength; }
QSizeF sizeOf(const Tag& tag) {
    return {std::ceil(widthOf(leadText(tag) + tailText(tag)) + circlesOf(tag) * circlePitch + 2 * tagPadding),
            tagHeight};
}
/// A note's first letter would mean nothing, so only a sign stays: + for a passenger, ? for a marker, ! for the rest.
Tag brief(const Tag& tag) {
    const bool worded = !tag.note.isEmpty() && tag.note.front().isLetter();
    return {{}, tag.strength, tag.fullStrength, worded ? QStringLiteral("!") : tag.note.left(1)};
}

double covered(const QRectF& box, const std::vector<QRectF>& others) {
    double total = 0;
    for (const QRectF& other : others) {
        const QRectF shared = box & other;
        total += shared.width() * shared.height();
    }
    return total;
}

QRectF scaled(const Box& box, double pixelsPerInch) {
    return toQt(Box{box.min * pixelsPerInch, box.max * pixelsPerInch});
}

/// What cannot give way to a label: the trays, and the labels at the table's edge.
std::vector<QRectF> fixedBoxes(const Situation& now, double pixelsPerInch) {
    std::vector<QRectF> boxes;
    for (const EdgeMark& mark : edgeMarks(now)) {
        boxes.push_back(mark.labelBox(pixelsPerInch));
    }
    for (const UnitId id : now.unitIds()) {
        if (isDrawn(now, id)) {
            boxes.push_back(scaled(now.tray(id).bounds(), pixelsPerInch));
        }
    }
    return boxes;
}

/// The first of the boxes round `centre` that covers least and stays on the table.
QRectF clearest(QSizeF size, QPointF centre, const QList<QPointF>& offsets, const std::vector<QRectF>& taken,
                const QRectF& table) {
    std::vector<QRectF> places;
    for (const QPointF offset : offsets) {
        places.emplace_back(QPointF(), size).moveCenter(centre + offset);
    }
    return *std::ranges::min_element(places, {}, [&](const QRectF& place) {
        return std::round(covered(place, taken) - 3 * covered(place, {table}));
    });
}

/// Offsets for a tag from its tray's centre, best first. On a grid it can stay mostly inside the unit's own square.
QList<QPointF> placesRound(const QRectF& tray, QSizeF size, bool onGrid) {
    const double across = (tray.width() + size.width()) / 2 + 3;
    const double down = (tray.height() + size.height()) / 2 + (onGrid ? -tagHeight / 2 : 3);
    const double aside = std::max(0.0, size.width() - tray.width()) / 2;
    return {{0, down},      {0, -down},      {aside, down}, {-aside, down},
            {aside, -down}, {-aside, -down}, {across, 0},   {-across, 0}};
}
} // namespace

bool isDrawn(const Situation& now, UnitId id) {
    if (now.unit(id).place != Place::Hidden) {
        return now.onTable(id);
    }
    const std::optional<UnitState>& last = now.state().sightings[id].last;
    return last && last->place == Place::Table;
}

Tag tagOf(const Rules& rules, const State& state, UnitId unit) {
    const Situation now = rules.situation(state);
    if (now.unit(unit).place == Place::Hidden) {
        return {toQt(now.name(unit)), now.unit(unit).strength, now.scenario().units[unit].fullStrength,
                QCoreApplication::translate("Table", "? last seen")};
    }
    const UnitId passenger = now.passengerOf(unit);
    return {toQt(now.name(unit)), now.unit(unit).strength, now.scenario().units[unit].fullStrength,
            toQt(passenger == noUnit ? rules.look(state, unit).condition : "+ " + now.name(passenger))};
}

void paintTag(QPainter& painter, const QRectF& box, const Tag& tag) {
    const Tag shown = box.width() < sizeOf(tag).width() - 1 ? brief(tag) : tag;
    const style::Keep keep(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(style::faded(style::ink, 0.82));
    painter.drawRoundedRect(box, tagHeight / 2, tagHeight / 2);

    const QRectF inner = box.adjusted(tagPadding, 0, -tagPadding, 0);
    painter.setFont(tagFont());
    painter.setPen(style::cream);
    painter.drawText(inner, Qt::AlignVCenter | Qt::TextSingleLine, leadText(shown));
    painter.setPen(style::accent);
    painter.drawText(inner, Qt::AlignVCenter | Qt::AlignRight | Qt::TextSingleLine, tailText(shown));

    const double first = inner.left() + widthOf(leadText(shown)) + circlePitch / 2;
    for (int i = 0; i < circlesOf(shown); ++i) {
        const QPointF centre(first + i * circlePitch, box.center().y());
        const bool left = i < shown.strength;
        painter.setPen(QPen(style::faded(style::cream, left ? 1 : 0.6), 1));
        painter.setBrush(left ? QBrush(style::cream) : QBrush());
        painter.drawEllipse(centre, 2.8, 2.8);
        if (!left) {
            painter.drawLine(centre + QPointF(-3.5, 3.5), centre + QPointF(3.5, -3.5));
        }
    }
}

QRectF EdgeMark::labelBox(double pixelsPerInch) const {
    const Point inward = directionOf(stretch.inwardFacing());
    // At the far end, because trays tend to stand in the middle.
    const Point clear = inward - normalised(stretch.line.to - stretch.line.from);
    QRectF box({}, style::pillSize(label));
    box.moveCenter(toQt((stretch.line.to + inward * 0.3) * pixelsPerInch) +
                   QPointF(clear.x * (box.width() / 2 + 3), clear.y * (box.height() / 2 + 3)));
    return box;
}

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

QString objectiveLabel(const Objective& objective) { return QStringLiteral("⚑ ") + toQt(objective.name); }

QRectF objectiveLabelBox(const Situation& now, const Objective& objective, double pixelsPerInch) {
    // Each label keeps off those of the objectives before it.
    std::vector<QRectF> taken = fixedBoxes(now, pixelsPerInch);
    for (const Objective& each : now.scenario().objectives) {
        const QSizeF size = style::pillSize(objectiveLabel(each));
        QList<QPointF> offsets;
        for (const double facing : {135, 225, 45, 315, 180, 0}) {
            const Point out = directionOf(facing);
            offsets << toQt(out * each.radius * pixelsPerInch + Point{out.x * size.width() / 2, 0});
        }
        taken.push_back(
            clearest(size, toQt(each.at * pixelsPerInch), offsets, taken, scaled(now.table().bounds(), pixelsPerInch)));
        if (&each == &objective) {
            break;
        }
    }
    return taken.back();
}

std::vector<QRectF> placeTags(const Rules& rules, const State& state, double pixelsPerInch) {
    const Situation now = rules.situation(state);
    const QRectF table = scaled(now.table().bounds().grown(0.7), pixelsPerInch);
    std::vector<QRectF> taken = fixedBoxes(now, pixelsPerInch);
    for (const Objective& objective : now.scenario().objectives) {
        taken.push_back(objectiveLabelBox(now, objective, pixelsPerInch));
    }
    // Every unit gets its circles first; then, wherever there is room, its name too.
    std::vector<QRectF> tags(state.units.size());
    for (const bool named : {false, true}) {
        for (const UnitId id : now.unitIds()) {
            const QRectF tray = scaled(now.tray(id).bounds(), pixelsPerInch);
            const Tag tag = tagOf(rules, state, id);
            std::vector<QRectF> others = taken;
            std::erase(others, tray);
            for (const UnitId other : now.unitIds()) {
                if (other != id && isDrawn(now, other)) {
                    others.push_back(tags[other]);
                }
            }
            const QSizeF size = sizeOf(named ? tag : brief(tag));
            const QRectF around =
                tray.adjusted(-size.width() - 4, -size.height() - 4, size.width() + 4, size.height() + 4);
            std::erase_if(others, [&](const QRectF& other) { return !around.intersects(other); });
            const QRectF best =
                clearest(size, tray.center(), placesRound(tray, size, now.lengths().square > 0), others, table);
            if (!named || covered(best, others) < size.width()) {
                tags[id] = best;
            }
        }
    }
    for (const UnitId id : now.unitIds()) {
        tags[id].translate(toQt(now.unit(id).at * -pixelsPerInch));
    }
    return tags;
}

} // namespace sandtable
