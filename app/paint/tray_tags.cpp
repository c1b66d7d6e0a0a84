#include "paint/tray_tags.h"

#include "paint/clearest_box.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/scenario_labels.h"
#include "paint/style.h"
#include "paint/tray_boxes.h"

#include <QCache>
#include <QCoreApplication>
#include <QFontMetricsF>

namespace sandtable {

namespace {
constexpr double circlePitch = 7.5;
constexpr double tagHeight = 14;
constexpr double tagPadding = 5;
/// Past this many, circles give way to a number.
constexpr int mostCircles = 6;

QFont tagFont() { return style::font(10, QFont::Medium); }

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
                               [&](const QFontMetricsF& font) { return font.elidedText(name, Qt::ElideMiddle, 110); });
}

QString leadText(const TrayTag& tag) {
    const QString name = tag.name.isEmpty() ? QString() : shortened(tag.name) + ' ';
    return tag.fullStrength > mostCircles ? name + QStringLiteral("%1/%2").arg(tag.strength).arg(tag.fullStrength)
                                          : name;
}

QString tailText(const TrayTag& tag) { return tag.note.isEmpty() ? QString() : ' ' + shortened(tag.note); }
int circlesOf(const TrayTag& tag) { return tag.fullStrength > mostCircles ? 0 : tag.fullStrength; }
QSizeF sizeOf(const TrayTag& tag) {
    return {std::ceil(widthOf(leadText(tag) + tailText(tag)) + circlesOf(tag) * circlePitch + 2 * tagPadding),
            tagHeight};
}
/// A note's first letter would mean nothing, so only a sign stays: + for a passenger, ? for a marker, ! for the rest.
TrayTag brief(const TrayTag& tag) {
    const bool worded = !tag.note.isEmpty() && tag.note.front().isLetter();
    return {{}, tag.strength, tag.fullStrength, worded ? QStringLiteral("!") : tag.note.left(1)};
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

TrayTag tagOf(const Rules& rules, const State& state, UnitId unit) {
    const Situation now = rules.situation(state);
    if (now.unit(unit).place == Place::Hidden) {
        return {briefName(now.name(unit)), now.unit(unit).strength, now.scenario().units[unit].fullStrength,
                QCoreApplication::translate("Table", "? last seen")};
    }
    const UnitId passenger = now.passengerOf(unit);
    return {briefName(now.name(unit)), now.unit(unit).strength, now.scenario().units[unit].fullStrength,
            passenger == noUnit ? toQt(rules.look(state, unit).condition) : "+ " + briefName(now.name(passenger))};
}

void paintTag(QPainter& painter, const QRectF& box, const TrayTag& tag, bool spent) {
    const TrayTag shown = box.width() < sizeOf(tag).width() - 1 ? brief(tag) : tag;
    const style::PainterGuard guard(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(style::faded(style::ink, 0.78));
    painter.drawRoundedRect(box, tagHeight / 2, tagHeight / 2);
    painter.setOpacity(painter.opacity() * (spent ? 0.55 : 1));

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
        painter.drawEllipse(centre, 2.4, 2.4);
        if (!left) {
            painter.drawLine(centre + QPointF(-3, 3), centre + QPointF(3, -3));
        }
    }
}

std::vector<QRectF> placeTags(const Rules& rules, const State& state, double pixelsPerInch) {
    const Situation now = rules.situation(state);
    const QRectF table = scaled(now.table().bounds().grown(0.7), pixelsPerInch);
    std::vector<QRectF> taken = trayBoxes(now, pixelsPerInch);
    std::ranges::copy(placeLabels(now, pixelsPerInch).boxes(), std::back_inserter(taken));
    // Every unit gets its circles first; then, wherever there is room, its name too.
    std::vector<QRectF> tags(state.units.size());
    for (const bool named : {false, true}) {
        for (const UnitId id : now.unitIds()) {
            const QRectF tray = scaled(now.tray(id).bounds(), pixelsPerInch);
            const TrayTag tag = tagOf(rules, state, id);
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
            const QRectF best = clearestBox(size, tray.center(),
                                            placesRound(tray, size, now.space().cells() != nullptr), others, table);
            if (!named || overlapArea(best, others) < size.width()) {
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
