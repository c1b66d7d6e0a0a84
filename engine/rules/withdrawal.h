#pragma once

#include "model/situation.h"

/// K4: getting away, a unit at a time or all together. It is only for a side that has an edge to withdraw by.
namespace sandtable {

/// Those that give up the field this near an enemy lose a point.
inline constexpr double partingGap = 6;

bool touchesOwnEdge(const Situation& now, UnitId unit);
Verdict withdraw(Play& play, UnitId unit);
/// What its player should know first.
std::string priceOfWithdrawing(const Situation& now, UnitId unit);
/// The side's units that would lose a point if it gave up the field now.
std::vector<UnitId> unitsTooCloseToLeave(const Situation& now, Side side);
void giveUpTheField(Play& play, Side side);

} // namespace sandtable
