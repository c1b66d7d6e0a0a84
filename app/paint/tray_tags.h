#pragma once

#include "rules/rules.h"

#include <QPainter>

namespace sandtable {

/// The plate beside a tray. Any part may be empty.
struct TrayTag {
    QString name;
    /// Shown as roster circles, unless `fullStrength` is zero.
    int strength = 0;
    int fullStrength = 0;
    /// Its passenger or condition, or what it has just done.
    QString note;
    /// What it has just lost, or the odds against it, on a plate of its own colour.
    QString figure;
    QColor figureColour;

    bool empty() const { return name.isEmpty() && fullStrength == 0 && note.isEmpty() && figure.isEmpty(); }
    friend bool operator==(const TrayTag&, const TrayTag&) = default;
};

/// With its name, strength and note.
TrayTag fullTagOf(const Rules& rules, const State& state, UnitId unit);
/// Only what the tray does not show for itself, which as a rule is nothing.
TrayTag quietTagOf(const Rules& rules, const State& state, UnitId unit, bool modelled);
/// The least that is worth showing where there is no room for more.
TrayTag briefest(const TrayTag& tag);

QSizeF sizeOf(const TrayTag& tag);
/// It is edged in its side's `colour`.
void paintTag(QPainter& painter, const QRectF& place, const TrayTag& tag, const QColor& colour);

} // namespace sandtable
