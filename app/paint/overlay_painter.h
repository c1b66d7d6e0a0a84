#pragma once

#include "game/planner.h"
#include "game/survey.h"
#include "paint/label_room.h"
#include "paint/sprites.h"

#include <QPainter>

namespace sandtable {

/// Paints the marks that explain a position. The painter's units are pixels, and `view` takes inches to them.
class OverlayPainter {
public:
    OverlayPainter(QPainter& painter, const Situation& now, const QTransform& view, const QRectF& viewport)
        : m_painter(painter), m_now(now), m_view(view), m_viewport(viewport) {}

    /// Whatever has words or an eye needs this first. It then keeps off the trays and these labels, which are in the
    /// painter's pixels.
    void keepOff(const std::vector<QRectF>& labels);
    void keepOff(const Tray& ghost) { m_room->bar(ghost); }

    void paintSight(const Survey& survey) const;
    void paintThreats(const Survey& survey) const;
    void paintReach(const ReachArea& reach, bool enemys) const;
    void paintMarks(const std::vector<Mark>& marks) const;
    void paintSeen(const std::vector<UnitId>& seen);
    /// Rings each target.
    void paintTargets(const std::vector<Action>& actions, bool withLines);
    /// The line that was measured, with its length.
    void paintLineOf(const Action& action, bool planning);
    void paintPlan(const Plan& plan, const TraySprite& ghost, const Path& waypoints);
    void paintRuler(Segment line, const QString& length, const QString& note);

private:
    QPointF at(Point inches) const;
    /// Fills the table with `colour` and a pattern over it; inside `box`, only as strongly as `mask` is opaque.
    void paintMasked(const QImage& mask, const QRectF& box, const QColor& colour, const QBrush& pattern) const;
    void passUnderLabels(bool planning) const;
    void paintMeasured(Segment line, const QPen& pen) const;
    bool isShort(Segment line) const;
    void paintLengthOf(Segment line, const QString& text, const QColor& plate, const QColor& lettering);
    /// A pill in the first free one of the places, or else as `near` as there is room, for choice on that `side`.
    void paintLabel(const QString& text, QList<QPointF> places, const Tray& near, Point side, const QColor& plate,
                    const QColor& lettering);

    QPainter& m_painter;
    const Situation& m_now;
    QTransform m_view;
    QRectF m_viewport;
    std::optional<LabelRoom> m_room;
    std::vector<QRectF> m_labels;
};

} // namespace sandtable
