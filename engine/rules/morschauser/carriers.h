#pragma once

#include "model/situation.h"

/// M7 and M8: mounting and dismounting, limbering and unlimbering.
namespace sandtable::morschauser {

Verdict embark(Play& play, UnitId unit, UnitId carrier);
/// Whether the passenger may get down at all in this go.
Verdict checkMayDisembark(const Situation& now, UnitId unit);
Verdict disembark(Play& play, UnitId unit, Point at, std::optional<double> facing);

} // namespace sandtable::morschauser
