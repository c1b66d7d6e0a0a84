#include "paint/strength_chart.h"

#include "paint/qt_geometry.h"
#include "paint/style.h"

namespace sandtable {

Strengths strengthsIn(const Replay& replay, std::optional<Side> viewer) {
    Strengths strengths;
    for (const int moment : replay.turnEnds()) {
        const View view = replay.viewAt(moment, viewer);
        for (const Side side : bothSides) {
            strengths[side].push_back(strengthOf(view.situation(), side));
        }
    }
    return strengths;
}

void paintChart(QPainter& painter, const QRectF& box, const Scenario& scenario, const Strengths& strengths,
                const QColor& lettering, int turnInHand) {
    const style::PainterGuard guard(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(style::font(11));
    const QRectF plot = box.adjusted(28, 8, -10, -20);
    const int turns = std::max(1, static_cast<int>(strengths.red.size()) - 1);
    const int most = std::max({1, std::ranges::max(strengths.red), std::ranges::max(strengths.blue)});
    const int top = most + most % 2;
    const auto at = [&](int turn, int strength) {
        return QPointF(plot.left() + plot.width() * turn / turns, plot.bottom() - plot.height() * strength / top);
    };
    for (const int level : {0, top / 2, top}) {
        painter.setPen(QPen(style::faded(lettering, 0.25), 1));
        painter.drawLine(at(0, level), at(turns, level));
        painter.setPen(lettering);
        painter.drawText(QRectF(box.left(), at(0, level).y() - 8, 22, 16), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(level));
    }
    for (int turn = 0; turn <= turns; turn += 1 + static_cast<int>(turns * 20 / plot.width())) {
        painter.drawText(QRectF(at(turn, 0) + QPointF(-15, 4), QSizeF(30, 16)), Qt::AlignCenter, QString::number(turn));
    }
    if (turnInHand >= 0) {
        painter.fillRect(QRectF(at(std::max(0, turnInHand - 1), top), at(turnInHand, 0)),
                         style::faded(style::accent, 0.15));
    }
    for (const Side side : bothSides) {
        QPolygonF line;
        for (const int strength : strengths[side]) {
            line << at(static_cast<int>(line.size()), strength);
        }
        const QColor colour = (lettering.lightness() > 128 ? style::legibleOnPanel
                                                           : style::legibleOnPaper)(style::colourOf(scenario, side));
        painter.setPen(linePen(colour, 2));
        painter.drawPolyline(line);
        painter.setBrush(colour);
        for (const QPointF point : line) {
            const QRectF mark(point - QPointF(2.5, 2.5), QSizeF(5, 5));
            side == Side::Red ? painter.drawRect(mark) : painter.drawEllipse(mark);
        }
    }
}

} // namespace sandtable
