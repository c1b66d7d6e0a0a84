#include "play/cover_picture.h"

#include "storage/cover_cache.h"

#include <QCache>
#include <QDateTime>
#include <QFileInfo>
#include <QPainter>

namespace sandtable {

namespace {
QImage mountedCover(const QImage& cover, QSize dots, double radius) {
    QImage mounted(dots, QImage::Format_ARGB32_Premultiplied);
    mounted.fill(Qt::transparent);
    if (!cover.isNull()) {
        QPainter painter(&mounted);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(cover.scaled(dots, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation));
        painter.drawRoundedRect(QRectF(0, 0, dots.width(), dots.height() + radius), radius, radius);
    }
    return mounted;
}
} // namespace

CoverPicture::CoverPicture(QQuickItem* parent) : PictureItem(parent) {
    connect(this, &CoverPicture::subjectChanged, this, [this] {
        show({});
        polish();
    });
}

void CoverPicture::refresh(double dotsInAPixel) {
    // So that a card that the filters move keeps its picture.
    static QCache<QString, QImage> kept(24 << 20);
    if (m_file.isEmpty() && m_scenario.isEmpty()) {
        return;
    }
    const QSize dots = (size() * dotsInAPixel).toSize();
    const QString key = QStringLiteral("%1 %2 %3 %4 %5 ")
                            .arg(QFileInfo(m_file).lastModified().toMSecsSinceEpoch())
                            .arg(dots.width())
                            .arg(dotsInAPixel)
                            .arg(m_armies ? 1 : 0)
                            .arg(m_modelled ? 1 : 0) +
                        m_file + QString::number(qHash(m_scenario));
    if (const QImage* picture = kept.object(key)) {
        show(*picture);
        return;
    }
    // Two sizes serve every window.
    const CoverOrder cover{m_file, m_modelled, m_armies, dots.width() <= 420 ? 420 : 760, m_scenario};
    order(
        studio::Urgency::Spare,
        [cover, dots, dotsInAPixel, radius = m_radius](const StillWanted&) {
            QImage picture = mountedCover(coverFor(cover), dots, radius * dotsInAPixel);
            picture.setDevicePixelRatio(dotsInAPixel);
            return picture;
        },
        [key](const QImage& picture) { kept.insert(key, new QImage(picture), picture.sizeInBytes()); });
}

} // namespace sandtable
