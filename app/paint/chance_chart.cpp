#include "paint/chance_chart.h"

#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

namespace sandtable {

const ai::ChancePoint& chanceBy(const std::vector<ai::ChancePoint>& chances, std::size_t inputs) {
    const auto next = std::ranges::upper_bound(chances, inputs, {}, &ai::ChancePoint::inputs);
    return next == chances.begin() ? *next : *std::prev(next);
}

void paintChances(QPainter& painter, const QRectF& box, const Scenario& scenario,
                  const std::vector<ai::ChancePoint>& chances, const std::vector<ai::KeyMoment>& moments,
                  const QColor& lettering, std::optional<std::size_t> inputsOnShow) {
    if (chances.empty()) {
        return;
    }
    const style::PainterGuard guard(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(style::font(11));
    const QRectF plot = box.adjusted(38, 9, -10, -20);
    const int turns = std::max(1, static_cast<int>(std::ceil(chances.back().time)));
    const auto at = [&](double time, double chance) {
        return QPointF(plot.left() + plot.width() * time / turns, plot.bottom() - plot.height() * chance);
    };
    QPolygonF line;
    for (const ai::ChancePoint& point : chances) {
        line << at(point.time, point.red);
    }
    painter.setPen(Qt::NoPen);
    for (const Side side : bothSides) {
        const double edge = side == Side::Red ? 0 : 1;
        painter.setBrush(style::faded(style::colourOf(scenario, side), 0.7));
        painter.drawPolygon(QPolygonF(line) << at(chances.back().time, edge) << at(chances.front().time, edge));
    }
    for (const int percent : {0, 50, 100}) {
        painter.setPen(QPen(style::faded(lettering, 0.5), 1));
        painter.drawLine(at(0, percent / 100.0), at(turns, percent / 100.0));
        painter.setPen(lettering);
        painter.drawText(QRectF(box.left(), at(0, percent / 100.0).y() - 8, 34, 16), Qt::AlignRight | Qt::AlignVCenter,
                         QStringLiteral("%1%").arg(percent));
    }
    for (int turn = 1; turn <= turns; turn += 1 + static_cast<int>(turns * 20 / plot.width())) {
        painter.drawText(QRectF(at(turn - 0.5, 0) + QPointF(-15, 4), QSizeF(30, 16)), Qt::AlignCenter,
                         QString::number(turn));
    }
    for (const Side side : bothSides) {
        // At the start, where each is nearly sure to have some of the chart.
        const Qt::Alignment corner = Qt::AlignLeft | (side == Side::Red ? Qt::AlignBottom : Qt::AlignTop);
        painter.setPen(style::letteringOn(style::colourOf(scenario, side)));
        painter.drawText(plot.adjusted(5, 1, -5, -1), static_cast<int>(corner), briefName(scenario.sides[side].name));
    }
    painter.setPen(linePen(Qt::white, 2));
    painter.drawPolyline(line);
    if (inputsOnShow) {
        const double time = chanceBy(chances, *inputsOnShow).time;
        painter.setPen(linePen(style::accent, 2));
        painter.drawLine(at(time, 0), at(time, 1));
    }
    painter.setFont(style::font(11, QFont::Bold));
    for (std::size_t i = 0; i < moments.size(); ++i) {
        const ai::ChancePoint& from = chanceBy(chances, moments[i].begin);
        const ai::ChancePoint& to = chanceBy(chances, moments[i].end);
        const QPointF middle = (at(from.time, from.red) + at(to.time, to.red)) / 2;
        painter.setPen(QPen(style::ink, 1));
        painter.setBrush(style::cream);
        painter.drawEllipse(middle, 8, 8);
        painter.drawText(QRectF(middle - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter, QString::number(i + 1));
    }
}

} // namespace sandtable
