#pragma once

#include "model/situation.h"

namespace sandtable::ai {

/// T12: the way to turn, for a unit whose arc of fire is all that keeps it from shooting. It is toward the nearest
/// enemy that it could then shoot at.
std::optional<double> facingForAShot(const Situation& now, UnitId unit);

} // namespace sandtable::ai
