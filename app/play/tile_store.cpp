#include "play/tile_store.h"

namespace sandtable {

const TileStore::Tile* TileStore::find(const GroundSheet& sheet, const QRect& dots) {
    const auto found =
        std::ranges::find_if(m_tiles, [&](const Tile& tile) { return tile.dots == dots && tile.sheet == sheet; });
    if (found == m_tiles.end()) {
        return nullptr;
    }
    found->used = ++m_clock;
    return &*found;
}

void TileStore::add(Tile tile, qsizetype room) {
    std::erase_if(m_tiles, [&](const Tile& old) { return old.dots == tile.dots && old.sheet == tile.sheet; });
    tile.used = ++m_clock;
    m_tiles.push_back(std::move(tile));
    while (bytes() > room) {
        m_tiles.erase(std::ranges::min_element(m_tiles, {}, &Tile::used));
    }
}

void TileStore::keepOnly(const Landscape* landscape) {
    std::erase_if(m_tiles, [&](const Tile& tile) { return tile.sheet.landscape.get() != landscape; });
}

qsizetype TileStore::bytes() const {
    qsizetype total = 0;
    for (const Tile& tile : m_tiles) {
        total += tile.image.sizeInBytes();
    }
    return total;
}

TableImages TileStore::cover(QRegion& bare, const QTransform& view, const GroundSheet& best) const {
    // The terrain as it is now, at the nearest scale; failing that, as it last was.
    std::vector<std::pair<std::pair<bool, double>, const Tile*>> ranked;
    for (const Tile& tile : m_tiles) {
        const bool outdated = tile.sheet.landscape != best.landscape;
        const double fault =
            outdated ? -static_cast<double>(tile.used) : std::abs(std::log(tile.sheet.dotsPerInch() / view.m11()));
        ranked.push_back({{outdated, fault}, &tile});
    }
    std::ranges::sort(ranked);
    TableImages chosen;
    for (const auto& [rank, tile] : ranked) {
        const TableImage placed{tile->image, tile->sheet.inchesOf(tile->dots)};
        if (const QRect dots = placed.dotsIn(view); !dots.isEmpty() && bare.intersects(dots)) {
            bare -= dots;
            chosen.push_back(placed);
        }
    }
    return chosen;
}

} // namespace sandtable
