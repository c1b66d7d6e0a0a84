#pragma once

#include "play/image_layer.h"
#include "play/terrain_tiles.h"

namespace sandtable {

/// The terrain on screen.
class TerrainLayer : public sandtable::ImageLayer {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::TerrainTiles* terrain MEMBER m_terrain NOTIFY subjectChanged REQUIRED)
    Q_PROPERTY(QColor backdrop MEMBER m_backdrop NOTIFY subjectChanged REQUIRED)

public:
    using ImageLayer::ImageLayer;
    ~TerrainLayer() override;

signals:
    void subjectChanged();

protected:
    Camera* camera() const override { return m_terrain->camera(); }
    TableImages images() const override { return m_terrain->images(); }
    void componentComplete() override;

private:
    TerrainTiles* m_terrain = nullptr;
    QColor m_backdrop;
};

} // namespace sandtable
