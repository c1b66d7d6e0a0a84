#pragma once

#include <QString>

namespace sandtable {

/// A file, and what it held when it was last read or written here. Its time would not do: a copy or a synced folder
/// changes that alone, and two writes may share one.
struct KnownFile {
    QString path;
    /// Empty if there was no file.
    QByteArray digest;

    static KnownFile asItIs(const QString& path);
};

} // namespace sandtable
