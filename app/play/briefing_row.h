#pragma once

#include "play/side_row.h"

#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// A scenario, as it is put to the players.
struct BriefingRow {
    Q_GADGET
    QML_VALUE_TYPE(briefingRow)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString credit MEMBER credit CONSTANT)
    Q_PROPERTY(QList<sandtable::SideRow> sides MEMBER sides CONSTANT)
    Q_PROPERTY(QString victory MEMBER victory CONSTANT)
    Q_PROPERTY(QString plot MEMBER plot CONSTANT)
    Q_PROPERTY(QString optionsInPlay MEMBER optionsInPlay CONSTANT)
    Q_PROPERTY(QString houseRules MEMBER houseRules CONSTANT)
    Q_PROPERTY(QString houseChanges MEMBER houseChanges CONSTANT)

public:
    QString title;
    QString text;
    QString credit;
    QList<SideRow> sides;
    /// A line for each way to win or score.
    QString victory;
    QString plot;
    QString optionsInPlay;
    /// The name of those in force, if there are any, and the first few of their changes.
    QString houseRules;
    QString houseChanges;

    bool operator==(const BriefingRow&) const = default;
};

BriefingRow briefingRow(const Scenario& scenario);

} // namespace sandtable
