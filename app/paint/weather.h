#pragma once

#include "model/situation.h"

#include <QPainter>

/// What hangs in the air. It goes over the ground and under the trays, and `view` takes inches to pixels.
namespace sandtable {

/// E1: the table is darker the more an event has cut the spotting distance.
void paintDusk(QPainter& painter, const Situation& now, const QTransform& view);
/// E6: each cloud, within its exact circle.
void paintSmokeScreens(QPainter& painter, const Situation& now, const QTransform& view);

} // namespace sandtable
