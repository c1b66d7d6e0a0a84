#pragma once

#include "game/view.h"
#include "play/camera.h"
#include "play/grid_row.h"
#include "play/studio.h"
#include "play/tile_store.h"

#include <list>

namespace sandtable {

/// Keeps the terrain painted for a camera: a quick draft of the whole table, then sharp tiles of what is in view.
class TerrainTiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a screen")
    Q_PROPERTY(sandtable::Camera* camera READ camera CONSTANT)
    Q_PROPERTY(sandtable::GridRow grid MEMBER m_grid NOTIFY gridChanged)

public:
    explicit TerrainTiles(Camera& camera);

    Camera* camera() const { return &m_camera; }
    /// The terrain, as worn by what the view knows of. What was there stays until it has been painted over.
    void show(const View& view, Scars scars, bool modelled);
    /// Drops at once all that play has touched. Every tile goes, since a gap would tell as much as a clearing.
    void forgetWear();
    /// Drops everything.
    void clear();
    /// Paints every tile again, as when the ruling has changed.
    void repaint();

    /// Tiles are painted only while a layer shows them.
    void addLayer(const QColor& backdrop);
    void removeLayer();
    /// From the bottom up.
    TableImages images() const;
    /// There is at least a draft.
    bool usable() const { return !m_draft.image.isNull(); }
    int tilesPainted() const { return m_tilesPainted; }

signals:
    void changed();
    void gridChanged();

private:
    struct Order {
        GroundSheet sheet;
        QRect dots;
        models::Wear wear;
        studio::Commission commission;
    };

    GroundSheet sheet() const;
    /// In dots from the table's corner.
    QRect inView() const;
    void orderDraft();
    /// Orders what the view lacks, and calls off the rest.
    void orderTiles();
    void orderTile(const GroundSheet& sheet, const QRect& dots, models::Wear wear);
    void take(TileStore::Tile tile);

    Camera& m_camera;
    GridRow m_grid;
    int m_layers = 0;
    QColor m_backdrop;
    std::shared_ptr<const Landscape> m_landscape;
    /// Where the terrain was last changed, until it has been painted.
    std::optional<Point> m_edited;
    TableImage m_draft;
    studio::Commission m_drafting;
    /// None until it has been worked out for this landscape and viewer.
    std::optional<models::Wear> m_wear;
    studio::Commission m_wearing;
    TileStore m_store;
    std::list<Order> m_orders;
    /// The tiles that were last looked over. Until they or the wear change, there is nothing more to order.
    std::pair<GroundSheet, std::vector<QRect>> m_surveyed;
    int m_tilesPainted = 0;
};

} // namespace sandtable
