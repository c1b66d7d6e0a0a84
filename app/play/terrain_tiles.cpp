#include "play/terrain_tiles.h"

#include "paint/qt_geometry.h"
#include "paint/terrain_painter.h"

namespace sandtable {

namespace {
/// The middle of the first feature that is not in both.
std::optional<Point> placeOfChange(const Table& before, const Table& after) {
    const auto form = [](const Feature& feature) {
        return std::tie(feature.type, feature.level, feature.scene, feature.line, feature.area.outline);
    };
    const auto [was, is] = std::ranges::mismatch(before.features(), after.features(), {}, form, form);
    const bool removed = before.features().size() > after.features().size();
    if (!removed && is == after.features().end()) {
        return std::nullopt;
    }
    const Feature& feature = removed ? *was : *is;
    return fromQt(polygonOf(feature.line.empty() ? feature.area.outline : feature.line).boundingRect().center());
}
} // namespace

TerrainTiles::TerrainTiles(Camera& camera) : m_camera(camera) {
    connect(&camera, &Camera::moved, this, &TerrainTiles::orderTiles);
    connect(&camera, &Camera::settled, this, &TerrainTiles::orderTiles);
}

void TerrainTiles::show(const View& view, Scars scars, bool modelled) {
    const auto landscape = Landscape::of(view.rules().sharedSpace(), view.scenario(), modelled);
    if (landscape != m_landscape) {
        const Table& table = landscape->space().scenery();
        if (m_landscape && framedBounds(m_landscape->space().table()) == framedBounds(table)) {
            m_edited = placeOfChange(m_landscape->space().scenery(), table);
        } else {
            clear();
        }
        m_landscape = landscape;
        if (const GridRow grid = gridRow(landscape->space()); std::exchange(m_grid, grid) != grid) {
            emit gridChanged();
        }
        m_wear.reset();
        orderTiles();
        orderDraft();
    }
    m_wearing.place(
        studio::Urgency::Outline,
        [landscape, view, scars = std::move(scars)](const StillWanted&) {
            return landscape->wearOf(view.situation(), scars);
        },
        [this](const models::Wear& wear) {
            if (m_wear != wear) {
                m_wear = wear;
                m_surveyed = {};
                orderTiles();
            }
        });
}

void TerrainTiles::forgetWear() {
    m_wearing.cancel();
    m_wear.reset();
    repaint();
}

void TerrainTiles::clear() {
    m_landscape.reset();
    m_edited.reset();
    m_drafting.cancel();
    m_draft = {};
    forgetWear();
}

void TerrainTiles::repaint() {
    m_store.clear();
    m_orders.clear();
    m_surveyed = {};
    orderTiles();
    emit changed();
}

void TerrainTiles::addLayer(const QColor& backdrop) {
    ++m_layers;
    m_backdrop = backdrop;
    orderTiles();
}

void TerrainTiles::removeLayer() {
    if (--m_layers == 0) {
        repaint();
    }
}

GroundSheet TerrainTiles::sheet() const {
    return {m_landscape, m_camera.settledScale(), m_camera.dotsInAPixel(), m_backdrop};
}

QRect TerrainTiles::inView() const {
    return {(m_camera.origin() * -m_camera.dotsInAPixel()).toPoint(),
            (m_camera.viewport() * m_camera.dotsInAPixel()).toSize()};
}

void TerrainTiles::orderDraft() {
    constexpr double dotsInAll = 150'000;
    const QRectF frame = framedBounds(m_landscape->space().table());
    const GroundSheet whole{.landscape = m_landscape,
                            .pixelsPerInch = std::sqrt(dotsInAll / frame.width() / frame.height()),
                            .lettered = false};
    m_drafting.place(
        usable() ? studio::Urgency::Spare : studio::Urgency::Outline,
        [whole](const StillWanted&) {
            return TableImage{whole.paint(whole.dots(), {}, models::Care::Draft), whole.inchesOf(whole.dots())};
        },
        [this](const TableImage& draft) {
            m_draft = draft;
            emit changed();
        });
}

void TerrainTiles::orderTiles() {
    if (m_layers == 0 || !m_wear || m_camera.scale() != m_camera.settledScale()) {
        m_orders.clear();
        m_surveyed = {};
        return;
    }
    // A little beyond the view, for the start of a pan.
    constexpr int margin = 64;
    const GroundSheet now = sheet();
    std::vector<QRect> tiles = now.tilesIn(inView().adjusted(-margin, -margin, margin, margin));
    if (m_surveyed == std::pair(now, tiles)) {
        return;
    }
    m_surveyed = {now, tiles};
    m_orders.remove_if([&](const Order& order) {
        return order.sheet != now || std::ranges::count(tiles, order.dots) == 0 ||
               order.wear != now.wearOn(order.dots, *m_wear);
    });
    const QPointF focus = m_edited ? toQt(*m_edited * now.dotsPerInch()) : QPointF(inView().center());
    std::ranges::sort(tiles, {}, [&, seen = inView()](const QRect& dots) {
        return std::pair(!seen.intersects(dots), QLineF(dots.center(), focus).length());
    });
    for (const QRect& dots : tiles) {
        const TileStore::Tile* tile = m_store.find(now, dots);
        if (std::ranges::count(m_orders, dots, &Order::dots) > 0) {
            continue;
        }
        if (models::Wear wear = now.wearOn(dots, *m_wear); tile == nullptr || tile->wear != wear) {
            orderTile(now, dots, std::move(wear));
        }
    }
}

void TerrainTiles::orderTile(const GroundSheet& sheet, const QRect& dots, models::Wear wear) {
    Order& order = m_orders.emplace_back();
    order.sheet = sheet;
    order.dots = dots;
    order.wear = wear;
    order.commission.place(
        studio::Urgency::Detail,
        [sheet, dots, wear = std::move(wear)](const StillWanted&) {
            return TileStore::Tile{sheet, dots, wear, sheet.paint(dots, wear, models::Care::Full)};
        },
        [this](const TileStore::Tile& tile) { take(tile); });
}

void TerrainTiles::take(TileStore::Tile tile) {
    const QRect seen = inView();
    const bool shows = seen.intersects(tile.dots);
    m_orders.remove_if([&](const Order& order) { return order.dots == tile.dots; });
    m_store.add(std::move(tile), std::max<qsizetype>(32 << 20, qsizetype{10} * seen.width() * seen.height()));
    ++m_tilesPainted;
    if (m_orders.empty()) {
        m_store.keepOnly(m_landscape.get());
        m_edited.reset();
    }
    if (shows) {
        emit changed();
    }
}

TableImages TerrainTiles::images() const {
    if (!m_landscape) {
        return {};
    }
    const QTransform view = m_camera.viewInDots();
    // The very edge of the rim is a matter of rounding, and no reason to draw all that lies beneath.
    QRegion bare(view.mapRect(framedBounds(m_landscape->space().table())).toRect().adjusted(2, 2, -2, -2) &
                 QRect({}, inView().size()));
    TableImages images = m_store.cover(bare, view, sheet());
    if (usable() && !bare.isEmpty()) {
        images.push_back(m_draft);
    }
    std::ranges::reverse(images);
    return images;
}

} // namespace sandtable
