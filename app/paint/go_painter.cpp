#include "paint/go_painter.h"

#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "paint/tray_boxes.h"

namespace sandtable {

namespace {
constexpr QColor casing{16, 18, 20, 200};
constexpr QColor fireColour{0xff, 0xd8, 0x3a};
constexpr QColor meleeColour{0xff, 0x8a, 0x1e};

/// How far along a path it last is outside the tray at its end.
double lengthBefore(const Path& path, const Tray& tray, double clearance) {
    double along = length(path);
    for (std::size_t i = path.size() - 1; i > 0; --i) {
        const Segment leg{path[i - 1], path[i]};
        along -= length(leg);
        if (gap(tray, leg.from) > clearance) {
            return along + length(leg) * firstApproach(tray, leg, clearance).value_or(1);
        }
    }
    return 0;
}

class GoPainter {
public:
    GoPainter(QPainter& painter, const Situation& now, const QTransform& view, const GoMarks& marks)
        : m_painter(painter), m_now(now), m_view(view), m_marks(marks),
          m_weight(std::clamp(view.m11() / 18, 0.7, 1.6)) {}

    void paintTrack(const GoMarks::Track& track) {
        const Point setOff = normalised(pointAlong(track.path, touchingGap / 2) - track.path.front());
        paintGhost(track.unit, track.path.front(), track.forced ? m_now.tray(track.unit).ahead : setOff);
        const Tray end = trayAt(track.unit, track.path.back(), m_now.tray(track.unit).ahead);
        // A short move stays under its own tray, and its ghost alone must tell of it.
        const double shown = lengthBefore(track.path, end, 3 / m_view.m11());
        if (shown * m_view.m11() > 4) {
            const QColor colour = colourOf(track.unit);
            paintArrow(partOf(track.path, 0, shown),
                       track.forced ? dashedPen(colour, 4.5 * m_weight, 3 * m_weight, 8 * m_weight)
                                    : linePen(colour, 5.5 * m_weight),
                       style::cream, 15 * m_weight);
        }
    }

    void paintGhostsOf(const GoMarks::Clash& clash) {
        const Point way = normalised(clash.between.to - clash.between.from);
        paintGhost(clash.unit, clash.between.from, way);
        paintGhost(clash.target, clash.between.to, way * -1);
    }

    /// Wide enough to show on both sides of the two trays.
    void paintBurstOf(const GoMarks::Clash& clash) {
        const double front = std::min(m_now.tray(clash.unit).longerSide(), m_now.tray(clash.target).longerSide());
        paintBurst(clash.between.at(0.5), front / 2 * m_view.m11() + 17 * m_weight, meleeColour);
    }

    void paintGhostsOf(const GoMarks::Fire& fire) {
        paintGhost(fire.target, fire.fall.centre, fire.fall.ahead);
        if (fire.from) {
            paintGhost(fire.unit, *fire.from, normalised(fire.fall.centre - *fire.from));
        }
    }

    void paintFire(const GoMarks::Fire& fire) const {
        if (!fire.from) {
            return;
        }
        const Path line{*fire.from, fire.fall.centre};
        // It hides as little of the two models as it can, and still be seen to point.
        const double least = std::min(0.7 * length(line), 34 * m_weight / m_view.m11());
        const Tray firer = trayAt(fire.unit, *fire.from, normalised(line.back() - line.front()));
        const double leaves = length(line) - lengthBefore({line.back(), line.front()}, firer, 0);
        const double meets = lengthBefore(line, fire.fall, 0);
        const double overlap = std::max(3 / m_view.m11(), (least - (meets - leaves)) / 2);
        const Path shown = partOf(line, std::max(0.0, leaves - overlap), std::min(length(line), meets + overlap));
        if (length(shown) < tolerance) {
            return;
        }
        const double width = 2.4 * m_weight;
        paintArrow(shown, fire.hurt ? linePen(fireColour, width) : dashedPen(fireColour, width, 2 * width, 3 * width),
                   colourOf(fire.unit).darker(140), 13 * m_weight);
        m_painter.setPen(linePen(fireColour, 1.5));
        m_painter.setBrush(colourOf(fire.unit));
        m_painter.drawEllipse(at(shown.front()), 3.5 * m_weight, 3.5 * m_weight);
    }

    void paintBurstOf(const GoMarks::Fire& fire) {
        if (!fire.from) {
            paintBurst(fire.fall.centre, fire.fall.radius() * m_view.m11() + 12 * m_weight, fireColour);
        }
    }

    void paintEnd(const GoMarks::Fortune& fortune) {
        const QColor colour = colourOf(fortune.unit);
        paintOutline(*fortune.end, colour,
                     fortune.destroyed ? style::faded(colour.darker(260), 0.72) : style::faded(colour, 0.2));
    }

    void paintCross(const Tray& tray) const {
        const QPointF middle = at(tray.centre);
        const double arm = std::clamp(tray.shorterSide() * m_view.m11() * 0.36, 6.0, 18.0);
        for (const QPen& pen : {linePen(casing, 6 * m_weight), linePen(Qt::white, 3.2 * m_weight)}) {
            m_painter.setPen(pen);
            m_painter.drawLine(middle + QPointF(-arm, -arm), middle + QPointF(arm, arm));
            m_painter.drawLine(middle + QPointF(-arm, arm), middle + QPointF(arm, -arm));
        }
    }

private:
    QPointF at(Point inches) const { return m_view.map(toQt(inches)); }
    QColor colourOf(UnitId unit) const { return style::colourOf(m_now.scenario(), m_now.side(unit)); }

    /// As it stands or fell, if that is there; otherwise facing `ahead`.
    Tray trayAt(UnitId unit, Point place, Point ahead) const {
        const Tray now = m_now.tray(unit);
        return distance(now.centre, place) < touchingGap ? now : Tray{place, ahead, now.frontage, now.depth};
    }

    void paintOutline(const Tray& tray, const QColor& colour, const QColor& fill) const {
        const std::array corners = tray.corners();
        const QPolygonF outline = m_view.map(polygonOf({corners.begin(), corners.end()}));
        m_painter.setBrush(fill);
        m_painter.setPen(linePen(style::faded(style::cream, 0.75), 3));
        m_painter.drawPolygon(outline);
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(linePen(colour, 1.6));
        m_painter.drawPolygon(outline);
    }

    /// An empty tray where the unit was, unless it is there still or has one there already.
    void paintGhost(UnitId unit, Point place, Point ahead) {
        const auto isThere = [&](Point other) { return distance(other, place) < touchingGap; };
        const auto fortune = std::ranges::find(m_marks.fortunes, unit, &GoMarks::Fortune::unit);
        const bool ended = fortune != m_marks.fortunes.end() && fortune->end && isThere(fortune->end->centre);
        if (ended || (isDrawn(m_now, unit) && isThere(m_now.tray(unit).centre)) ||
            std::ranges::any_of(m_ghosts, isThere)) {
            return;
        }
        m_ghosts.push_back(place);
        // Its facing is a guess, which must not put it over the edge.
        const Tray turned = trayAt(unit, place, ahead);
        const Tray ghost =
            m_now.table().holds(turned) ? turned : turned.turnedTo(90 * std::round(turned.facing() / 90));
        const style::PainterGuard guard(m_painter);
        m_painter.setOpacity(m_painter.opacity() * 0.7);
        paintOutline(ghost, colourOf(unit), style::faded(colourOf(unit), 0.2));
    }

    void paintArrow(const Path& path, const QPen& pen, const QColor& edge, double head) const {
        const double total = length(path);
        const double headInches = std::min(total, head / m_view.m11());
        const Point tip = path.back();
        const Point base = pointAlong(path, total - headInches);
        const Point wing = rightOf(normalised(tip - base)) * (head * 0.45 / m_view.m11());
        const QPolygonF shaft = m_view.map(polygonOf(partOf(path, 0, total - headInches)));
        const QPolygonF point = m_view.map(polygonOf({tip, base + wing, base - wing}));
        QPen border = pen;
        border.setColor(edge);
        border.setWidthF(pen.widthF() + 2.6);
        if (pen.style() != Qt::SolidLine) {
            QList<qreal> dashes = pen.dashPattern();
            for (qreal& dash : dashes) {
                dash *= pen.widthF() / border.widthF();
            }
            border.setDashPattern(dashes);
        }
        m_painter.setPen(border);
        m_painter.drawPolyline(shaft);
        m_painter.setPen(linePen(edge, 1.2));
        m_painter.setBrush(pen.color());
        m_painter.drawPolygon(point);
        m_painter.setPen(pen);
        m_painter.drawPolyline(shaft);
    }

    void paintBurst(Point centre, double radius, const QColor& colour) const {
        constexpr int spikes = 11;
        QPolygonF star;
        for (int i = 0; i < 2 * spikes; ++i) {
            const double reach = i % 2 == 1 ? 0.6 : 1 - 0.12 * (i % 3);
            star << at(centre) + toQt(directionOf(180.0 * i / spikes) * (radius * reach));
        }
        m_painter.setPen(linePen(casing, 1.4));
        m_painter.setBrush(style::faded(colour, 0.68));
        m_painter.drawPolygon(star);
    }

    QPainter& m_painter;
    const Situation& m_now;
    QTransform m_view;
    const GoMarks& m_marks;
    /// Lines thicken a little with the scale.
    double m_weight;
    Path m_ghosts;
};
} // namespace

void paintGoMarks(QPainter& painter, const Situation& now, const QTransform& view, const GoMarks& marks) {
    const style::PainterGuard guard(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    GoPainter go(painter, now, view, marks);
    for (const GoMarks::Clash& clash : marks.clashes) {
        go.paintBurstOf(clash);
    }
    for (const GoMarks::Fire& fire : marks.fire) {
        go.paintBurstOf(fire);
    }
    for (const GoMarks::Fortune& fortune : marks.fortunes) {
        if (fortune.end) {
            go.paintEnd(fortune);
        }
    }
    for (const GoMarks::Track& track : marks.tracks) {
        go.paintTrack(track);
    }
    for (const GoMarks::Clash& clash : marks.clashes) {
        go.paintGhostsOf(clash);
    }
    for (const GoMarks::Fire& fire : marks.fire) {
        go.paintGhostsOf(fire);
    }
    for (const GoMarks::Fortune& fortune : marks.fortunes) {
        if (fortune.end && fortune.destroyed) {
            go.paintCross(*fortune.end);
        }
    }
}

void paintGoFire(QPainter& painter, const Situation& now, const QTransform& view, const GoMarks& marks) {
    const style::PainterGuard guard(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const GoPainter go(painter, now, view, marks);
    for (const GoMarks::Fire& fire : marks.fire) {
        go.paintFire(fire);
    }
}

} // namespace sandtable
