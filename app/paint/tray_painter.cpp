#include "paint/tray_painter.h"

#include "paint/qt_geometry.h"
#include "paint/style.h"

#include <QSvgRenderer>

namespace sandtable {

namespace {
void paintArt(QPainter& painter, const std::string& art, const QRectF& box) {
    thread_local std::map<std::string, QSvgRenderer> renderers;
    QSvgRenderer& renderer = renderers.try_emplace(art, QStringLiteral(":/units/%1.svg").arg(toQt(art))).first->second;
    QRectF picture({}, QSizeF(renderer.defaultSize()).scaled(box.size(), Qt::KeepAspectRatio));
    picture.moveCenter(box.center());
    // Given no room, the renderer would fill the whole picture.
    if (picture.width() >= 1) {
        renderer.render(&painter, picture);
    }
}

QRectF about(QPointF centre, QSizeF size) { return {centre - QPointF(size.width(), size.height()) / 2, size}; }

/// Returns the width of its edge.
double paintBase(QPainter& painter, const QRectF& box, const models::Miniature& owner) {
    const double unit = std::min(box.width(), box.height());
    const double edge = std::clamp(unit * 0.045, 1.0, std::max(1.0, box.width() / 50));
    const double corner = unit * (owner.side == Side::Red ? 0.03 : 0.24);
    painter.setPen(QPen(QColor(owner.colour).darker(190), edge));
    painter.setBrush(QColor(owner.colour));
    painter.drawRoundedRect(box.adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2), corner, corner);
    return edge;
}

/// The figures in as few ranks as lets them be largest. Each keeps its place, so a casualty leaves a gap.
void paintFigures(QPainter& painter, const QRectF& room, const models::Miniature& unit) {
    const Look& look = unit.look;
    const double tall = look.mounted ? 1.9 : 1;
    const auto ranksFor = [&](int files) { return (look.places + files - 1) / files; };
    const auto sizeFor = [&](int files) {
        return std::min(room.width() / files, room.height() / ranksFor(files) / tall);
    };
    int files = 1;
    for (int tried = 2; tried <= look.places; ++tried) {
        files = sizeFor(tried) > sizeFor(files) + 0.01 ? tried : files;
    }
    const double size = sizeFor(files);
    for (int i = 0; i < std::ssize(look.figures); ++i) {
        const int rank = i / files;
        const QPointF centre = room.topLeft() + QPointF(room.width() * (i % files + 0.5) / files,
                                                        room.height() * (rank + 0.5) / ranksFor(files));
        if (look.loose) {
            paintBase(painter, about(centre, QSizeF(size, size) * 0.92), unit);
        }
        if (look.mounted) {
            paintArt(painter, "horse", about(centre, {size, size * tall}));
        }
        paintArt(painter, look.figures[i], about(centre, QSizeF(size, size) * (look.loose || look.mounted ? 0.86 : 1)));
    }
}

void paintMarker(QPainter& painter, const QRectF& box, int strength, double facing) {
    const style::PainterGuard guard(painter);
    const double radius = box.width() * 0.15;
    painter.translate(box.right() - radius, box.bottom() - 1.6 * radius);
    painter.rotate(-facing);
    painter.setPen(QPen(style::ink, radius / 8));
    painter.setBrush(style::cream);
    painter.drawEllipse(QPointF(), radius, radius);
    painter.setFont(style::font(std::max(1, qRound(radius * 1.4)), QFont::Bold));
    painter.drawText(about({}, QSizeF(3, 3) * radius), Qt::AlignCenter, QString::number(strength));
}

/// Cropped to fill the base, behind the bar at its front.
void paintOwnPicture(QPainter& painter, const QRectF& base, const models::Miniature& unit) {
    if (unit.look.loose) {
        paintBase(painter, base, unit);
    }
    const double rim = 0.1 * std::min(base.width(), base.height());
    const QRectF room = base.adjusted(rim, 1.6 * rim, -rim, -rim);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(
        room, unit.picture,
        about(QRectF(unit.picture.rect()).center(), room.size().scaled(unit.picture.size(), Qt::KeepAspectRatio)));
}
} // namespace

void paintPlainTray(QPainter& painter, const QRectF& box, const models::Miniature& unit) {
    const Look& look = unit.look;
    const style::PainterGuard guard(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const double inset = 0.2 * std::min(box.width(), box.height());
    QRectF room = box;
    if (look.loose) {
        room = about(box.center(), box.size() * 0.84);
    } else {
        // The bright bar is the tray's front.
        const double edge = paintBase(painter, box, unit);
        const double bar = box.top() + edge * 2.1;
        painter.setPen(linePen(style::cream, edge * 1.1));
        painter.drawLine(QPointF(box.left() + inset, bar), QPointF(box.right() - inset, bar));
        room = look.places > 0 ? box.adjusted(edge, 3 * edge, -edge, -edge) : box;
    }
    if (!unit.picture.isNull()) {
        paintOwnPicture(painter, look.loose ? room : box, unit);
        return;
    }
    if (!look.art.empty()) {
        const QRectF piece(room.topLeft(), QSizeF(room.width(), room.height() * (look.places > 0 ? 0.68 : 1)));
        if (look.loose) {
            paintBase(painter, about(piece.center(), {piece.height() * 0.78, piece.height()}), unit);
        }
        paintArt(painter, look.art, piece);
        room.setTop(piece.bottom());
    }
    if (look.places > 0) {
        paintFigures(painter, room, unit);
    }
    if (look.marker > 0) {
        paintMarker(painter, about(box.center(), box.size() * 0.94), look.marker, unit.facing);
    }
}

void paintPlainTray(QPainter& painter, const QTransform& view, Point centre, const models::Miniature& unit) {
    const style::PainterGuard guard(painter);
    painter.translate(view.map(toQt(centre)));
    painter.rotate(unit.facing);
    paintPlainTray(painter, about({}, QSizeF(unit.frontage, unit.depth) * view.m11()), unit);
}

} // namespace sandtable
