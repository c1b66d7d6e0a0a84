#pragma once

#include "core/geometry.h"

#include <QImage>

namespace sandtable::models {

/// From the middle of its picture to a side, in the cloud's radii. The rest is for its shadow.
inline constexpr double cottonWoolReach = 1.15;

/// One of a few round clouds, picked by its place, and at least so many dots across unless that is very many. They
/// are kept, and any thread may ask.
QImage cottonWool(Point at, double dotsAcross);

} // namespace sandtable::models
