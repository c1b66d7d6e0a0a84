#include "paint/overlay_painter.h"

#include "core/overlay.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

#include <set>
#include <span>

namespace sandtable {

namespace {
constexpr QColor outlineShade{20, 24, 20, 110};

/// A pixel a square, as opaque as `opacityOf` its value.
template <class Opacity> QImage maskOf(const Survey& survey, Opacity opacityOf) {
    QImage mask(survey.columns, survey.rows, QImage::Format_ARGB32_Premultiplied);
    for (int i = 0; i < std::ssize(survey.values); ++i) {
        mask.setPixel(i % survey.columns, i / survey.columns,
                      qRgba(0, 0, 0, qRound(255 * opacityOf(survey.values[i]))));
    }
    return mask;
}

/// Joined by halves, which is far quicker than one at a time.
QRegion regionOf(std::span<const QRectF> boxes) {
    if (boxes.size() < 2) {
        return boxes.empty() ? QRegion() : QRegion(boxes.front().toRect());
    }
    return regionOf(boxes.first(boxes.size() / 2)) + regionOf(boxes.subspan(boxes.size() / 2));
}

QRectF boxOf(const Survey& survey) {
    return {toQt(survey.origin), QSizeF(survey.columns, survey.rows) * survey.square};
}
} // namespace

QPointF OverlayPainter::at(Point inches) const { return m_view.map(toQt(inches)); }

void OverlayPainter::paintMasked(const QImage& mask, const QRectF& box, const QColor& colour,
                                 const QBrush& pattern) const {
    const QRect table = (m_view.mapRect(toQt(m_now.table().bounds())) & m_viewport).toRect();
    QImage layer(table.size(), QImage::Format_ARGB32_Premultiplied);
    if (layer.isNull()) {
        return;
    }
    layer.fill(colour);
    QPainter painter(&layer);
    painter.fillRect(layer.rect(), pattern);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(m_view.mapRect(box).translated(-table.topLeft()), mask);
    painter.end();
    m_painter.drawImage(table.topLeft(), layer);
}

void OverlayPainter::paintSight(const Survey& survey) const {
    if (!survey.values.empty()) {
        // Ground outside the survey is beyond spotting, and stays shaded.
        paintMasked(maskOf(survey, [](double seen) { return 1 - seen; }), boxOf(survey), QColor(14, 18, 34, 108),
                    QBrush(QColor(0, 0, 0, 70), Qt::BDiagPattern));
    }
}

void OverlayPainter::paintThreats(const Survey& survey) const {
    if (!survey.values.empty()) {
        paintMasked(maskOf(survey, [](double losses) { return losses > 0 ? std::min(1.0, 0.42 + losses / 5) : 0; }),
                    boxOf(survey), QColor(205, 30, 30, 135), QBrush(QColor(110, 0, 0, 170), Qt::FDiagPattern));
        paintMasked(maskOf(survey, [](float losses) { return losses == threatAfterMoving ? 1.0 : 0.0; }), boxOf(survey),
                    QColor(255, 165, 30, 62), QBrush(QColor(150, 80, 0, 150), Qt::Dense7Pattern));
        paintMasked(maskOf(survey, [](float losses) { return losses == threatInTwoGoes ? 1.0 : 0.0; }), boxOf(survey),
                    QColor(255, 235, 120, 46), QBrush(QColor(120, 95, 0, 110), Qt::HorPattern));
    }
}

void OverlayPainter::paintReach(const ReachArea& reach, bool enemys) const {
    const QPainterPath outline = m_view.map(painterPathOf(reach.region));
    m_painter.fillPath(outline, enemys ? QColor(20, 20, 30, 36) : QColor(255, 255, 225, 44));
    strokeCased(m_painter, outline, enemys ? dashedPen(style::cream, 1.6, 5, 5) : linePen(Qt::white, 1.8));
    for (const QPen& pen : {linePen(QColor(0x5c, 0x44, 0x10), 5.6), linePen(style::accent, 3.8)}) {
        m_painter.setPen(pen);
        for (const Segment stop : reach.stops) {
            m_painter.drawLine(at(stop.from), at(stop.to));
        }
    }
}

void OverlayPainter::paintMarks(const std::vector<Mark>& marks) const {
    if (marks.empty()) {
        return;
    }
    const style::PainterGuard guard(m_painter);
    m_painter.setClipRect(m_view.mapRect(toQt(m_now.table().bounds())));
    for (const Mark& mark : marks) {
        const QPainterPath outline = m_view.map(painterPathOf(mark.region));
        m_painter.fillPath(outline, mark.side ? QBrush() : QBrush(QColor(50, 35, 20, 80)));
        const QColor colour = style::colourOf(m_now.scenario(), mark.side);
        // Light and broken, or it could be taken for a wall.
        m_painter.strokePath(outline.translated(0.7, 0.7), dashedPen(QColor(18, 20, 22, 170), 1.6, 6, 6));
        m_painter.strokePath(outline, dashedPen(style::legibleOnPanel(colour).lighter(150), 1.5, 6, 6));
    }
}

void OverlayPainter::keepOff(const std::vector<QRectF>& labels) {
    m_labels = labels;
    m_room.emplace(m_now, m_view, m_viewport);
    for (const QRectF& label : labels) {
        m_room->bar(label);
    }
}

void OverlayPainter::passUnderLabels(bool planning) const {
    // The lines of a drag are painted at every step, and are far slower through a clip.
    if (!planning) {
        m_painter.setClipRegion(QRegion(m_viewport.toAlignedRect()) - regionOf(m_labels));
    }
}

void OverlayPainter::paintSeen(const std::vector<UnitId>& seen) {
    for (const UnitId id : seen) {
        const QSizeF size(16, 10);
        const std::optional<QRectF> box = m_room->take(size, m_room->placesRound(m_now.tray(id), size, 0, {-1, -1}));
        const QPointF eye = box ? box->center() : at(m_now.unit(id).at);
        m_painter.setPen(QPen(style::ink, 1.2));
        m_painter.setBrush(Qt::white);
        m_painter.drawEllipse(eye, 8, 5);
        m_painter.setBrush(style::ink);
        m_painter.drawEllipse(eye, 2.4, 2.4);
    }
}

void OverlayPainter::paintTargets(const std::vector<Action>& actions, bool withLines) {
    if (actions.empty()) {
        return;
    }
    const style::PainterGuard guard(m_painter);
    passUnderLabels(withLines);
    std::set<UnitId> ringed;
    for (const Action& action : actions) {
        if (!ringed.insert(action.command.target).second) {
            continue;
        }
        const Tray tray = m_now.tray(action.command.target);
        const QPainterPath ring =
            m_view.map(painterPathOf(m_now.lengths().shape == CellShape::Hex
                                         ? Region{{m_now.space().cells()->outlineOf(tray.centre, 2 / m_view.m11()), {}}}
                                         : around(tray, 3 / m_view.m11())));
        const bool closes = action.command.verb == Verb::Melee || action.command.verb == Verb::Charge;
        const QColor colour = closes ? style::warning : style::accent;
        // Its corners are round already, and round joins are slow.
        for (const QPen& pen : {QPen(outlineShade, 4.5), QPen(colour, 2.2)}) {
            m_painter.strokePath(ring, pen);
        }
        if (const std::optional<Segment> line = action.line; line && withLines) {
            m_painter.setPen(dashedPen(colour.darker(115), 1.6, 3, 4));
            m_painter.drawLine(at(line->from), at(line->to));
        }
    }
}

void OverlayPainter::paintLabel(const QString& text, QList<QPointF> places, const Tray& near, Point side,
                                const QColor& plate, const QColor& lettering) {
    constexpr int rings = 12;
    if (text.isEmpty()) {
        return;
    }
    const QSizeF size = style::pillSize(text);
    places << m_room->placesRound(near, size, rings, side);
    if (const std::optional<QRectF> box = m_room->take(size, places)) {
        style::paintPill(m_painter, box->center(), text, plate, lettering);
    }
}

void OverlayPainter::paintMeasured(Segment line, const QPen& pen) const {
    for (const QPen& each : {linePen(outlineShade, pen.widthF() + 2), pen}) {
        m_painter.setPen(each);
        m_painter.drawLine(at(line.from), at(line.to));
    }
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(pen.color());
    m_painter.drawEllipse(at(line.from), 3.5, 3.5);
    m_painter.drawEllipse(at(line.to), 3.5, 3.5);
}

bool OverlayPainter::isShort(Segment line) const { return length(line) * m_view.m11() < 60; }

void OverlayPainter::paintLengthOf(Segment line, const QString& text, const QColor& plate, const QColor& lettering) {
    QList<QPointF> places;
    // A short line would be lost under its own label.
    for (const double share : {0.5, 0.4, 0.6, 0.3, 0.7}) {
        if (!isShort(line)) {
            places << at(line.at(share));
        }
    }
    const Point along = length(line) > 0 ? normalised(line.to - line.from) : Point{1, 0};
    paintLabel(text, places, {line.at(0.5), along, 0, isShort(line) ? length(line) : 0}, rightOf(along), plate,
               lettering);
}

void OverlayPainter::paintLineOf(const Action& action, bool planning) {
    if (const std::optional<Segment> line = action.line) {
        const QPen pen =
            action.refusal && !action.follows ? dashedPen(style::warning, 2, 6, 4) : linePen(style::accent, 2);
        const style::PainterGuard guard(m_painter);
        passUnderLabels(planning);
        paintMeasured(*line, pen);
        // Beside a dragged tray's own labels a short line has no room for one, and the odds card gives the range.
        if (!planning || !isShort(*line)) {
            paintLengthOf(*line, toQt(action.measure), pen.color(), style::ink);
        }
    }
}

void OverlayPainter::paintPlan(const Plan& plan, const TraySprite& ghost, const Path& waypoints) {
    for (const QPen& pen : {linePen(QColor(20, 24, 20, 60), 3), dashedPen(Qt::white, 2, 2, 5)}) {
        m_painter.setPen(pen);
        m_painter.drawPolyline(m_view.map(polygonOf(plan.onward)));
    }
    for (const QPen& pen : {linePen(outlineShade, 4), dashedPen(Qt::white, 2.2, 7, 4)}) {
        m_painter.setPen(pen);
        m_painter.drawPolyline(m_view.map(polygonOf(plan.path)));
    }
    m_painter.setPen(QPen(style::ink, 1.5));
    m_painter.setBrush(Qt::white);
    for (const Point waypoint : waypoints) {
        m_painter.drawEllipse(at(waypoint), 4.5, 4.5);
    }

    m_painter.setOpacity(plan.refusal ? 0.35 : 0.78);
    paintGhost(m_painter, m_view, plan.tray, ghost);
    m_painter.setOpacity(1);
    const QRectF box = m_view.mapRect(toQt(plan.tray.bounds()));
    if (plan.refusal) {
        m_painter.setPen(linePen(style::warning, 3));
        m_painter.drawLine(box.center() + QPointF(-9, -9), box.center() + QPointF(9, 9));
        m_painter.drawLine(box.center() + QPointF(-9, 9), box.center() + QPointF(9, -9));
    }

    // The labels go on the side away from what the unit would attack.
    const bool above =
        !plan.prospects.empty() && m_now.unit(plan.prospects.front().command.target).at.y > plan.tray.centre.y;
    const Point side{0, above ? -1.0 : 1.0};
    paintLabel(toQt(plan.measure), {}, plan.tray, side, Qt::white, style::ink);
    paintLabel(withBriefNames(m_now.scenario(), plan.note), {}, plan.tray, side, style::faded(style::ink, 0.88),
               style::accent);
}

void OverlayPainter::paintRuler(Segment line, const QString& length, const QString& note) {
    paintMeasured(line, linePen(Qt::white, 2));
    paintLengthOf(line, length, Qt::white, style::ink);
    paintLengthOf(line, note, style::faded(style::ink, 0.88), style::cream);
}

} // namespace sandtable
