#pragma once

#include <QColor>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

struct Scenario;
namespace ai {
struct Comparison;
}

/// A mean and its 95% interval, each as a share of the way along its plot.
struct IntervalRow {
    Q_GADGET
    QML_VALUE_TYPE(intervalRow)
    Q_PROPERTY(double value MEMBER value CONSTANT)
    Q_PROPERTY(double low MEMBER low CONSTANT)
    Q_PROPERTY(double high MEMBER high CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)

public:
    double value = 0;
    double low = 0;
    double high = 0;
    QString text;

    bool operator==(const IntervalRow&) const = default;
};

/// An `ai::Measure`.
struct MeasureRow {
    Q_GADGET
    QML_VALUE_TYPE(measureRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(sandtable::IntervalRow before MEMBER before CONSTANT)
    Q_PROPERTY(sandtable::IntervalRow after MEMBER after CONSTANT)
    Q_PROPERTY(sandtable::IntervalRow shift MEMBER shift CONSTANT)
    Q_PROPERTY(bool clear MEMBER clear CONSTANT)

public:
    QString name;
    QColor colour;
    IntervalRow before;
    IntervalRow after;
    /// No change is half way along.
    IntervalRow shift;
    bool clear = false;

    bool operator==(const MeasureRow&) const = default;
};

/// The games that fall in one band, as shares of the tallest bar.
struct SpreadBarRow {
    Q_GADGET
    QML_VALUE_TYPE(spreadBarRow)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(double before MEMBER before CONSTANT)
    Q_PROPERTY(double after MEMBER after CONSTANT)

public:
    QString label;
    double before = 0;
    double after = 0;

    bool operator==(const SpreadBarRow&) const = default;
};

struct UnitShiftRow {
    Q_GADGET
    QML_VALUE_TYPE(unitShiftRow)
    Q_PROPERTY(sandtable::MeasureRow survival MEMBER survival CONSTANT)
    Q_PROPERTY(sandtable::MeasureRow damage MEMBER damage CONSTANT)

public:
    MeasureRow survival;
    MeasureRow damage;

    bool operator==(const UnitShiftRow&) const = default;
};

struct ComparisonReport {
    Q_GADGET
    QML_VALUE_TYPE(comparisonReport)
    Q_PROPERTY(int games MEMBER games CONSTANT)
    Q_PROPERTY(QString finding MEMBER finding CONSTANT)
    Q_PROPERTY(QList<sandtable::MeasureRow> wins MEMBER wins CONSTANT)
    Q_PROPERTY(sandtable::MeasureRow turns MEMBER turns CONSTANT)
    Q_PROPERTY(QList<sandtable::SpreadBarRow> turnsSpread MEMBER turnsSpread CONSTANT)
    Q_PROPERTY(sandtable::MeasureRow bloodiness MEMBER bloodiness CONSTANT)
    Q_PROPERTY(sandtable::MeasureRow wipeOuts MEMBER wipeOuts CONSTANT)
    Q_PROPERTY(QList<sandtable::SpreadBarRow> bloodinessSpread MEMBER bloodinessSpread CONSTANT)

public:
    /// Under each set of rules.
    int games = 0;
    QString finding;
    QList<MeasureRow> wins;
    MeasureRow turns;
    QList<SpreadBarRow> turnsSpread;
    MeasureRow bloodiness;
    MeasureRow wipeOuts;
    QList<SpreadBarRow> bloodinessSpread;

    bool operator==(const ComparisonReport&) const = default;
};

ComparisonReport comparisonReport(const Scenario& scenario, const ai::Comparison& comparison);
QList<UnitShiftRow> unitShiftRows(const Scenario& scenario, const ai::Comparison& comparison);

} // namespace sandtable
