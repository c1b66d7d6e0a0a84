#pragma once

#include "paint/ground_sheet.h"
#include "play/table_image.h"

namespace sandtable {

/// The tiles of terrain that have been painted, at whatever scale, for as long as there is room.
class TileStore {
public:
    struct Tile {
        GroundSheet sheet;
        QRect dots;
        models::Wear wear;
        QImage image;
        /// When it was last wanted.
        std::uint64_t used = 0;
    };

    /// Null if there is none. It counts as being wanted.
    const Tile* find(const GroundSheet& sheet, const QRect& dots);
    /// In place of any other of the same dots. Those longest unwanted go, until all fit in `room` bytes.
    void add(Tile tile, qsizetype room);
    /// Drops the tiles of every other landscape.
    void keepOnly(const Landscape* landscape);
    void clear() { m_tiles.clear(); }
    qsizetype bytes() const;

    /// The tiles that best fill `bare`, the best first, which are taken out of it. `view` takes inches to its dots.
    TableImages cover(QRegion& bare, const QTransform& view, const GroundSheet& best) const;

private:
    std::vector<Tile> m_tiles;
    std::uint64_t m_clock = 0;
};

} // namespace sandtable
