#include "play/picture_item.h"

#include "play/magnification.h"

#include <QPainter>

namespace sandtable {

void PictureItem::order(studio::Urgency urgency, Recipe recipe, const std::function<void(const QImage&)>& then) {
    m_commission.place(urgency, std::move(recipe), [this, then](const QImage& picture) {
        show(picture);
        if (then) {
            then(picture);
        }
    });
}

void PictureItem::show(const QImage& picture) {
    m_commission.cancel();
    m_picture = picture;
    update();
}

void PictureItem::paint(QPainter* painter) {
    const QSizeF fitted = QSizeF(m_picture.size()).scaled(size(), Qt::KeepAspectRatio);
    const QSizeF own = m_picture.deviceIndependentSize();
    // One that was made for this size is shown dot for dot.
    const QSizeF shown = std::abs(fitted.width() - own.width()) < 3 ? own : fitted;
    const QSizeF margins = (size() - shown) / 2;
    painter->drawImage(QRectF(QPointF(std::floor(margins.width()), std::floor(margins.height())), shown), m_picture);
}

void PictureItem::updatePolish() {
    if (!size().isEmpty()) {
        const double dotsInAPixel = dotsInAPixelOf(*this);
        setTextureSize((size() * dotsInAPixel / window()->effectiveDevicePixelRatio()).toSize());
        refresh(dotsInAPixel);
    }
}

void PictureItem::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickPaintedItem::geometryChange(now, before);
    if (now.size() != before.size()) {
        polish();
    }
}

void PictureItem::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickPaintedItem::itemChange(change, data);
    if (change == ItemDevicePixelRatioHasChanged) {
        polish();
    } else if (change == ItemSceneChange && data.window == nullptr) {
        // Its screen has been left, and the next needs the painters.
        m_commission.cancel();
    }
}

} // namespace sandtable
