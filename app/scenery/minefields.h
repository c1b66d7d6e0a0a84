#pragma once

#include "scenery/ground/sites.h"

namespace sandtable::models {

/// The two colours of a minefield's tape. The first is its side's, and is on its boards too.
std::array<Colour, 2> tapeOf(const KnownMines& mines);
/// Mines lie in staggered rows that are fixed to the table. This is the place of the nearest.
Vec mineNear(Vec at);
/// The mines, pickets, tape and boards of each field that the sites know of.
void buildMinefields(Canvas& canvas, const Sites& sites, const Box& box);

} // namespace sandtable::models
