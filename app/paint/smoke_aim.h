#pragma once

#include "game/planner.h"

#include <QPainter>

namespace sandtable {

/// Shows where a plan would lay smoke. The painter's units are pixels, and `view` takes inches to them.
void paintSmokeAim(QPainter& painter, const QTransform& view, const Plan& plan);

} // namespace sandtable
