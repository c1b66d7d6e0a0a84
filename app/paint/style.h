#pragma once

#include "core/ids.h"

#include <QColor>
#include <QFont>
#include <QPainter>
#include <optional>

namespace sandtable {
struct Scenario;
}

/// The colours and lettering that the screen and pictures share.
namespace sandtable::style {

inline constexpr QColor ink{0x1f, 0x22, 0x26};
inline constexpr QColor cream{0xf4, 0xed, 0xdc};
inline constexpr QColor accent{0xf0, 0xc2, 0x5a};
inline constexpr QColor warning{0xff, 0x7a, 0x66};

/// Below this many pixels an inch, lettering would cover more than it explains.
inline constexpr double smallestLetteredScale = 9;

/// Grey for nobody's.
QColor colourOf(const Scenario& scenario, std::optional<Side> side);
/// Lettering to go on a plate of this colour: white, or ink on a pale one.
QColor letteringOn(const QColor& plate);
/// The colour, made as much lighter or darker as lettering needs on the window's dark panels, or on white paper.
QColor legibleOnPanel(const QColor& colour);
QColor legibleOnPaper(const QColor& colour);
/// As WCAG reckons it: from 1 to 21.
double contrast(const QColor& a, const QColor& b);
QColor faded(QColor colour, double opacity);
QFont font(int pixels, QFont::Weight weight = QFont::Normal);

/// Text on a rounded plate, centred on a point. The painter's units must be pixels.
void paintPill(QPainter& painter, QPointF centre, const QString& text, const QColor& plate, const QColor& lettering,
               bool squareCorners = false);
QSizeF pillSize(const QString& text);

/// Undoes every change to a painter at the end of a scope.
class PainterGuard {
public:
    explicit PainterGuard(QPainter& painter) : m_painter(painter) { painter.save(); }
    PainterGuard(const PainterGuard&) = delete;
    PainterGuard& operator=(const PainterGuard&) = delete;
    ~PainterGuard() { m_painter.restore(); }

private:
    QPainter& m_painter;
};

} // namespace sandtable::style
