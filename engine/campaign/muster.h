#pragma once

#include "campaign/standing.h"
#include "io/problem.h"

/// K1: putting the roster into a battle.
namespace sandtable::campaign {

/// The one that lies behind the side, as the armies come into the battle.
Edge ownEdgeOf(const Scenario& scenario, Side side);

/// The battle with each of the roster's units as it stands, and what K4 needs. It shares the written scenario's ground.
Read<std::shared_ptr<const Rules>> mustered(const Campaign& campaign, int battle, const std::vector<Standing>& army);
std::vector<Standing> freshArmy(const Campaign& campaign);

} // namespace sandtable::campaign
