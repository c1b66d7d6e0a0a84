#pragma once

#include "paint/name_text.h"
#include "storage/settings.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// People's and things' names, for QML.
class Names : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static QString brief(const QString& name) { return briefName(name.toStdString()); }
    Q_INVOKABLE static bool haveItalics(const QString& text) { return hasItalics(text); }
    /// What the person who plays that side at a shared screen is called.
    Q_INVOKABLE static QString ofPlayer(int side) { return (side == 0 ? settings::redName : settings::blueName).get(); }
    Q_INVOKABLE static void namePlayer(int side, const QString& name) {
        (side == 0 ? settings::redName : settings::blueName).set(name);
    }
};

} // namespace sandtable
