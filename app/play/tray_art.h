#pragma once

#include "play/play_screen_model.h"
#include "play/sprite_holder.h"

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
    double wantedScale() const;
    void orderSprite();
    void forget();

    PlayScreenModel* m_play = nullptr;
    int m_unit = 0;
    double m_facing = 0;
    /// None while the unit is not drawn.
    std::optional<models::Miniature> m_miniature;
    double m_scale = 0;
    /// In inches, with room for figures and their shadows.
    QRectF m_bounds;
    SpriteHolder m_holder{[this] { update(); }};
    /// Of the image that its node has.
    qint64 m_shownKey = 0;
};

} // namespace sandtable
