#pragma once

#include "workshop/changes.h"

#include <QList>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// One way in which house rules differ from their rule set.
struct ChangeRow {
    Q_GADGET
    QML_VALUE_TYPE(changeRow)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString now MEMBER now CONSTANT)
    Q_PROPERTY(QString usually MEMBER usually CONSTANT)
    Q_PROPERTY(QString clause MEMBER clause CONSTANT)

public:
    QString key;
    QString label;
    QString now;
    /// With whose that is. Empty for what the rule set lacks.
    QString usually;
    QString clause;

    bool operator==(const ChangeRow&) const = default;
};

QList<ChangeRow> changeRows(const workshop::Changes& changes);

} // namespace sandtable
