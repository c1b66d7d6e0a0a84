#include "paint/style.h"

#include "model/scenario.h"

#include <QFontMetricsF>

namespace sandtable::style {

namespace {
QFont pillFont() { return font(12, QFont::DemiBold); }

constexpr double legibleContrast = 4.5;

double luminance(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

QColor legibleOn(const QColor& ground, QColor colour, int step) {
    const QColor given = colour.toHsl();
    for (int lightness = given.lightness(); contrast(colour, ground) < legibleContrast; lightness += step) {
        colour = QColor::fromHsl(given.hslHue(), given.hslSaturation(), std::clamp(lightness, 0, 255)).toRgb();
    }
    return colour;
}
} // namespace

double contrast(const QColor& a, const QColor& b) {
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor letteringOn(const QColor& plate) {
    return contrast(plate, Qt::white) >= contrast(plate, ink) ? QColor(Qt::white) : ink;
}

QColor legibleOnPanel(const QColor& colour) { return legibleOn({0x2b, 0x2f, 0x35}, colour, 4); }

QColor legibleOnPaper(const QColor& colour) { return legibleOn(Qt::white, colour, -4); }

QColor colourOf(const Scenario& scenario, std::optional<Side> side) {
    return side ? QColor::fromRgb(scenario.sides[*side].colour) : QColor(0x5a, 0x60, 0x6a);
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
