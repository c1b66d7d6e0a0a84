#pragma once

#include "design/pieces.h"

/// Taking a side's army out of a drawing, and putting one in.
namespace sandtable::design {

/// As an army file. It is called `otherwise` unless the side has a name of its own.
Json armyOf(const Draft& draft, Side side, const std::string& otherwise);
/// The scenario with an army that `readArmy` has passed in place of the side's own, whose starts it takes over. Refuses
/// one that is for another family of rules.
Read<Json> withArmy(const Draft& draft, Side side, const Json& army, Remarks& remarks);

} // namespace sandtable::design
