#include "play/terrain_layer.h"

namespace sandtable {

void TerrainLayer::componentComplete() {
    ImageLayer::componentComplete();
    connect(m_terrain, &TerrainTiles::changed, this, &QQuickItem::update);
    m_terrain->addLayer(m_backdrop);
}

TerrainLayer::~TerrainLayer() {
    if (m_terrain != nullptr && isComponentComplete()) {
        m_terrain->disconnect(this);
        m_terrain->removeLayer();
    }
}

} // namespace sandtable
