#include "play/camera.h"

#include "paint/terrain_painter.h"
#include "play/studio.h"

namespace sandtable {

Camera::Camera() {
    m_settling.setSingleShot(true);
    m_settling.setInterval(140);
    connect(&m_settling, &QTimer::timeout, this, &Camera::settle);
    m_glide.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& origin) {
        if (m_glide.state() == QAbstractAnimation::Running) {
            shift(m_scale, origin.toPointF());
        }
    });
}

double Camera::fittingScale() const {
    constexpr double margin = 28;
    return std::max(0.1, std::min((m_viewport.width() - margin) / m_subject.width(),
                                  (m_viewport.height() - margin / 2) / m_subject.height()));
}

void Camera::lookAt(const Table& table) {
    if (const QRectF frame = framedBounds(table); std::exchange(m_subject, frame) != frame) {
        fit();
    }
}

void Camera::setViewport(QSizeF pixels, double dotsInAPixel) {
    m_viewport = pixels;
    m_dotsInAPixel = dotsInAPixel;
    if (m_fitted) {
        fit();
    } else {
        place(m_scale, m_exactOrigin);
    }
}

void Camera::fit() {
    place(fittingScale(), middle() - m_subject.center() * fittingScale());
    m_fitted = true;
    settle();
}

void Camera::zoomAt(QPointF pixel, double factor) {
    constexpr double closest = 140;
    const double scale = std::clamp(m_scale * factor, 0.7 * fittingScale(), std::max(closest, fittingScale()));
    place(scale, pixel - toInches(pixel) * scale);
}

void Camera::zoom(double factor) { zoomAt(middle(), factor); }

void Camera::panBy(double x, double y) { place(m_scale, m_exactOrigin + QPointF(x, y)); }

void Camera::reveal(QPointF inches) {
    if (!QRectF({}, m_viewport).contains(view().map(inches))) {
        place(m_scale, middle() - inches * m_scale);
    }
}

QTransform Camera::restingView() const {
    const QPointF origin = m_glide.state() == QAbstractAnimation::Running ? m_glide.endValue().toPointF() : m_origin;
    return {m_scale, 0, 0, m_scale, origin.x(), origin.y()};
}

void Camera::follow(const QRectF& scene, const QRectF& site, int milliseconds) {
    const QRectF seen = restingView().inverted().mapRect(QRectF({}, m_viewport));
    const bool fits = scene.width() < 0.9 * seen.width() && scene.height() < 0.9 * seen.height();
    const QRectF wanted = fits ? scene : site;
    if (!wanted.isEmpty() && !m_fitted && !seen.contains(wanted)) {
        m_home = m_home.value_or(restingView().map(QPointF()));
        glideTo(middle() - wanted.center() * m_scale, milliseconds);
    }
}

void Camera::comeBack(int milliseconds) {
    if (const std::optional<QPointF> home = std::exchange(m_home, std::nullopt)) {
        glideTo(*home, milliseconds);
    }
}

void Camera::glideTo(QPointF origin, int milliseconds) {
    m_glide.stop();
    if (milliseconds == 0) {
        shift(m_scale, origin);
        return;
    }
    m_glide.setStartValue(m_exactOrigin);
    m_glide.setEndValue(keptOnTable(m_scale, origin));
    m_glide.setDuration(milliseconds);
    m_glide.start();
}

QPointF Camera::keptOnTable(double scale, QPointF origin) const {
    // Some part of the table stays in the middle of the view, so that it cannot be lost.
    const QPointF least = middle() - m_subject.bottomRight() * scale;
    const QPointF most = middle() - m_subject.topLeft() * scale;
    return {std::clamp(origin.x(), least.x(), most.x()), std::clamp(origin.y(), least.y(), most.y())};
}

void Camera::place(double scale, QPointF origin) {
    m_glide.stop();
    m_home.reset();
    shift(scale, origin);
}

void Camera::shift(double scale, QPointF origin) {
    m_exactOrigin = keptOnTable(scale, origin);
    m_origin = onWholeDots(m_exactOrigin);
    m_fitted = false;
    studio::setViewMoving(true);
    if (std::exchange(m_scale, scale) != scale) {
        emit zoomed();
    }
    emit moved();
    m_settling.start();
}

void Camera::settle() {
    m_settling.stop();
    m_settledScale = m_scale;
    studio::setViewMoving(false);
    emit settled();
}

} // namespace sandtable
