#pragma once

#include "paint/name_text.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// For a sentence that is put together in QML.
class Names : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static QString brief(const QString& name) { return briefName(name.toStdString()); }
    Q_INVOKABLE static bool haveItalics(const QString& text) { return hasItalics(text); }
};

} // namespace sandtable
