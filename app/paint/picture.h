#pragma once

#include "paint/ground_picture.h"
#include "paint/table_labels.h"

#include <QPainter>

namespace sandtable {

/// Any dusk and smoke, objectives, exits, the zones in play, and the zones and edges where units are still to be
/// placed, without their labels. `view` takes inches to pixels.
void paintScenarioMarks(QPainter& painter, const Situation& now, const QTransform& view);
/// A zone's border, in its side's colour.
void paintZoneBorder(QPainter& painter, const QPainterPath& border, const QColor& colour);

/// Every tray that the painter's device has room for.
void paintTrays(QPainter& painter, const Rules& rules, const State& state, const QTransform& view, bool modelled);
/// All that goes over the ground: the scenario's marks, any of a go among the `wishes`, the trays and the labels.
void paintPosition(QPainter& painter, const Rules& rules, const State& state, const QTransform& view, bool modelled,
                   const LabelWishes& wishes);

/// The whole of a sheet, with its marks and trays, and no scars.
QImage pictureOf(const Rules& rules, const State& state, const GroundSheet& sheet, models::Care care,
                 const StillWanted& wanted = {});

} // namespace sandtable
