#pragma once

#include "design/balance.h"

#include <QColor>
#include <QObject>
#include <QtQml/qqmlregistration.h>

/// What the games that test a draft have shown, in words and figures.
namespace sandtable {

/// How often one side won, or neither.
struct OutcomeShareRow {
    Q_GADGET
    QML_VALUE_TYPE(outcomeShareRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(double share MEMBER share CONSTANT)
    Q_PROPERTY(QString percent MEMBER percent CONSTANT)
    Q_PROPERTY(QString range MEMBER range CONSTANT)

public:
    QString name;
    QColor colour;
    double share = 0;
    QString percent;
    /// The confidence interval.
    QString range;

    bool operator==(const OutcomeShareRow&) const = default;
};

/// How one unit fares in an average game.
struct UnitTallyRow {
    Q_GADGET
    QML_VALUE_TYPE(unitTallyRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(QString lost MEMBER lost CONSTANT)
    Q_PROPERTY(QString kills MEMBER kills CONSTANT)

public:
    QString name;
    QColor colour;
    QString lost;
    QString kills;

    bool operator==(const UnitTallyRow&) const = default;
};

/// How many games were won in one way, or had one event fire.
struct FrequencyRow {
    Q_GADGET
    QML_VALUE_TYPE(frequencyRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(QString percent MEMBER percent CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)

public:
    QString name;
    QColor colour;
    QString percent;
    QString detail;

    bool operator==(const FrequencyRow&) const = default;
};

struct BalanceGameRow {
    Q_GADGET
    QML_VALUE_TYPE(balanceGameRow)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)

public:
    QString text;
    /// The winner's.
    QColor colour;

    bool operator==(const BalanceGameRow&) const = default;
};

/// A change that would make the draft fairer.
struct FixRow {
    Q_GADGET
    QML_VALUE_TYPE(fixRow)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)

public:
    QString label;
    QString detail;

    bool operator==(const FixRow&) const = default;
};

struct BalanceReport {
    Q_GADGET
    QML_VALUE_TYPE(balanceReport)
    Q_PROPERTY(QString verdict MEMBER verdict CONSTANT)
    Q_PROPERTY(QString sample MEMBER sample CONSTANT)
    Q_PROPERTY(QList<sandtable::OutcomeShareRow> shares MEMBER shares CONSTANT)
    Q_PROPERTY(QList<sandtable::FrequencyRow> outcomes MEMBER outcomes CONSTANT)
    Q_PROPERTY(QList<sandtable::FrequencyRow> events MEMBER events CONSTANT)
    Q_PROPERTY(QList<sandtable::UnitTallyRow> units MEMBER units CONSTANT)
    Q_PROPERTY(QList<sandtable::BalanceGameRow> games MEMBER games CONSTANT)

public:
    QString verdict;
    /// How many games there were, and how long they lasted.
    QString sample;
    QList<OutcomeShareRow> shares;
    QList<FrequencyRow> outcomes;
    QList<FrequencyRow> events;
    QList<UnitTallyRow> units;
    QList<BalanceGameRow> games;

    bool operator==(const BalanceReport&) const = default;
};

BalanceReport balanceReport(const Scenario& scenario, const ai::MatchResult& result);
FixRow fixRow(const Scenario& scenario, const design::Fix& fix);

} // namespace sandtable
