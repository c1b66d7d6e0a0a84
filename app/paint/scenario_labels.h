#pragma once

#include "model/situation.h"

#include <QFont>
#include <QRectF>

namespace sandtable {

/// A stretch of the table's edge by which a side leaves or has yet to arrive.
struct EdgeMark {
    EdgeStretch stretch;
    Side side = Side::Red;
    bool leaving = false;
    QString label;
    QRectF box;
};

/// Where the scenario's own words go, in pixels from the table's corner, clear of the trays and of each other.
struct ScenarioLabels {
    /// For its attribution; empty without one.
    QRectF credit;
    std::vector<EdgeMark> edges;
    std::vector<QRectF> objectives;

    std::vector<QRectF> boxes() const;
};

ScenarioLabels placeLabels(const Situation& now, double pixelsPerInch);
QString objectiveLabel(const Objective& objective);
QFont creditFont();

} // namespace sandtable
