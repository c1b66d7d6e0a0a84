#include "editor/design_layer.h"

#include "paint/overlay_painter.h"
#include "paint/picture.h"
#include "paint/plan_arrows.h"
#include "paint/qt_geometry.h"
#include "paint/sprites.h"
#include "paint/style.h"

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

void paintEventMarks(QPainter& painter, const QTransform& view, const EventEditor::Marks& marks) {
    for (const design::PieceShape& shape : marks.offered) {
        const QPolygonF outline = view.map(polygonOf(shape.points));
        painter.setBrush(Qt::NoBrush);
        painter.setPen(dashedPen(Qt::white, 1.6, 3, 3));
        shape.closed ? painter.drawPolygon(outline) : painter.drawPolyline(outline);
    }
    for (const design::PieceShape& shape : marks.named) {
        const QPolygonF outline = view.map(polygonOf(shape.points));
        painter.setBrush(Qt::NoBrush);
        painter.setPen(linePen(style::faded(style::accent, 0.45), 10));
        shape.closed ? painter.drawPolygon(outline) : painter.drawPolyline(outline);
        paintFigure(painter, view, shape, style::accent, true);
    }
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

/// How many of each side's units fell in each square, by column and row.
using Losses = std::map<std::tuple<Side, int, int>, int>;

Losses whereUnitsFell(const std::vector<ai::MatchResult::GameNote>& games, double square) {
    Losses counts;
    for (const ai::MatchResult::GameNote& game : games) {
        for (const Side side : bothSides) {
            for (const Point p : game.fallen[side]) {
                ++counts[{side, static_cast<int>(p.x / square), static_cast<int>(p.y / square)}];
            }
        }
    }
    return counts;
}

/// A disc in each square, with an area in proportion to how many.
void paintLosses(QPainter& painter, const QTransform& view, const Scenario& scenario, const Losses& counts,
                 double square) {
    int most = 1;
    for (const auto& [place, count] : counts) {
        most = std::max(most, count);
    }
    painter.setPen(QPen(style::faded(Qt::white, 0.8), 1));
    for (const auto& [place, count] : counts) {
        const auto [side, column, row] = place;
        const double radius = 0.7 * square * view.m11() * std::sqrt(1.0 * count / most);
        painter.setBrush(style::faded(style::colourOf(scenario, side), 0.7));
        painter.drawEllipse(view.map(QPointF(column + (side == Side::Red ? 0.38 : 0.62), row + 0.5) * square), radius,
                            radius);
    }
}

void paintUnderlay(QPainter& painter, const QTransform& view, const std::optional<Underlay>& underlay,
                   const QImage& picture) {
    if (underlay && !picture.isNull()) {
        const style::PainterGuard guard(painter);
        painter.setOpacity(underlay->opacity);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(
            view.mapRect(QRectF(toQt(underlay->at), QSizeF(picture.size()) * underlay->width / picture.width())),
            picture);
    }
}

void paintBesidePointer(QPainter& painter, QPointF pointer, QSizeF viewport, const QString& label) {
    const double half = style::pillSize(label).width() / 2;
    const QPointF at = pointer + QPointF(half + 16, 24);
    style::paintPill(painter, {std::min(at.x(), viewport.width() - half), std::min(at.y(), viewport.height() - 12)},
                     label, style::ink, style::cream);
}
} // namespace

void DesignLayer::componentComplete() {
    PaintedLayer::componentComplete();
    connect(this, &DesignLayer::subjectChanged, this, &DesignLayer::repaint);
    connect(m_design->preferences(), &Preferences::styleChanged, this, &DesignLayer::repaint);
    if (m_showsFeedback) {
        connect(m_design->tools(), &Tools::feedbackChanged, this, &DesignLayer::repaint);
        connect(m_design->events(), &EventEditor::changed, this, &DesignLayer::repaint);
    } else {
        connect(m_design->designer(), &Designer::changed, this, &DesignLayer::repaint);
        connect(&m_design->tools()->sightJob(), &SurveyJob::ready, this, &DesignLayer::repaint);
        connect(m_design->balancer(), &Balancer::changed, this, &DesignLayer::repaint);
    }
}

Painting DesignLayer::painting() const { return m_showsFeedback ? feedback() : scenario(); }

Painting DesignLayer::scenario() const {
    const design::Draft& draft = m_design->designer()->draft();
    const double square = draft.rules().space().stride(draft.scenario().width / 30);
    std::vector<design::PieceShape> faults;
    for (const design::Concern& concern : draft.concerns()) {
        if (concern.cause && concern.stopsPlay) {
            faults.push_back(design::shapeOf(draft, *concern.cause));
        }
    }
    return [rules = draft.sharedRules(), state = draft.state(), view = camera()->view(), viewport = boundingRect(),
            picture = m_design->designer()->picture(), sight = m_design->tools()->sightJob().survey(), faults, square,
            losses = m_showsLosses ? whereUnitsFell(m_design->balancer()->playedGames(), square) : Losses(),
            modelled = m_design->preferences()->modelled()](QPainter& painter) {
        const Situation now = rules->situation(state);
        paintUnderlay(painter, view, now.scenario().underlay, picture);
        OverlayPainter(painter, now, view, viewport).paintSight(sight);
        // A zone that no unit uses yet is not among the scenario's marks.
        for (const Zone& zone : now.scenario().zones) {
            if (!zone.neutral) {
                paintZoneBorder(painter, view.map(painterPathOf(zone.region)),
                                style::colourOf(now.scenario(), zone.side));
            }
        }
        paintLosses(painter, view, now.scenario(), losses, square);
        paintPosition(painter, *rules, state, view, modelled, tagsFor(*rules, state, Naming::Every, modelled));
        paintPlanArrows(painter, now.scenario(), view, arrowsAsDrawn(now.scenario()));
        for (const design::PieceShape& fault : faults) {
            paintFigure(painter, view, fault, style::warning, true);
        }
    };
}

Painting DesignLayer::feedback() const {
    const Designer& designer = *m_design->designer();
    const Tools& tools = *m_design->tools();
    std::vector<design::PieceShape> selected;
    for (const design::Piece piece : designer.selection()) {
        selected.push_back(design::shapeOf(designer.draft(), piece));
    }
    std::optional<gestures::Handles> handles;
    if (tools.showsHandles()) {
        handles = gestures::handlesOf(designer.draft(), designer.selection(), 1 / camera()->scale());
    }
    return [rules = designer.draft().sharedRules(), view = camera()->view(), viewport = size(), selected, handles,
            shown = tools.feedback(), marks = m_design->events()->marks(), pointer = tools.pointer(),
            modelled = m_design->preferences()->modelled()](QPainter& painter) {
        paintEventMarks(painter, view, marks);
        for (const design::PieceShape& shape : selected) {
            paintFigure(painter, view, shape, style::faded(style::accent, handles ? 1 : 0.5), false);
        }
        if (handles) {
            paintHandles(painter, view, *handles);
        }
        for (const design::PieceShape& shape : shown.shapes) {
            paintFigure(painter, view, shape, Qt::white, shown.filled);
        }
        for (const auto& [tray, look, side] : shown.ghosts) {
            const style::PainterGuard guard(painter);
            painter.setOpacity(0.75);
            const double dotsPerInch = view.m11() * painter.deviceTransform().m11();
            paintGhost(painter, view, tray,
                       spriteFor(ghostOrder(miniatureOf(rules->scenario(), side, tray, look), dotsPerInch, modelled)));
        }
        paintDots(painter, view, shown.corners, 3.6, Qt::white);
        if (pointer && !shown.label.isEmpty()) {
            paintBesidePointer(painter, view.map(toQt(*pointer)), viewport, shown.label);
        }
    };
}

} // namespace sandtable
