#pragma once

#include "rules/morschauser/fire.h"
#include "table/path.h"

/// Why an attack is made, in words and with the rules' own odds.
namespace sandtable::ai {

/// With `pins`, the shot was chosen for that.
std::string shotReason(const Situation& now, UnitId unit, UnitId target, const morschauser::Shot& shot, bool pins);
std::string overrunReason(const Situation& now, UnitId tank, UnitId target, const Move& run);
/// In words that follow "To". The two must stand as they will fight.
std::string meleeReason(const Situation& then, UnitId unit, UnitId target);

} // namespace sandtable::ai
