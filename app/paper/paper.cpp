#include "paper/paper.h"

#include <QBuffer>

namespace sandtable {

QByteArray jpegOf(const QImage& image) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    image.save(&bytes, "jpeg", 84);
    return bytes.data();
}

} // namespace sandtable
