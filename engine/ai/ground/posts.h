#pragma once

/// Its released name.
#include "ai/ground/standing_places.h"

namespace sandtable::ai {

/// Its released name.
using Posts = StandingPlaces;

} // namespace sandtable::ai
