#pragma once

#include "model/situation.h"

#include <QLineF>
#include <QList>
#include <QRectF>
#include <QTransform>

namespace sandtable {

/// The room that is left on the table for words, in pixels. Nothing that it gives out lies over a tray, or over
/// anything else that it has given out.
class LabelRoom {
public:
    /// `view` takes inches to pixels. All must lie within the table and, if one is given, the `viewport`.
    LabelRoom(const Situation& now, const QTransform& view, const QRectF& viewport = {});

    void bar(const Tray& tray);
    void bar(const QRectF& box);
    /// A label may go over these, but would rather be as many places down its list as they `weigh`.
    void shun(const QRectF& box, double weight);
    void shun(const Path& line, double weight);

    /// The best free box with one of these centres, which are in order of preference.
    std::optional<QRectF> find(QSizeF size, const QList<QPointF>& centres) const;
    /// The same, and nothing else is then given it.
    std::optional<QRectF> take(QSizeF size, const QList<QPointF>& centres);

    /// Centres for a label all round a tray: beside it, and then in so many `rings` farther off. The first is the one
    /// on the side that `first` points to.
    QList<QPointF> placesRound(const Tray& tray, QSizeF size, int rings, Point first = {0, 1}) const;
    /// Those of the places whose stem to the tray would cross no other tray or label.
    QList<QPointF> inPlainView(const Tray& tray, QSizeF size, QList<QPointF> places) const;
    /// From the edge of a label to the edge of its tray.
    QLineF stemOf(const QRectF& label, const Tray& tray) const;

private:
    struct Obstacle {
        QRectF bounds;
        double weight = 0;
        /// In pixels, if it is not the whole of its bounds.
        std::optional<Tray> shape;
    };

    Tray inPixels(const Tray& tray) const;

    QTransform m_view;
    QRectF m_limits;
    std::vector<Obstacle> m_obstacles;
};

} // namespace sandtable
