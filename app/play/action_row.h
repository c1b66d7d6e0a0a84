#pragma once

#include "model/scenario.h"
#include "rules/advice.h"

#include <QList>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// One bar of the odds.
struct ChanceRow {
    Q_GADGET
    QML_VALUE_TYPE(chanceRow)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString percent MEMBER percent CONSTANT)
    Q_PROPERTY(double share MEMBER share CONSTANT)
    Q_PROPERTY(bool welcome MEMBER welcome CONSTANT)

public:
    QString label;
    QString percent;
    /// Of the likeliest outcome's chance.
    double share = 0;
    bool welcome = false;

    bool operator==(const ChanceRow&) const = default;
};

/// Something that a unit might do, for a button or the odds card.
struct ActionRow {
    Q_GADGET
    QML_VALUE_TYPE(actionRow)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(QString refusal MEMBER refusal CONSTANT)
    Q_PROPERTY(QString rule MEMBER rule CONSTANT)
    Q_PROPERTY(QList<sandtable::ChanceRow> odds MEMBER odds CONSTANT)
    Q_PROPERTY(QString oddsText MEMBER oddsText CONSTANT)
    Q_PROPERTY(QString success MEMBER success CONSTANT)
    Q_PROPERTY(QString successMeans MEMBER successMeans CONSTANT)
    Q_PROPERTY(QString note MEMBER note CONSTANT)

public:
    QString label;
    QString title;
    QString detail;
    QString refusal;
    /// The clause that refuses it.
    QString rule;
    QList<ChanceRow> odds;
    /// The same on one line.
    QString oddsText;
    QString success;
    QString successMeans;
    /// What must not be missed, such as how to order it.
    QString note;

    bool operator==(const ActionRow&) const = default;
};

QList<ActionRow> actionRows(const Scenario& scenario, const std::vector<Action>& actions);

} // namespace sandtable
