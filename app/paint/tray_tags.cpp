#include "paint/tray_tags.h"

#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

#include <QCache>
#include <QCoreApplication>
#include <QFontMetricsF>

namespace sandtable {

namespace {
constexpr double circlePitch = 7.5;
constexpr double tagHeight = 17;
constexpr double tagPadding = 6;
constexpr double partGap = 4;
/// Past this many, circles give way to a number.
constexpr int mostCircles = 6;

QFont tagFont() { return style::font(11, QFont::DemiBold); }

/// A tag with no name or figure is no news, and is made slighter.
bool isSlight(const TrayTag& tag) { return tag.name.isEmpty() && tag.figure.isEmpty(); }
constexpr double slightScale = 0.86;

/// Tags are placed again at each change, and measuring their text would be most of that work.
template <class Answer, class Measure> Answer remembered(const QString& text, Measure measure) {
    thread_local QCache<QString, Answer> answers(4096);
    if (!answers.contains(text)) {
        answers.insert(text, new Answer(measure(QFontMetricsF(tagFont()))));
    }
    return *answers.object(text);
}

QString shortened(const QString& text) {
    return remembered<QString>(text,
                               [&](const QFontMetricsF& font) { return font.elidedText(text, Qt::ElideMiddle, 150); });
}

/// With the gap after it.
double roomFor(const QString& text) {
    return text.isEmpty() ? 0 : partGap + remembered<double>(text, [&](const QFontMetricsF& font) {
                                    return font.horizontalAdvance(shortened(text));
                                });
}

QString strengthText(const TrayTag& tag) {
    return tag.fullStrength > mostCircles ? QStringLiteral("%1/%2").arg(tag.strength).arg(tag.fullStrength) : QString();
}

int circlesOf(const TrayTag& tag) { return tag.fullStrength > mostCircles ? 0 : tag.fullStrength; }

double widthOfWords(const TrayTag& tag) {
    const double parts = roomFor(tag.name) + roomFor(strengthText(tag)) + roomFor(tag.note) +
                         (circlesOf(tag) > 0 ? circlesOf(tag) * circlePitch + partGap : 0);
    return parts > 0 ? parts + tagPadding + (tag.figure.isEmpty() ? tagPadding - partGap : 0) : 0;
}

void paintCircles(QPainter& painter, QPointF left, const TrayTag& tag) {
    for (int i = 0; i < circlesOf(tag); ++i) {
        const QPointF centre = left + QPointF((i + 0.5) * circlePitch, 0);
        const bool standing = i < tag.strength;
        painter.setPen(QPen(style::faded(style::cream, standing ? 1 : 0.6), 1));
        painter.setBrush(standing ? QBrush(style::cream) : QBrush());
        painter.drawEllipse(centre, 2.4, 2.4);
        if (!standing) {
            painter.drawLine(centre + QPointF(-3, 3), centre + QPointF(3, -3));
        }
    }
}

QString noteOn(const Situation& now, UnitId unit, const Look& look) {
    if (now.unit(unit).place == Place::Hidden) {
        return QCoreApplication::translate("Table", "? last seen");
    }
    const UnitId passenger = now.passengerOf(unit);
    return passenger == noUnit ? toQt(look.condition) : "+ " + briefName(now.name(passenger));
}
} // namespace

TrayTag fullTagOf(const Rules& rules, const State& state, UnitId unit) {
    const Situation now = rules.situation(state);
    return {briefName(now.name(unit)), now.unit(unit).strength, now.scenario().units[unit].fullStrength,
            noteOn(now, unit, rules.look(state, unit))};
}

TrayTag quietTagOf(const Rules& rules, const State& state, UnitId unit, bool modelled) {
    const Situation now = rules.situation(state);
    const Look look = rules.look(state, unit);
    const Unit& given = now.scenario().units[unit];
    const bool counted = look.places > 0 || look.marker > 0;
    const bool oneEach = modelled && look.fullStrength == given.fullStrength;
    const bool showsStrength = given.picture.empty() ? counted || (oneEach && !now.type(unit).isVehicle()) : oneEach;
    const bool weakened = now.unit(unit).strength < given.fullStrength;
    return {.strength = now.unit(unit).strength,
            .fullStrength = weakened && !showsStrength ? given.fullStrength : 0,
            .note = noteOn(now, unit, look)};
}

TrayTag briefest(const TrayTag& tag) {
    if (!tag.figure.isEmpty()) {
        return {.figure = tag.figure, .figureColour = tag.figureColour};
    }
    if (!tag.name.isEmpty()) {
        return {.name = tag.name};
    }
    // A note's first letter would mean nothing, so only a sign stays: + for a passenger, ? for a marker, ! for the
    // rest.
    const bool worded = !tag.note.isEmpty() && tag.note.front().isLetter();
    return {{}, tag.strength, tag.fullStrength, worded ? QStringLiteral("!") : tag.note.left(1)};
}

QSizeF sizeOf(const TrayTag& tag) {
    const double figure = tag.figure.isEmpty() ? 0 : roomFor(tag.figure) + 2 * tagPadding - partGap;
    const QSizeF size(std::max(tagHeight, widthOfWords(tag) + figure), tagHeight);
    return (size * (isSlight(tag) ? slightScale : 1)).toSize();
}

void paintTag(QPainter& painter, const QRectF& place, const TrayTag& tag, const QColor& colour) {
    const style::PainterGuard guard(painter);
    const double scale = isSlight(tag) ? slightScale : 1;
    const QRectF box({}, place.size() / scale);
    painter.translate(place.topLeft());
    painter.scale(scale, scale);
    const QRectF plate = box.adjusted(0.5, 0.5, -0.5, -0.5);
    const double corner = plate.height() / 2;
    painter.setPen(isSlight(tag) ? QPen(Qt::NoPen) : QPen(style::legibleOnPanel(colour), 1));
    painter.setBrush(style::faded(style::ink, isSlight(tag) ? 0.66 : 0.88));
    painter.drawRoundedRect(plate, corner, corner);

    painter.setFont(tagFont());
    double x = box.left() + tagPadding;
    const auto write = [&](const QString& text, const QColor& lettering) {
        painter.setPen(lettering);
        painter.drawText(QRectF(x, box.top(), roomFor(text), box.height()),
                         Qt::AlignVCenter | Qt::AlignLeft | Qt::AlignAbsolute | Qt::TextSingleLine, shortened(text));
        x += roomFor(text);
    };
    write(tag.name, style::cream);
    write(strengthText(tag), style::cream);
    paintCircles(painter, {x, box.center().y()}, tag);
    x += circlesOf(tag) > 0 ? circlesOf(tag) * circlePitch + partGap : 0;
    write(tag.note, isSlight(tag) ? style::cream : style::accent);

    if (!tag.figure.isEmpty()) {
        const QRectF chip = box.adjusted(widthOfWords(tag), 0, 0, 0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(tag.figureColour);
        painter.drawRoundedRect(chip, corner, corner);
        painter.setPen(style::letteringOn(tag.figureColour));
        painter.drawText(chip, Qt::AlignCenter | Qt::TextSingleLine, shortened(tag.figure));
    }
}

} // namespace sandtable
