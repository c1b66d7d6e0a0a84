#include "workshop/comparison_report.h"

#include "ai/comparison.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

namespace sandtable {

namespace {
/// How a measure is plotted and written.
struct Axis {
    double most = 1;
    /// The largest shift that there is room for, either way.
    double widestShift = 1;
    bool isShare = true;

    QString text(double value) const { return isShare ? toQt(percent(value)) : QString::number(value, 'f', 1); }
    QString signedText(double shift) const {
        const QString size = QString::number(std::abs(isShare ? 100 * shift : shift), 'f', isShare ? 0 : 1);
        return size.toDouble() == 0 ? size : (shift > 0 ? "+" : "−") + size;
    }
};

IntervalRow intervalRow(const ai::Estimate& estimate, double least, double most, const QString& text) {
    const auto along = [&](double value) { return std::clamp((value - least) / (most - least), 0.0, 1.0); };
    return {along(estimate.value), along(estimate.low), along(estimate.high), text};
}

MeasureRow measureRow(const QString& name, const QColor& colour, const ai::Measure& measure, const Axis& axis) {
    const ai::Estimate& shift = measure.shift;
    return {.name = name,
            .colour = colour,
            .before = intervalRow(measure.before, 0, axis.most, axis.text(measure.before.value)),
            .after = intervalRow(measure.after, 0, axis.most, axis.text(measure.after.value)),
            .shift = intervalRow(
                shift, -axis.widestShift, axis.widestShift,
                QObject::tr("%1 (%2 to %3)")
                    .arg(axis.signedText(shift.value), axis.signedText(shift.low), axis.signedText(shift.high))),
            .clear = measure.clear};
}

QList<SpreadBarRow> spreadRows(const ai::Histogram& spread, bool ofShares) {
    double tallest = 1;
    for (std::size_t i = 0; i < spread.before.size(); ++i) {
        tallest = std::max<double>({tallest, 1.0 * spread.before[i], 1.0 * spread.after[i]});
    }
    QList<SpreadBarRow> bars;
    for (std::size_t i = 0; i < spread.before.size(); ++i) {
        const double from = spread.first + static_cast<double>(i) * spread.step;
        bars << SpreadBarRow{QString::number(std::lround(ofShares ? 100 * from : from)), spread.before[i] / tallest,
                             spread.after[i] / tallest};
    }
    return bars;
}

QColor colourOnPanel(const Scenario& scenario, Side side) {
    return style::legibleOnPanel(style::colourOf(scenario, side));
}
} // namespace

ComparisonReport comparisonReport(const Scenario& scenario, const ai::Comparison& comparison) {
    const QColor plain(0xf0, 0xc2, 0x5a);
    const auto wins = [&](Side side) {
        return measureRow(toQt(scenario.sides[side].name), colourOnPanel(scenario, side), comparison.wins[side], {});
    };
    return {.games = comparison.games,
            .finding = toQt(ai::findingOf(scenario, comparison)),
            .wins = {wins(Side::Red), measureRow(QObject::tr("Drawn"), plain, comparison.draws, {}), wins(Side::Blue)},
            .turns = measureRow(QObject::tr("Turns"), plain, comparison.turns,
                                {.most = 1.0 * scenario.latestTurn(), .isShare = false}),
            .turnsSpread = spreadRows(comparison.turnsSpread, false),
            .bloodiness = measureRow(QObject::tr("Strength lost"), plain, comparison.bloodiness, {}),
            .wipeOuts = measureRow(QObject::tr("Wipe-outs"), plain, comparison.wipeOuts, {}),
            .bloodinessSpread = spreadRows(comparison.bloodinessSpread, true)};
}

QList<UnitShiftRow> unitShiftRows(const Scenario& scenario, const ai::Comparison& comparison) {
    Axis survival{.widestShift = 0.1};
    Axis damage{.widestShift = 0.5, .isShare = false};
    for (const ai::Comparison::UnitMeasures& unit : comparison.units) {
        survival.widestShift = std::max({survival.widestShift, -unit.survival.shift.low, unit.survival.shift.high});
        damage.widestShift = std::max({damage.widestShift, -unit.damage.shift.low, unit.damage.shift.high});
    }
    QList<UnitShiftRow> rows;
    for (std::size_t i = 0; i < comparison.units.size(); ++i) {
        const QString name = toQt(scenario.units[i].name);
        const QColor colour = colourOnPanel(scenario, scenario.units[i].side);
        rows << UnitShiftRow{measureRow(name, colour, comparison.units[i].survival, survival),
                             measureRow(name, colour, comparison.units[i].damage, damage)};
    }
    return rows;
}

} // namespace sandtable
