#pragma once

#include "storage/file_row.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// The settings that the screens show: the unit of length, and the recent files.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the window")
    Q_PROPERTY(bool centimetres READ centimetres WRITE setCentimetres NOTIFY lengthsChanged)

public:
    Preferences();

    static bool centimetres();
    void setCentimetres(bool on);
    static void noteRecent(const QString& file);

    /// The files that were last opened or saved and are still there.
    Q_INVOKABLE static QList<sandtable::FileRow> recentFiles();

signals:
    void lengthsChanged();
};

} // namespace sandtable
