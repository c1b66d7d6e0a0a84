#pragma once

#include "model/situation.h"

/// M1 and M4: losing and regaining roster points.
namespace sandtable::morschauser {

/// Crosses off circles. With the last the unit is destroyed, and any passenger bails out (M7).
void inflict(Play& play, UnitId unit, int hits, std::string_view rule);

/// A task for each of the side's units that rolls to recover.
std::vector<Task> recoveryTasks(const Situation& now, Side side);
void recoveryRolled(Play& play, UnitId unit, const Dice& dice);

} // namespace sandtable::morschauser
