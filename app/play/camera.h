#pragma once

#include "table/table.h"

#include <QObject>
#include <QRectF>
#include <QTimer>
#include <QTransform>
#include <QVariantAnimation>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// Which part of the table is in view. A point in inches is at `origin + point * scale` pixels.
class Camera : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    Q_PROPERTY(double scale READ scale NOTIFY zoomed)
    Q_PROPERTY(double dotsInAPixel READ dotsInAPixel NOTIFY settled)
    Q_PROPERTY(QPointF origin READ origin NOTIFY moved)

public:
    Camera();

    double scale() const { return m_scale; }
    /// The scale when the view last came to rest. What was painted then is stretched until it rests again.
    double settledScale() const { return m_settledScale; }
    /// It is on a whole dot, so that what was painted need not be blurred to be slid.
    QPointF origin() const { return m_origin; }
    double dotsInAPixel() const { return m_dotsInAPixel; }
    QPointF onWholeDots(QPointF pixel) const { return QPointF((pixel * m_dotsInAPixel).toPoint()) / m_dotsInAPixel; }
    QSizeF viewport() const { return m_viewport; }
    QTransform view() const { return {m_scale, 0, 0, m_scale, m_origin.x(), m_origin.y()}; }
    /// What the view will be when any glide has ended.
    QTransform restingView() const;
    QTransform viewInDots() const { return view() * QTransform::fromScale(m_dotsInAPixel, m_dotsInAPixel); }
    QPointF toInches(QPointF pixel) const { return (pixel - m_origin) / m_scale; }
    /// The scale at which the whole table shows.
    double fittingScale() const;

    /// The view stays as it is unless the table's size has changed.
    void lookAt(const Table& table);
    void setViewport(QSizeF pixels, double dotsInAPixel);
    void zoomAt(QPointF pixel, double factor);

    Q_INVOKABLE void fit();
    Q_INVOKABLE void zoom(double factor);
    Q_INVOKABLE void panBy(double x, double y);
    /// Pans only if the point is out of view.
    Q_INVOKABLE void reveal(QPointF inches);
    /// Glides to show the `scene` or, if that will not fit, its `site`; but only if that is not in view. All is in
    /// inches.
    void follow(const QRectF& scene, const QRectF& site, int milliseconds);
    /// Glides back to where it was before it began to follow, unless the player has moved it since.
    void comeBack(int milliseconds);

signals:
    void moved();
    void zoomed();
    void settled();

private:
    QPointF middle() const { return QRectF({}, m_viewport).center(); }
    QPointF keptOnTable(double scale, QPointF origin) const;
    /// By the player's own doing.
    void place(double scale, QPointF origin);
    void shift(double scale, QPointF origin);
    void glideTo(QPointF origin, int milliseconds);
    void settle();

    QRectF m_subject{0, 0, 1, 1};
    QSizeF m_viewport{800, 600};
    double m_scale = 1;
    double m_settledScale = 1;
    QTimer m_settling;
    double m_dotsInAPixel = 1;
    QPointF m_origin;
    /// Before it was rounded, or a slow pan would get nowhere.
    QPointF m_exactOrigin;
    /// Until the player pans or zooms, the table follows the window's size.
    bool m_fitted = true;
    QVariantAnimation m_glide;
    /// The player's own origin, while the view follows the action.
    std::optional<QPointF> m_home;
};

} // namespace sandtable
