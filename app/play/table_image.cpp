#include "play/table_image.h"

#include <cstring>

namespace sandtable {

namespace {
constexpr int blockSide = 64;

bool isClear(const QImage& image, const QRect& block) {
    static constexpr std::array<QRgb, blockSide> clear{};
    for (int y = block.top(); y <= block.bottom(); ++y) {
        if (std::memcmp(image.constScanLine(y) + block.left() * sizeof(QRgb), clear.data(),
                        block.width() * sizeof(QRgb)) != 0) {
            return false;
        }
    }
    return true;
}

/// In each row of blocks, each run that has something on it.
std::vector<QRect> usedParts(const QImage& image) {
    std::vector<QRect> parts;
    for (int y = 0; y < image.height(); y += blockSide) {
        for (int x = 0; x < image.width(); x += blockSide) {
            const QRect block = QRect(x, y, blockSide, blockSide) & image.rect();
            if (isClear(image, block)) {
                continue;
            }
            if (!parts.empty() && parts.back().topRight() == block.topLeft() - QPoint(1, 0)) {
                parts.back() |= block;
            } else {
                parts.push_back(block);
            }
        }
    }
    return parts;
}
} // namespace

QRect TableImage::dotsIn(const QTransform& view) const {
    return {view.map(inches.topLeft()).toPoint(), view.map(inches.bottomRight()).toPoint() - QPoint(1, 1)};
}

TableImages paintedPieces(const QTransform& view, QSizeF pixels, double dotsInAPixel, const Painting& paint) {
    // It is kept, and left clear, since a new one would take longer than most paintings do.
    thread_local QImage canvas;
    if (const QSize size = (pixels * dotsInAPixel).toSize().expandedTo({1, 1}); canvas.size() != size) {
        canvas = QImage(size, QImage::Format_ARGB32_Premultiplied);
        canvas.fill(Qt::transparent);
    }
    QPainter painter(&canvas);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(dotsInAPixel, dotsInAPixel);
    paint(painter);
    painter.end();

    const QTransform toInches = (view * QTransform::fromScale(dotsInAPixel, dotsInAPixel)).inverted();
    TableImages pieces;
    painter.begin(&canvas);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (const QRect& part : usedParts(canvas)) {
        pieces.push_back({canvas.copy(part), toInches.mapRect(QRectF(part))});
        painter.fillRect(part, Qt::transparent);
    }
    return pieces;
}

} // namespace sandtable
