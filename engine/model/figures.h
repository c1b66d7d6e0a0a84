#pragma once

#include "model/state.h"

namespace sandtable {

/// D8: who, if anyone, a die has picked out.
enum class Picked : std::uint8_t { Nobody, Leader, Specialist };
/// D2: takes one figure, the rank and file first unless another is picked.
void removeOne(UnitState& unit, Picked picked);
/// Gives the unit this strength, as the umpire or an event does.
void setFigures(UnitState& unit, int strength);

} // namespace sandtable
