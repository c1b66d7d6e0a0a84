#pragma once

#include "play/studio.h"

#include <QQuickPaintedItem>

namespace sandtable {

/// A picture that is painted on another thread, again at each `polish` and change of size. Until it comes, the last is
/// shown.
class PictureItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    void paint(QPainter* painter) override;

protected:
    using Recipe = std::function<QImage(const StillWanted&)>;

    /// Calls `order` or `show` for a picture that fits the item.
    virtual void refresh(double dotsInAPixel) = 0;
    /// The recipe must own all that it uses. `then` is given the picture once it is shown.
    void order(studio::Urgency urgency, Recipe recipe, const std::function<void(const QImage&)>& then = {});
    void show(const QImage& picture);

    void updatePolish() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;

private:
    QImage m_picture;
    studio::Commission m_commission;
};

} // namespace sandtable
