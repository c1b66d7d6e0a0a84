#pragma once

#include "paint/ground_sheet.h"

namespace sandtable {

/// Whether a picture that is being painted is still wanted.
using StillWanted = std::function<bool()>;

/// The whole of a sheet as one image, which is painted again only where its wear changes.
class GroundPicture {
public:
    explicit GroundPicture(GroundSheet sheet, models::Care care = models::Care::Full);

    const GroundSheet& sheet() const { return m_sheet; }
    /// Paints on every core, and gives the number of tiles that it painted.
    int show(const Situation& now, const Scars& scars, const StillWanted& wanted = {});
    const QImage& image() const& { return m_image; }
    QImage image() && { return std::move(m_image); }

private:
    struct Tile {
        QRect dots;
        /// None until it is painted.
        std::optional<models::Wear> wear;
    };

    GroundSheet m_sheet;
    models::Care m_care;
    std::vector<Tile> m_tiles;
    QImage m_image;
};

} // namespace sandtable
