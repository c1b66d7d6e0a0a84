#pragma once

#include "campaign/campaign.h"
#include "io/problem.h"

/// What follows from the way that a campaign's battles are joined.
namespace sandtable::campaign {

inline constexpr double theatreSide = 100;

/// A loop is endless if no result of any battle in it leads out to an ending.
Problems endlessLoopsIn(const Campaign& campaign);
/// A battle that is never fought, or a side that can never win.
Problems oversightsIn(const Campaign& campaign);
/// For battles that have no place on the map: from west to east, in the order that they can be reached.
Path usualPlaces(const Campaign& campaign);

} // namespace sandtable::campaign
