#pragma once

#include "ai/foresight/debrief.h"

#include <QPainter>

namespace sandtable {

/// Red's chance is the height of its colour, and Blue's the rest. The `moments` are numbered, and any `inputsOnShow`
/// marked.
void paintChances(QPainter& painter, const QRectF& box, const Scenario& scenario,
                  const std::vector<ai::ChancePoint>& chances, const std::vector<ai::KeyMoment>& moments,
                  const QColor& lettering, std::optional<std::size_t> inputsOnShow = std::nullopt);

/// The last point that the game had reached by then. There must be one.
const ai::ChancePoint& chanceBy(const std::vector<ai::ChancePoint>& chances, std::size_t inputs);

} // namespace sandtable
