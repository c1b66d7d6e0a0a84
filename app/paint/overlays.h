#pragma once

#include "game/planner.h"
#include "game/survey.h"

#include <QPainter>

namespace sandtable {

/// Paints the marks that explain a position. The painter's units are pixels, and `view` takes inches to them.
class Overlays {
public:
    Overlays(QPainter& painter, const Situation& now, const QTransform& view, const QRectF& viewport)
        : m_painter(painter), m_now(now), m_view(view), m_viewport(viewport) {}

    void paintSight(const Survey& survey) const;
    void paintThreats(const Survey& survey) const;
    void paintReach(const ReachArea& reach, bool enemys) const;
    void paintMarks(const std::vector<Mark>& marks) const;
    void paintSeen(const std::vector<UnitId>& seen) const;
    /// Rings each target, with its best chance.
    void paintTargets(const std::vector<Action>& actions, bool withLines) const;
    /// The line that was measured, with its length.
    void paintLineOf(const Action& action, bool planning) const;
    void paintPlan(const Plan& plan, const Look& look, Side side, const Path& waypoints) const;
    void paintRuler(Segment line, const QString& length, const QString& note) const;

private:
    QPointF at(Point inches) const;
    /// Fills the table with `colour` and a pattern over it; inside `box`, only as strongly as `mask` is opaque.
    void paintMasked(const QImage& mask, const QRectF& box, const QColor& colour, const QBrush& pattern) const;
    void paintMeasured(Segment line, const QString& text, const QPen& pen) const;
    /// A pill, moved if need be to stay in view.
    void paintLabel(QPointF centre, const QString& text, const QColor& plate, const QColor& lettering) const;

    QPainter& m_painter;
    const Situation& m_now;
    QTransform m_view;
    QRectF m_viewport;
};

} // namespace sandtable
