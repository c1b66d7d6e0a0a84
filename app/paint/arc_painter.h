#pragma once

#include "model/situation.h"

#include <QPainter>

namespace sandtable {

/// T12: the arc that the unit would have from this tray, about as far out as it can fire. Nothing if fire is all round.
void paintArcOfFire(QPainter& painter, const Situation& now, const QTransform& view, UnitId unit, const Tray& tray);

} // namespace sandtable
