#pragma once

#include "paint/sprites.h"
#include "play/play_screen_model.h"

#include <QQuickItem>

namespace sandtable {

/// One unit's tray, about the item's origin. Its sprite is made on another thread, and until that comes the last one is
/// stretched and turned.
class TrayArt : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::PlayScreenModel* play MEMBER m_play NOTIFY subjectChanged REQUIRED)
    Q_PROPERTY(int unit MEMBER m_unit NOTIFY subjectChanged REQUIRED)
    /// How far it has got in turning to the unit's own.
    Q_PROPERTY(double facing MEMBER m_facing NOTIFY facingChanged)

public:
    explicit TrayArt(QQuickItem* parent = nullptr) : QQuickItem(parent) { setFlag(ItemHasContents); }

signals:
    void subjectChanged();
    void facingChanged();

protected:
    void componentComplete() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    void readUnit();
    void followCamera();
    void orderSprite();
    void show(const SpriteOrder& order, models::Sprite sprite);
    void forget();

    PlayScreenModel* m_play = nullptr;
    int m_unit = 0;
    double m_facing = 0;
    /// The last that was ordered; none while the unit is not drawn.
    std::optional<SpriteOrder> m_order;
    /// In inches, with room for figures and their shadows.
    QRectF m_bounds;
    workshop::Commission m_commission;
    models::Sprite m_sprite;
    double m_spriteFacing = 0;
    double m_spriteScale = 1;
    bool m_spriteIsNew = false;
};

} // namespace sandtable
