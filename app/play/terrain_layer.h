#pragma once

#include "play/camera.h"
#include "play/table_image.h"

#include <QQuickItem>
#include <QThreadPool>

namespace sandtable {

/// The terrain on screen. It is painted once, slid and stretched during a gesture, and painted again when that settles.
class TerrainLayer : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Camera* camera MEMBER m_camera NOTIFY cameraChanged REQUIRED)

public:
    explicit TerrainLayer(QQuickItem* parent = nullptr);

signals:
    void cameraChanged();

protected:
    void componentComplete() override;
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    /// Paints the view on another thread, since that takes many frames.
    void sharpen();
    void show(int which, TableImage part);

    Camera* m_camera = nullptr;
    /// The whole table, for whatever a gesture uncovers; then the view, sharp.
    std::array<TableImage, 2> m_images;
    /// The space that the whole image shows.
    std::shared_ptr<const Space> m_whole;
    bool m_repainted = false;
    /// Last, so that it has finished before the rest goes.
    QThreadPool m_painter;
};

} // namespace sandtable
