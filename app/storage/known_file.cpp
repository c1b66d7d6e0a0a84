#include "storage/known_file.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

namespace sandtable {

KnownFile KnownFile::asItIs(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        return {path, {}};
    }
    QCryptographicHash hash(QCryptographicHash::Sha1);
    if (QFile file(path); file.open(QIODevice::ReadOnly)) {
        hash.addData(&file);
    }
    return {path, hash.result().toHex()};
}

} // namespace sandtable
