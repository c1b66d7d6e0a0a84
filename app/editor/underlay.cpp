#include "editor/underlay.h"

#include "core/speech.h"
#include "io/files.h"
#include "model/limits.h"
#include "storage/save_folders.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace sandtable::underlay {

namespace {
constexpr int longestSide = 2400;

Read<QImage> imageIn(QByteArray bytes) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    if (reader.format() != "png" && reader.format() != "jpeg") {
        return unreadable("", said("it is not a PNG or JPEG picture"));
    }
    if (const QSize size = reader.size(); 1.0 * size.width() * size.height() > limits::megapixels * 1e6) {
        return unreadable("", say("at {} by {} pixels it is larger than the limit of {} megapixels", size.width(),
                                  size.height(), limits::megapixels));
    }
    // Qt's own limit is lower than ours. Eight bytes is the most that a pixel takes.
    QImageReader::setAllocationLimit(8 * limits::megapixels);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > longestSide) {
        reader.setScaledSize(size.scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    QImage image = reader.read();
    if (image.isNull()) {
        return unreadable("", said("the picture is damaged"));
    }
    return image;
}
} // namespace

Read<Encoded> read(const QString& file) {
    return readFile(pathOf(file))
        .and_then([](const std::string& bytes) { return imageIn(QByteArray::fromStdString(bytes)); })
        .map([](const QImage& image) {
            // Painting it afresh also leaves behind a photograph's record of where it was taken.
            QImage onPaper(image.size(), QImage::Format_RGB32);
            onPaper.fill(Qt::white);
            QPainter(&onPaper).drawImage(onPaper.rect(), image);
            QBuffer kept;
            kept.open(QIODevice::WriteOnly);
            onPaper.save(&kept, "JPEG", 85);
            return Encoded{"data:image/jpeg;base64," + kept.data().toBase64().toStdString(), image.size()};
        });
}

QImage decoded(const std::string& dataUrl) {
    return imageIn(QByteArray::fromBase64(QByteArray::fromStdString(dataUrl.substr(dataUrl.find(',') + 1))))
        .value_or(QImage());
}

} // namespace sandtable::underlay
