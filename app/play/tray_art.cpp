#include "play/tray_art.h"

#include "paint/qt_geometry.h"
#include "paint/tray_boxes.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace sandtable {

void TrayArt::componentComplete() {
    QQuickItem::componentComplete();
    connect(m_play->session(), &Session::viewNarrowed, this, &TrayArt::forget);
    connect(m_play->session(), &Session::changed, this, &TrayArt::readUnit);
    connect(m_play->preferences(), &Preferences::styleChanged, this, &TrayArt::readUnit);
    connect(m_play->camera(), &Camera::moved, this, &TrayArt::followCamera);
    connect(m_play->camera(), &Camera::settled, this, &TrayArt::followCamera);
    connect(m_play->camera(), &Camera::zoomed, this, &QQuickItem::update);
    connect(this, &TrayArt::facingChanged, this, &QQuickItem::update);
    readUnit();
}

void TrayArt::readUnit() {
    const View& view = m_play->session()->view();
    const Situation now = view.situation();
    // An item can outlive its game for a moment. One that is fading keeps the sprite that it has.
    if (m_unit < 0 || m_unit >= std::ssize(now.state().units) || !isDrawn(now, m_unit)) {
        m_miniature.reset();
        return;
    }
    m_bounds = toQt(now.tray(m_unit).bounds().grown(2));
    m_miniature = miniatureOf(now, m_unit, view.rules().look(now.state(), m_unit));
    orderSprite();
}

double TrayArt::wantedScale() const {
    const Camera& camera = *m_play->camera();
    // Out of view it makes do with a small sprite, or a close look at a large army would fill the memory.
    const bool inView = camera.view().mapRect(m_bounds).intersects({{}, camera.viewport()});
    return (inView ? camera.settledScale() : camera.fittingScale()) * camera.dotsInAPixel();
}

void TrayArt::followCamera() {
    if (m_miniature && m_play->camera()->scale() == m_play->camera()->settledScale() && wantedScale() != m_scale) {
        orderSprite();
    }
}

void TrayArt::orderSprite() {
    m_scale = wantedScale();
    if (m_holder.want({*m_miniature, m_scale, m_play->preferences()->modelled()})) {
        update();
    }
}

void TrayArt::forget() {
    m_miniature.reset();
    m_holder.drop();
    update();
}

QSGNode* TrayArt::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    const TraySprite& sprite = m_holder.sprite();
    auto* placing = static_cast<QSGTransformNode*>(old);
    if (std::exchange(m_shownKey, sprite.image.cacheKey()) != sprite.image.cacheKey()) {
        delete std::exchange(placing, nullptr);
    }
    if (sprite.image.isNull()) {
        return nullptr;
    }
    if (placing == nullptr) {
        QSGImageNode* image = window()->createImageNode();
        image->setTexture(window()->createTextureFromImage(sprite.image));
        image->setOwnsTexture(true);
        image->setSourceRect(sprite.image.rect());
        image->setRect(QRectF(sprite.corner, sprite.image.size()));
        placing = new QSGTransformNode;
        placing->appendChildNode(image);
    }
    QMatrix4x4 matrix;
    matrix.scale(static_cast<float>(m_play->camera()->scale() / sprite.dotsPerInch));
    // A sprite is made for the nearest whole degree.
    if (const double turn = std::remainder(m_facing - sprite.facing, 360); std::abs(turn) > 0.51) {
        matrix.rotate(static_cast<float>(turn), 0, 0, 1);
    }
    placing->setMatrix(matrix);
    return placing;
}

} // namespace sandtable
