#pragma once

#include "rules/rules.h"

#include <QPainter>

namespace sandtable {

/// The plate beside a tray: its name, its roster circles, and any passenger or condition.
struct Tag {
    QString name;
    int strength = 0;
    int fullStrength = 0;
    QString note;

    friend bool operator==(const Tag&, const Tag&) = default;
};

/// It has a tray on the table, or a marker where it was last seen.
bool isDrawn(const Situation& now, UnitId id);
Tag tagOf(const Rules& rules, const State& state, UnitId unit);
/// In a box that is too small for the whole tag, the name is left out.
void paintTag(QPainter& painter, const QRectF& box, const Tag& tag);
/// Each unit's tag, in pixels from its tray's centre, placed to cover as few trays and labels as it can.
std::vector<QRectF> placeTags(const Rules& rules, const State& state, double pixelsPerInch);

/// A stretch of the table's edge by which a side leaves or has yet to arrive.
struct EdgeMark {
    EdgeStretch stretch;
    Side side = Side::Red;
    bool leaving = false;
    QString label;

    /// In pixels from the table's corner.
    QRectF labelBox(double pixelsPerInch) const;
};

std::vector<EdgeMark> edgeMarks(const Situation& now);
/// An objective's label, in pixels from the table's corner: on its circle, clear of the trays and other labels.
QRectF objectiveLabelBox(const Situation& now, const Objective& objective, double pixelsPerInch);
QString objectiveLabel(const Objective& objective);

} // namespace sandtable
