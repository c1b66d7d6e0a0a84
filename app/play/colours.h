#pragma once

#include "paint/style.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// For lettering in or on a side's colour, which may be any colour at all.
class Colours : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static QColor letteringOn(const QColor& plate) { return style::letteringOn(plate); }
    /// On one of the window's panels.
    Q_INVOKABLE static QColor legible(const QColor& colour) { return style::legibleOnPanel(colour); }
};

} // namespace sandtable
