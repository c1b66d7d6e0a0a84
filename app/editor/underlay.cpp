#include "editor/underlay.h"

#include "paint/picture_bytes.h"
#include "storage/save_folders.h"

namespace sandtable::underlay {

namespace {
constexpr int longestSide = 2400;
} // namespace

Read<Encoded> read(const QString& file) {
    return picture_bytes::imageInFile(pathOf(file), longestSide).map([](const QImage& image) {
        return Encoded{picture_bytes::asJpegUrl(image), image.size()};
    });
}

QImage decoded(const std::string& dataUrl) {
    return picture_bytes::imageIn(picture_bytes::ofDataUrl(dataUrl), longestSide).value_or(QImage());
}

} // namespace sandtable::underlay
