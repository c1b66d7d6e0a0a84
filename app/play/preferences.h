#pragma once

#include <QObject>
#include <QRect>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// What is remembered from one day to the next, apart from how games are played.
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

    /// The files that were last opened or saved and are still there, each with its `title`, `detail` and `file`.
    Q_INVOKABLE static QVariantList recentFiles();

signals:
    void lengthsChanged();
};

} // namespace sandtable
