#pragma once

#include "rules/rules.h"

#include <QPainter>

namespace sandtable {

/// The plate beside a tray: its name, its roster circles, and any passenger or condition.
struct TrayTag {
    QString name;
    int strength = 0;
    int fullStrength = 0;
    QString note;

    friend bool operator==(const TrayTag&, const TrayTag&) = default;
};

TrayTag tagOf(const Rules& rules, const State& state, UnitId unit);
/// In a box that is too small for the whole tag, the name is left out. A `spent` unit's lettering is dim.
void paintTag(QPainter& painter, const QRectF& box, const TrayTag& tag, bool spent = false);
/// Each unit's tag, in pixels from its tray's centre, placed to cover as few trays and labels as it can.
std::vector<QRectF> placeTags(const Rules& rules, const State& state, double pixelsPerInch);

} // namespace sandtable
