#include "paint/picture_bytes.h"

#include "core/speech.h"
#include "io/files.h"
#include "model/limits.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QPainter>
#include <QtEndian>

namespace sandtable::picture_bytes {

namespace {
std::string dataUrlOf(const QImage& image, const QColor& ground, const char* format, int quality) {
    QImage afresh(image.size(), ground.alpha() == 0 ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    afresh.fill(ground);
    QPainter(&afresh).drawImage(afresh.rect(),
                                image.colorSpace().isValid() ? image.convertedToColorSpace(QColorSpace::SRgb) : image);
    QBuffer kept;
    kept.open(QIODevice::WriteOnly);
    afresh.save(&kept, format, quality);
    return fmt::format("data:image/{};base64,{}", format, kept.data().toBase64().toStdString());
}

/// Qt would fill in the rest with grey, and report no fault.
bool isJpegCutShort(const QByteArray& bytes) {
    if (!bytes.startsWith("\xff\xd8")) {
        return false;
    }
    // The segments before the scan may hold a thumbnail, with an end mark of its own.
    qsizetype at = 2;
    while (at + 4 <= bytes.size() && bytes[at] == '\xff' && bytes[at + 1] != '\xda' && bytes[at + 1] != '\xff') {
        at += 2 + qFromBigEndian<quint16>(bytes.constData() + at + 2);
    }
    return bytes.indexOf("\xff\xd9", at) < 0;
}
} // namespace

Read<QImage> imageIn(QByteArray bytes, int longestSide) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    if (reader.format() != "png" && reader.format() != "jpeg") {
        return unreadable("", bytes.isEmpty() ? said("it is empty") : said("it is not a PNG or JPEG picture"));
    }
    const QSize size = reader.size();
    if (1.0 * size.width() * size.height() > limits::megapixels * 1e6) {
        return unreadable("", say("at {} by {} pixels it is larger than the limit of {} megapixels", size.width(),
                                  size.height(), limits::megapixels));
    }
    // Qt's own limit is lower than ours. Eight bytes is the most that a pixel takes.
    QImageReader::setAllocationLimit(8 * limits::megapixels);
    reader.setAutoTransform(true);
    if (std::max(size.width(), size.height()) > longestSide) {
        reader.setScaledSize(size.scaled(longestSide, longestSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    QImage image = reader.read();
    if (image.isNull()) {
        return unreadable("", said("the picture is damaged"));
    }
    return image;
}

Read<QImage> soundImageIn(const QByteArray& bytes, int longestSide) {
    return isJpegCutShort(bytes) ? unreadable("", said("the picture is cut short")) : imageIn(bytes, longestSide);
}

Read<QImage> imageInFile(const std::filesystem::path& file, int longestSide) {
    return readFile(file).and_then(
        [&](const std::string& bytes) { return soundImageIn(QByteArray::fromStdString(bytes), longestSide); });
}

QSize sizeOf(QByteArray bytes) {
    QBuffer buffer(&bytes);
    return QImageReader(&buffer).size();
}

QByteArray ofDataUrl(const std::string& dataUrl) {
    return QByteArray::fromBase64(QByteArray::fromStdString(dataUrl.substr(dataUrl.find(',') + 1)));
}

std::string asJpegUrl(const QImage& image) { return dataUrlOf(image, Qt::white, "jpeg", 85); }

std::string asPngUrl(const QImage& image) { return dataUrlOf(image, Qt::transparent, "png", -1); }

} // namespace sandtable::picture_bytes
