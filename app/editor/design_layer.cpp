#include "editor/design_layer.h"

#include "paint/overlay_painter.h"
#include "paint/picture.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "paint/tray_painter.h"

namespace sandtable {

namespace {
void paintFigure(QPainter& painter, const QTransform& view, const design::PieceShape& shape, const QColor& colour,
                 bool filled) {
    QPainterPath path;
    path.addPolygon(view.map(polygonOf(shape.points)));
    if (shape.closed) {
        path.closeSubpath();
    }
    if (filled && shape.closed) {
        painter.fillPath(path, style::faded(colour, 0.22));
    } else if (filled && shape.width > 0) {
        painter.strokePath(path, linePen(style::faded(colour, 0.35), shape.width * view.m11()));
    }
    painter.strokePath(path, linePen(style::faded(style::ink, 0.5), 3.5));
    painter.strokePath(path, linePen(colour, 1.6));
}

void paintDots(QPainter& painter, const QTransform& view, const Path& points, double radius, const QColor& colour) {
    painter.setPen(QPen(style::ink, 1));
    painter.setBrush(colour);
    for (const Point p : points) {
        painter.drawEllipse(view.map(toQt(p)), radius, radius);
    }
}

void paintHandles(QPainter& painter, const QTransform& view, const gestures::Handles& handles) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(dashedPen(style::faded(Qt::white, 0.7), 1, 4, 4));
    painter.drawPolygon(view.map(polygonOf(handles.frame)));
    painter.setPen(QPen(style::ink, 1));
    painter.setBrush(Qt::white);
    for (const Point corner : handles.frame) {
        painter.drawRect(QRectF(view.map(toQt(corner)) - QPointF(4, 4), QSizeF(8, 8)));
    }
    for (const auto& [place, middle] : handles.middles) {
        paintDots(painter, view, {middle}, 2.6, style::faded(Qt::white, 0.75));
    }
    paintDots(painter, view, handles.corners, 3.6, style::accent);
    if (handles.knob) {
        paintDots(painter, view, {*handles.knob}, 7, Qt::white);
        painter.setFont(style::font(11, QFont::Bold));
        painter.drawText(QRectF(view.map(toQt(*handles.knob)) - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter,
                         QStringLiteral("↻"));
    }
}

/// A disc in each square where units fell, with an area in proportion to how many.
void paintWhereUnitsFell(QPainter& painter, const QTransform& view, const std::vector<ai::MatchResult::GameNote>& games,
                         double square) {
    std::map<std::tuple<Side, int, int>, int> counts;
    int most = 1;
    for (const ai::MatchResult::GameNote& game : games) {
        for (const Side side : bothSides) {
            for (const Point p : game.fallen[side]) {
                most = std::max(most, ++counts[{side, static_cast<int>(p.x / square), static_cast<int>(p.y / square)}]);
            }
        }
    }
    painter.setPen(QPen(style::faded(Qt::white, 0.8), 1));
    for (const auto& [place, count] : counts) {
        const auto [side, column, row] = place;
        const double radius = 0.7 * square * view.m11() * std::sqrt(1.0 * count / most);
        painter.setBrush(style::faded(style::colourOf(side), 0.7));
        painter.drawEllipse(view.map(QPointF(column + (side == Side::Red ? 0.38 : 0.62), row + 0.5) * square), radius,
                            radius);
    }
}
} // namespace

void DesignLayer::componentComplete() {
    PaintedLayer::componentComplete();
    connect(this, &DesignLayer::subjectChanged, this, &QQuickItem::polish);
    if (m_showsFeedback) {
        connect(m_design->tools(), &Tools::feedbackChanged, this, &QQuickItem::polish);
    } else {
        connect(m_design->designer(), &Designer::changed, this, &QQuickItem::polish);
        connect(&m_design->tools()->sightJob(), &SurveyJob::ready, this, &QQuickItem::polish);
        connect(m_design->balancer(), &Balancer::changed, this, &QQuickItem::polish);
    }
}

void DesignLayer::paint(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    m_showsFeedback ? paintFeedback(painter) : paintScenario(painter);
}

void DesignLayer::paintScenario(QPainter& painter) const {
    const design::Draft& draft = m_design->designer()->draft();
    const Situation now = draft.rules().situation(draft.state());
    const QTransform view = camera()->view();
    const QImage& picture = m_design->designer()->picture();
    if (const std::optional<Underlay>& underlay = now.scenario().underlay; underlay && !picture.isNull()) {
        const style::PainterGuard guard(painter);
        painter.setOpacity(underlay->opacity);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(
            view.mapRect(QRectF(toQt(underlay->at), QSizeF(picture.size()) * underlay->width / picture.width())),
            picture);
    }
    OverlayPainter(painter, now, view, boundingRect()).paintSight(m_design->tools()->sightJob().survey());
    // A zone that no unit uses yet is not among the scenario's marks.
    for (const Zone& zone : now.scenario().zones) {
        painter.strokePath(view.map(painterPathOf(zone.region)), dashedPen(style::colourOf(zone.side), 2, 9, 5));
    }
    if (m_showsLosses) {
        paintWhereUnitsFell(painter, view, m_design->balancer()->playedGames(),
                            now.space().stride(now.scenario().width / 30));
    }
    paintScenarioMarks(painter, now, view);
    paintArmies(painter, draft.rules(), draft.state(), view);
    for (const design::Concern& concern : draft.concerns()) {
        if (concern.cause && concern.stopsPlay) {
            paintFigure(painter, view, design::shapeOf(draft, *concern.cause), style::warning, true);
        }
    }
}

void DesignLayer::paintFeedback(QPainter& painter) const {
    const Designer& designer = *m_design->designer();
    const Tools& tools = *m_design->tools();
    const QTransform view = camera()->view();
    for (const design::Piece piece : designer.selection()) {
        paintFigure(painter, view, design::shapeOf(designer.draft(), piece),
                    style::faded(style::accent, tools.showsHandles() ? 1 : 0.5), false);
    }
    if (tools.showsHandles()) {
        paintHandles(painter, view, gestures::handlesOf(designer.draft(), designer.selection(), 1 / camera()->scale()));
    }
    const gestures::Feedback& feedback = tools.feedback();
    for (const design::PieceShape& shape : feedback.shapes) {
        paintFigure(painter, view, shape, Qt::white, feedback.filled);
    }
    for (const gestures::Feedback::Ghost& ghost : feedback.ghosts) {
        const style::PainterGuard guard(painter);
        painter.setOpacity(0.75);
        paintTray(painter, view, ghost.tray, ghost.look, ghost.side);
    }
    paintDots(painter, view, feedback.corners, 3.6, Qt::white);
    if (const std::optional<Point> pointer = tools.pointer(); pointer && !feedback.label.isEmpty()) {
        const double half = style::pillSize(feedback.label).width() / 2;
        const QPointF at = view.map(toQt(*pointer)) + QPointF(half + 16, 24);
        style::paintPill(painter, {std::min(at.x(), width() - half), std::min(at.y(), height() - 12)}, feedback.label,
                         style::ink, style::cream);
    }
}

} // namespace sandtable
