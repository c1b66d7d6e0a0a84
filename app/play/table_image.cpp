#include "play/table_image.h"

#include <QQuickWindow>
#include <QSGImageNode>
#include <cstring>
#include <span>

namespace sandtable {

TableImage TableImage::painted(const QTransform& view, const QRect& pixels, double density,
                               const std::function<void(QPainter&)>& paint) {
    TableImage part{QImage(pixels.size() * density, QImage::Format_ARGB32_Premultiplied),
                    view.inverted().mapRect(QRectF(pixels))};
    if (!part.image.isNull()) {
        part.image.setDevicePixelRatio(density);
        part.image.fill(Qt::transparent);
        QPainter painter(&part.image);
        painter.translate(-pixels.topLeft());
        paint(painter);
    }
    return part;
}

TableImage TableImage::trimmed() const {
    const std::vector<QRgb> clearRow(image.width());
    const auto shows = [](QRgb dot) { return dot != 0; };
    QRect used;
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(image.constScanLine(y)), clearRow.size());
        if (std::memcmp(row.data(), clearRow.data(), row.size_bytes()) != 0) {
            const auto first = std::find_if(row.begin(), row.end(), shows);
            const auto end = std::find_if(row.rbegin(), row.rend(), shows).base();
            used |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(end - first), 1);
        }
    }
    if (used.isEmpty()) {
        return {};
    }
    const QTransform toInches(inches.width() / image.width(), 0, 0, inches.height() / image.height(), inches.x(),
                              inches.y());
    return {image.copy(used), toInches.mapRect(QRectF(used))};
}

QSGImageNode* TableImage::makeNode(const QQuickWindow& window) const {
    QSGImageNode* node = window.createImageNode();
    node->setTexture(window.createTextureFromImage(image));
    node->setSourceRect(image.rect());
    node->setOwnsTexture(true);
    return node;
}

} // namespace sandtable
