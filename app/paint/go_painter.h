#pragma once

#include "game/go_marks.h"

#include <QPainter>

namespace sandtable {

/// Where each unit came from, who fought, and what fell where. It goes under the trays. `view` takes inches to pixels.
void paintGoMarks(QPainter& painter, const Situation& now, const QTransform& view, const GoMarks& marks);
/// Who fired at whom. It goes over the trays, which would hide the whole of a short shot.
void paintGoFire(QPainter& painter, const Situation& now, const QTransform& view, const GoMarks& marks);

} // namespace sandtable
