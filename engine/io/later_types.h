#pragma once

#include "io/field.h"

namespace sandtable {

/// A rule table lists, as `addedLater`, the unit types that it did not always have. An older scenario may have a type
/// of its own by such an id, so one that is `like` another, or is written out whole, takes the table's out of the way.
/// Any entry at all makes a terrain type, so one of `terrainAddedLater` is the table's only if it is `like` itself.
void dropRedefinedTypes(Json& table, const Field& scenario);

} // namespace sandtable
