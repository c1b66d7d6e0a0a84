#pragma once

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// A file in one of the start screen's lists.
struct FileRow {
    Q_GADGET
    QML_VALUE_TYPE(fileRow)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(QUrl file MEMBER file CONSTANT)

public:
    QString title;
    QString detail;
    QUrl file;

    bool operator==(const FileRow&) const = default;
};

} // namespace sandtable
