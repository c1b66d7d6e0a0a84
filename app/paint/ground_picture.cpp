#include "paint/ground_picture.h"

#include "paint/in_parallel.h"

#include <QPainter>

namespace sandtable {

GroundPicture::GroundPicture(GroundSheet sheet, models::Care care) : m_sheet(std::move(sheet)), m_care(care) {
    const bool opaque = m_sheet.landscape->modelled() || m_sheet.backdrop.alpha() == 255;
    m_image = QImage(m_sheet.dots().size(), opaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    for (const QRect& dots : m_sheet.tilesIn(m_sheet.dots())) {
        m_tiles.push_back({dots, std::nullopt});
    }
}

int GroundPicture::show(const Situation& now, const Scars& scars, const StillWanted& wanted) {
    const models::Wear whole = m_sheet.landscape->wearOf(now, scars);
    std::mutex pasting;
    int painted = 0;
    inParallel(m_tiles.size(), [&](std::size_t i) {
        Tile& tile = m_tiles[i];
        models::Wear wear = m_sheet.wearOn(tile.dots, whole);
        if (tile.wear == wear || (wanted && !wanted())) {
            return;
        }
        const QImage part = m_sheet.paint(tile.dots, wear, m_care);
        tile.wear = std::move(wear);
        const std::lock_guard lock(pasting);
        QPainter painter(&m_image);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.drawImage(tile.dots.topLeft() - m_sheet.dots().topLeft(), part);
        ++painted;
    });
    return painted;
}

} // namespace sandtable
