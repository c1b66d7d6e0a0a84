#pragma once

#include "rules/rules.h"

#include <QPainter>

namespace sandtable {

/// Objectives, exits, and the zones and edges where units are still to be placed. `view` takes inches to pixels.
void paintScenarioMarks(QPainter& painter, const Situation& now, const QTransform& view);

/// Every tray, with its tag if there is room.
void paintArmies(QPainter& painter, const Rules& rules, const State& state, const QTransform& view);

/// The whole table with its trays, as large as fits in `box`.
void paintPicture(QPainter& painter, const Rules& rules, const State& state, const QRectF& box);

/// Takes inches to pixels, so that the table and its rim fill the box.
QTransform viewFitting(const Table& table, const QRectF& box);

} // namespace sandtable
