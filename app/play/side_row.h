#pragma once

#include "model/scenario.h"

#include <QColor>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// One side, as its scenario describes it.
struct SideRow {
    Q_GADGET
    QML_VALUE_TYPE(sideRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(QString briefing MEMBER briefing CONSTANT)

public:
    QString name;
    QColor colour;
    QString briefing;

    bool operator==(const SideRow&) const = default;
};

SideRow sideRow(const Scenario& scenario, Side side);
/// Red, then blue.
QList<SideRow> sideRows(const Scenario& scenario);

} // namespace sandtable
