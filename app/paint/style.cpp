#include "paint/style.h"

#include <QFontMetricsF>

namespace sandtable::style {

namespace {
QFont pillFont() { return font(12, QFont::DemiBold); }
} // namespace

QColor colourOf(std::optional<Side> side) {
    if (!side) {
        return {0x5a, 0x60, 0x6a};
    }
    return *side == Side::Red ? QColor(0xc4, 0x45, 0x2f) : QColor(0x2f, 0x6d, 0xb3);
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QFont font(int pixels, QFont::Weight weight) {
    QFont result(QStringLiteral("Inter"));
    result.setStyleHint(QFont::SansSerif);
    result.setStyleStrategy(QFont::NoSubpixelAntialias);
    result.setPixelSize(pixels);
    result.setWeight(weight);
    return result;
}

QSizeF pillSize(const QString& text) { return {QFontMetricsF(pillFont()).horizontalAdvance(text) + 18, 21}; }

void paintPill(QPainter& painter, QPointF centre, const QString& text, const QColor& plate, const QColor& lettering,
               bool squareCorners) {
    const PainterGuard guard(painter);
    QRectF box({}, pillSize(text));
    box.moveCenter(centre);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plate);
    const double corner = squareCorners ? 2 : box.height() / 2;
    painter.drawRoundedRect(box, corner, corner);
    painter.setFont(pillFont());
    painter.setPen(lettering);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, text);
}

} // namespace sandtable::style
