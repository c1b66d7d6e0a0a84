#include "miniatures/markers.h"

#include "miniatures/base.h"

#include <QPainter>
#include <QPainterPath>

namespace sandtable::models {

namespace {
constexpr QRgb counterInk = 0x1c1a18;
constexpr QRgb counterFace = 0xf8f3e4;

/// Puts the origin at the middle of the tray, with its front toward the top.
void turnToTray(QPainter& painter, const Sprite& sprite, const Miniature& miniature) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(-sprite.corner);
    painter.rotate(miniature.facing);
}

/// Along the rear. Those that are lost are left hollow.
void paintPips(QPainter& painter, const QRectF& room, const Look& look, float dotsPerInch) {
    const int places = std::max({look.fullStrength, look.strength, 1});
    const int rows = (places + 13) / 14;
    const int abreast = (places + rows - 1) / rows;
    const double pitch =
        std::min({std::max(0.2 * dotsPerInch, 6.), room.width() * 0.85 / abreast, room.height() * 0.45 / rows});
    const QRectF strip(-pitch * abreast / 2, room.bottom() - pitch * rows, pitch * abreast, pitch * rows);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(counterInk));
    painter.drawRoundedRect(strip, pitch / 2, pitch / 2);
    for (int pip = 0; pip < places; ++pip) {
        const int row = pip / abreast;
        painter.setBrush(pip < look.strength ? QColor(counterFace) : QColor(counterInk).lighter(260));
        painter.drawEllipse(strip.topLeft() + QPointF(pip % abreast + 0.5, row + 0.5) * pitch, pitch * 0.33,
                            pitch * 0.33);
    }
}
} // namespace

void paintPicture(Sprite& sprite, const Miniature& miniature, const Base& base, float dotsPerInch) {
    const float rim = rimOf(base, dotsPerInch);
    const Vec half = (base.half - Vec{rim, rim}) * dotsPerInch;
    const QRectF room(-half.x, -half.y, 2 * half.x, 2 * half.y);
    const QSize whole = miniature.picture.size();
    QRect crop({}, room.size().scaled(whole, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}));
    crop.moveTo((whole.width() - crop.width()) / 2, (whole.height() - crop.height()) / 2);
    const QImage fitted = miniature.picture.copy(crop).scaled(room.size().toSize().expandedTo({1, 1}),
                                                              Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    // It is never upside down, whichever way the unit faces.
    const double upright = std::cos(radians(miniature.facing)) < -0.01 ? -1 : 1;
    QBrush brush(fitted);
    brush.setTransform(QTransform::fromScale(upright * (room.width() + 1) / fitted.width(),
                                             upright * (room.height() + 1) / fitted.height())
                           .translate(-fitted.width() / 2., -fitted.height() / 2.));

    QPainter painter(&sprite.image);
    turnToTray(painter, sprite, miniature);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    const double corner = std::max(0.F, cornerOf(base, miniature.side) - rim) * dotsPerInch;
    painter.drawRoundedRect(room, corner, corner);
    paintPips(painter, room, miniature.look, dotsPerInch);
}

void paintMarker(Sprite& sprite, const Miniature& miniature, const Base& base, float dotsPerInch) {
    const double radius = std::min(std::max(0.27F, 6.5F / dotsPerInch), base.half.x * 0.6F) * dotsPerInch;
    QPainter painter(&sprite.image);
    turnToTray(painter, sprite, miniature);
    painter.translate(base.half.x * dotsPerInch - radius * 0.6, base.half.y * dotsPerInch - radius * 0.9);
    painter.rotate(-miniature.facing);
    painter.setPen(QPen(QColor(counterInk), radius / 7));
    painter.setBrush(QColor(counterInk));
    painter.drawEllipse(QPointF(0, radius / 7), radius, radius);
    painter.setBrush(QColor(counterFace));
    painter.drawEllipse(QPointF(), radius, radius);

    QFont font;
    font.setBold(true);
    font.setPixelSize(64);
    QPainterPath number;
    number.addText(0, 0, font, QString::number(miniature.look.marker));
    const QRectF box = number.boundingRect();
    const double scale = 1.25 * radius / std::max({box.width(), box.height(), 1.});
    painter.scale(scale, scale);
    painter.fillPath(number.translated(-box.center()), QColor(counterInk));
}

} // namespace sandtable::models
