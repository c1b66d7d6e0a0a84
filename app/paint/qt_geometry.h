#pragma once

#include "core/tray.h"

#include <QPainter>
#include <QPainterPath>
#include <QPen>
#include <QString>
#include <string_view>

/// The engine's values as Qt's.
namespace sandtable {

inline QPointF toQt(Point p) { return {p.x, p.y}; }
inline QRectF toQt(const Box& box) { return {toQt(box.min), toQt(box.max)}; }
inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
inline Point fromQt(QPointF p) { return {p.x(), p.y()}; }

QPolygonF polygonOf(const Path& points);

QPainterPath painterPathOf(const Region& region);

/// Round-ended, with its width in the painter's own units.
QPen linePen(const QColor& colour, double width);
/// `dash` and `space` are in the painter's own units too.
QPen dashedPen(const QColor& colour, double width, double dash, double space);
/// Over an unbroken dark line that is a little wider, so that it shows on any ground. The painter's units are pixels.
void strokeCased(QPainter& painter, const QPainterPath& path, const QPen& pen);

} // namespace sandtable
