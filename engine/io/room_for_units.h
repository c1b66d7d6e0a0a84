#pragma once

#include "io/json_text.h"

namespace sandtable {

/// Mends the starts that other trays, cells or ground have spoilt. A unit that cannot stand where it is goes to the
/// nearest place where it can, one with no room in its zone stands beside that, and one with no room on its stretch of
/// edge gets the whole edge. A scenario with any other problem is left alone. Gives how many it has changed.
int makeRoomForUnits(Json& scenario);

} // namespace sandtable
