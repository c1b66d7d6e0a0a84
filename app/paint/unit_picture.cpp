#include "paint/unit_picture.h"

#include "core/speech.h"
#include "io/appearance_reader.h"
#include "model/limits.h"
#include "paint/picture_bytes.h"

#include <QCache>
#include <mutex>

namespace sandtable {

namespace {
Read<QImage> decodedAfresh(const std::string& dataUrl) {
    const QByteArray bytes = picture_bytes::ofDataUrl(dataUrl);
    if (const QSize size = picture_bytes::sizeOf(bytes); std::max(size.width(), size.height()) > limits::pictureSide) {
        return unreadable("", say("at {} by {} pixels it is larger than the limit of {} a side", size.width(),
                                  size.height(), limits::pictureSide));
    }
    return picture_bytes::soundImageIn(bytes, limits::pictureSide).map([](const QImage& image) {
        return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    });
}

/// The designer reads every picture again after each edit.
Read<QImage> decodedOnce(const std::string& dataUrl) {
    constexpr qsizetype mostBytes = qsizetype{64} << 20U;
    static std::mutex mutex;
    static QCache<QByteArray, Read<QImage>> kept(mostBytes);
    const std::scoped_lock lock(mutex);
    const QByteArray key = QByteArray::fromStdString(dataUrl);
    if (const Read<QImage>* known = kept.object(key)) {
        return *known;
    }
    Read<QImage> image = decodedAfresh(dataUrl);
    kept.insert(key, new Read<QImage>(image), key.size() + (image ? image->sizeInBytes() : 0));
    return image;
}

bool isSeeThrough(const QImage& image) {
    return image.hasAlphaChannel() &&
           image.convertToFormat(QImage::Format_ARGB32) !=
               image.convertToFormat(QImage::Format_RGB32).convertToFormat(QImage::Format_ARGB32);
}
} // namespace

QImage pictureOf(const Unit& unit) {
    return unit.picture.empty() ? QImage() : decodedOnce(unit.picture).value_or(QImage());
}

Read<std::string> unitPictureFrom(const std::filesystem::path& file) {
    return picture_bytes::imageInFile(file, limits::pictureSide).map([](const QImage& image) {
        const auto encoded = isSeeThrough(image) ? picture_bytes::asPngUrl : picture_bytes::asJpegUrl;
        std::string dataUrl = encoded(image);
        for (QSize size = image.size(); dataUrl.size() > limits::pictureBytes;) {
            size = (size * 0.85).expandedTo({1, 1});
            dataUrl = encoded(image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        }
        return dataUrl;
    });
}

void checkPicturesOnReading() {
    setPictureCheck([](const std::string& dataUrl) { return decodedOnce(dataUrl).map([](const QImage&) {}); });
}

} // namespace sandtable
