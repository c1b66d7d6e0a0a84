#pragma once

#include "game/replay.h"

#include <QPainter>

namespace sandtable {

/// Each side's strength at the end of each turn, from the setting up on.
using Strengths = PerSide<std::vector<int>>;

/// With a viewer, as it believed them to be.
Strengths strengthsIn(const Replay& replay, std::optional<Side> viewer);
/// Red's points are squares and blue's round, as their trays are. `turnInHand`, if any, is picked out.
void paintChart(QPainter& painter, const QRectF& box, const Scenario& scenario, const Strengths& strengths,
                const QColor& lettering, int turnInHand = -1);

} // namespace sandtable
