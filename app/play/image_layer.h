#pragma once

#include "play/camera.h"
#include "play/table_image.h"

#include <QQuickItem>

namespace sandtable {

/// Images that lie on the table, and are slid and stretched with it.
class ImageLayer : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit ImageLayer(QQuickItem* parent = nullptr) : QQuickItem(parent) { setFlag(ItemHasContents); }

protected:
    virtual Camera* camera() const = 0;
    /// From the bottom up.
    virtual TableImages images() const = 0;

    void componentComplete() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;
};

} // namespace sandtable
