#include "paint/tray_painter.h"

#include "paint/qt_geometry.h"
#include "paint/style.h"

#include <QFontMetricsF>
#include <QSvgRenderer>

namespace sandtable {

namespace {
constexpr double circlePitch = 8.5;
constexpr double tagHeight = 16;
constexpr double tagPadding = 6;
/// Past this many, circles give way to a number.
constexpr int mostCircles = 8;

QSvgRenderer& rendererFor(const QString& art) {
    thread_local std::map<QString, QSvgRenderer> renderers;
    return renderers.try_emplace(art, QStringLiteral(":/units/%1.svg").arg(art)).first->second;
}

QFont tagFont() { return style::font(11, QFont::Medium); }

QString shortened(const QString& name) { return QFontMetricsF(tagFont()).elidedText(name, Qt::ElideRight, 110); }

QString leadText(const Tag& tag) {
    const QString name = shortened(tag.name);
    return tag.fullStrength > mostCircles
               ? QStringLiteral("%1 %2/%3").arg(name, QString::number(tag.strength), QString::number(tag.fullStrength))
               : name;
}

QString tailText(const Tag& tag) {
    return tag.passenger.isEmpty() ? QString() : QStringLiteral(" + ") + shortened(tag.passenger);
}

int circlesOf(const Tag& tag) { return tag.fullStrength > mostCircles ? 0 : tag.fullStrength; }

double covered(const QRectF& box, const std::vector<QRectF>& others) {
    double total = 0;
    for (const QRectF& other : others) {
        const QRectF shared = box & other;
        total += shared.width() * shared.height();
    }
    return total;
}
} // namespace

void paintTray(QPainter& painter, const QRectF& box, const QString& art, Side side) {
    const style::Keep keep(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const double unit = std::min(box.width(), box.height());
    const double edge = std::max(1.0, unit * 0.045);
    const double corner = unit * (side == Side::Red ? 0.03 : 0.24);
    const QColor colour = style::colourOf(side);
    painter.setPen(QPen(colour.darker(190), edge));
    painter.setBrush(colour);
    painter.drawRoundedRect(box.adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2), corner, corner);

    // The bright bar is the tray's front.
    const double bar = box.top() + edge * 2.1;
    painter.setPen(linePen(style::cream, edge * 1.1));
    painter.drawLine(QPointF(box.left() + unit * 0.2, bar), QPointF(box.right() - unit * 0.2, bar));

    QSvgRenderer& renderer = rendererFor(art);
    QRectF picture({}, QSizeF(renderer.defaultSize()).scaled(box.size(), Qt::KeepAspectRatio));
    picture.moveCenter(box.center());
    renderer.render(&painter, picture);
}

void paintTray(QPainter& painter, const QTransform& view, const Tray& tray, const QString& art, Side side) {
    const style::Keep keep(painter);
    painter.translate(view.map(toQt(tray.centre)));
    painter.rotate(tray.facing());
    const QSizeF size = QSizeF(tray.frontage, tray.depth) * view.m11();
    paintTray(painter, QRectF(QPointF(-size.width() / 2, -size.height() / 2), size), art, side);
}

Tag tagOf(const Situation& now, UnitId unit) {
    const UnitId passenger = now.passengerOf(unit);
    return {toQt(now.name(unit)), now.unit(unit).strength, now.scenario().units[unit].fullStrength,
            passenger == noUnit ? QString() : toQt(now.name(passenger))};
}

QSizeF tagSize(const Tag& tag) {
    const double text = QFontMetricsF(tagFont()).horizontalAdvance(leadText(tag) + tailText(tag));
    return {std::ceil(text + circlesOf(tag) * circlePitch + 2 * tagPadding + 3), tagHeight};
}

void paintTag(QPainter& painter, QPointF topLeft, const Tag& tag) {
    const style::Keep keep(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box(topLeft, tagSize(tag));
    painter.setPen(Qt::NoPen);
    painter.setBrush(style::faded(style::ink, 0.82));
    painter.drawRoundedRect(box, tagHeight / 2, tagHeight / 2);

    const QRectF inner = box.adjusted(tagPadding, 0, -tagPadding, 0);
    painter.setFont(tagFont());
    painter.setPen(style::cream);
    painter.drawText(inner, Qt::AlignVCenter | Qt::TextSingleLine, leadText(tag));
    painter.setPen(style::accent);
    painter.drawText(inner, Qt::AlignVCenter | Qt::AlignRight | Qt::TextSingleLine, tailText(tag));

    const double first = inner.left() + QFontMetricsF(tagFont()).horizontalAdvance(leadText(tag)) + 3 + circlePitch / 2;
    for (int i = 0; i < circlesOf(tag); ++i) {
        const QPointF centre(first + i * circlePitch, box.center().y());
        const bool left = i < tag.strength;
        painter.setPen(QPen(style::faded(style::cream, left ? 1 : 0.6), 1));
        painter.setBrush(left ? QBrush(style::cream) : QBrush());
        painter.drawEllipse(centre, 2.8, 2.8);
        if (!left) {
            painter.drawLine(centre + QPointF(-3.5, 3.5), centre + QPointF(3.5, -3.5));
        }
    }
}

std::vector<QRectF> placeTags(const Situation& now, double pixelsPerInch) {
    const QTransform view = QTransform::fromScale(pixelsPerInch, pixelsPerInch);
    const QRectF table = view.mapRect(toQt(now.table().bounds().grown(0.7)));
    const auto boxOf = [&](UnitId id) { return view.mapRect(toQt(now.tray(id).bounds())); };
    std::vector<QRectF> taken;
    for (const UnitId id : now.unitIds()) {
        if (now.onTable(id)) {
            // Twice, because hiding a tray is worse than hiding a tag.
            taken.insert(taken.end(), 2, boxOf(id));
        }
    }
    std::vector<QRectF> tags;
    for (const UnitId id : now.unitIds()) {
        const QRectF tray = boxOf(id);
        const QSizeF size = tagSize(tagOf(now, id));
        const double across = (tray.width() + size.width()) / 2 + 3;
        const double down = (tray.height() + size.height()) / 2 + 3;
        const double aside = std::max(0.0, size.width() - tray.width()) / 2;
        std::vector<QRectF> places;
        for (const QPointF offset :
             {QPointF(0, down), QPointF(0, -down), QPointF(aside, down), QPointF(-aside, down), QPointF(aside, -down),
              QPointF(-aside, -down), QPointF(across, 0), QPointF(-across, 0)}) {
            places.emplace_back(QPointF(), size).moveCenter(tray.center() + offset);
        }
        const QRectF best = *std::ranges::min_element(places, {}, [&](const QRectF& place) {
            return std::round(covered(place, taken) - 3 * covered(place, {table}));
        });
        if (now.onTable(id)) {
            taken.push_back(best);
        }
        tags.push_back(best.translated(-tray.center()));
    }
    return tags;
}

} // namespace sandtable
