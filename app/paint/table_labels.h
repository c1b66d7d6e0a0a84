#pragma once

#include "paint/label_wishes.h"

namespace sandtable {

/// Some words on the table, in pixels from its corner.
struct TableLabel {
    enum class Kind : std::uint8_t {
        Tag,
        /// On a plate of its side's colour: an objective, an exit, a minefield, a commander's reach.
        Flag,
        PlaceName,
        /// The scenario's attribution.
        Credit
    };

    Kind kind = Kind::Flag;
    QRectF box;
    QString text;
    std::optional<Side> side;
    /// Its place among the scenario's objectives, if it names one.
    int objective = -1;
    UnitId unit = noUnit;
    TrayTag tag;
    /// From a tag to its tray.
    QLineF stem;
    /// Its place among the scenario's minefields, if it names one.
    int minefield = -1;

    friend bool operator==(const TableLabel&, const TableLabel&) = default;
};

using TableLabels = std::vector<TableLabel>;

/// No label lies over a tray or another label: one that finds no room is left out. Only a credit, which must be shown,
/// may have to. If only a part of the table is `shown`, they keep within that.
TableLabels placeLabels(const Situation& now, double pixelsPerInch, const LabelWishes& wishes,
                        const QRectF& shown = {});
/// Whether what a label that was placed earlier names has since been blown up or cleared.
bool isOutdated(const TableLabel& label, const Situation& now);
/// `view` takes inches to pixels, at the scale that they were placed for.
void paintLabels(QPainter& painter, const QTransform& view, const Scenario& scenario, const TableLabels& labels);

} // namespace sandtable
