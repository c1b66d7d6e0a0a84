#pragma once

#include "game/planner.h"
#include "game/survey.h"
#include "paint/sprites.h"

#include <QPainter>

namespace sandtable {

/// Paints the marks that explain a position. The painter's units are pixels, and `view` takes inches to them.
class OverlayPainter {
public:
    OverlayPainter(QPainter& painter, const Situation& now, const QTransform& view, const QRectF& viewport)
        : m_painter(painter), m_now(now), m_view(view), m_viewport(viewport) {}

    /// Rings, eyes and figures keep off these tags, which are in the painter's pixels. Figures also keep off the trays.
    void keepOff(const std::vector<QRectF>& tags);

    void paintSight(const Survey& survey) const;
    void paintThreats(const Survey& survey) const;
    void paintReach(const ReachArea& reach, bool enemys) const;
    void paintMarks(const std::vector<Mark>& marks) const;
    void paintSeen(const std::vector<UnitId>& seen);
    /// Rings each target, with its best chance.
    void paintTargets(const std::vector<Action>& actions, bool withLines);
    /// The line that was measured, with its length.
    void paintLineOf(const Action& action, bool planning);
    void paintPlan(const Plan& plan, const TraySprite& ghost, const Path& waypoints) const;
    void paintRuler(Segment line, const QString& length, const QString& note) const;

private:
    QPointF at(Point inches) const;
    /// Fills the table with `colour` and a pattern over it; inside `box`, only as strongly as `mask` is opaque.
    void paintMasked(const QImage& mask, const QRectF& box, const QColor& colour, const QBrush& pattern) const;
    void paintMeasured(Segment line, const QPen& pen) const;
    bool isShort(Segment line) const;
    /// Where a line's length can be written, best first.
    QList<QPointF> placesAlong(Segment line) const;
    /// Takes the clearest of the places. The `own` tray may be touched.
    QPointF takeClearestPlace(QSizeF size, const QList<QPointF>& places, const QRectF& own = {});
    /// A pill, moved if need be to stay in view.
    void paintLabel(QPointF centre, const QString& text, const QColor& plate, const QColor& lettering) const;

    QPainter& m_painter;
    const Situation& m_now;
    QTransform m_view;
    QRectF m_viewport;
    std::vector<QRectF> m_taken;
    std::vector<QRectF> m_tags;
};

} // namespace sandtable
