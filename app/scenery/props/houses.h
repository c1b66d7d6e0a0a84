#pragma once

#include "scenery/props/masonry.h"
#include "scenery/props/prop.h"

namespace sandtable::models {

/// One of the ways in which the climate's people build.
Fabric fabricOf(PropKit& kit);

} // namespace sandtable::models
