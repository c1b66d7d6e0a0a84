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
        m_order.reset();
        m_commission.cancel();
        return;
    }
    m_bounds = toQt(now.tray(m_unit).bounds().grown(2));
    const SpriteOrder order{miniatureOf(now, m_unit, view.rules().look(now.state(), m_unit)),
                            m_order ? m_order->dotsPerInch : 0, m_play->preferences()->modelled()};
    if (std::exchange(m_order, order) != order) {
        m_order->dotsPerInch = 0;
    }
    followCamera();
}

void TrayArt::followCamera() {
    const Camera& camera = *m_play->camera();
    if (!m_order || (camera.scale() != camera.settledScale() && m_order->dotsPerInch > 0)) {
        return;
    }
    // Out of view it makes do with a small sprite, or a close look at a large army would fill the memory.
    const bool inView = camera.view().mapRect(m_bounds).intersects({{}, camera.viewport()});
    const double scale = inView ? camera.settledScale() : camera.fittingScale();
    if (const double dots = scale * camera.dotsInAPixel(); std::exchange(m_order->dotsPerInch, dots) != dots) {
        orderSprite();
    }
}

void TrayArt::orderSprite() {
    if (const std::optional<models::Sprite> kept = keptSprite(*m_order)) {
        m_commission.cancel();
        show(*m_order, *kept);
        return;
    }
    m_commission.place(
        workshop::Urgency::Trays, [order = *m_order](const StillWanted&) { return spriteFor(order); },
        [this](const models::Sprite& sprite) { show(*m_order, sprite); });
}

void TrayArt::show(const SpriteOrder& order, models::Sprite sprite) {
    m_sprite = std::move(sprite);
    m_spriteFacing = order.miniature.facing;
    m_spriteScale = order.dotsPerInch;
    m_spriteIsNew = true;
    update();
}

void TrayArt::forget() {
    m_commission.cancel();
    m_order.reset();
    m_sprite = {};
    update();
}

QSGNode* TrayArt::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    auto* placing = static_cast<QSGTransformNode*>(old);
    if (std::exchange(m_spriteIsNew, false) || m_sprite.image.isNull()) {
        delete std::exchange(placing, nullptr);
    }
    if (m_sprite.image.isNull()) {
        return nullptr;
    }
    if (placing == nullptr) {
        QSGImageNode* image = window()->createImageNode();
        image->setTexture(window()->createTextureFromImage(m_sprite.image));
        image->setOwnsTexture(true);
        image->setSourceRect(m_sprite.image.rect());
        image->setRect(QRectF(m_sprite.corner, m_sprite.image.size()));
        placing = new QSGTransformNode;
        placing->appendChildNode(image);
    }
    QMatrix4x4 matrix;
    matrix.scale(static_cast<float>(m_play->camera()->scale() / m_spriteScale));
    // A sprite is made for the nearest whole degree.
    if (const double turn = std::remainder(m_facing - m_spriteFacing, 360); std::abs(turn) > 0.51) {
        matrix.rotate(static_cast<float>(turn), 0, 0, 1);
    }
    placing->setMatrix(matrix);
    return placing;
}

} // namespace sandtable
