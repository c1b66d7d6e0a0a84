#pragma once

#include "io/field.h"

namespace sandtable::bench {

/// A scenario that is the same for both sides when the table is turned half round. The terrain, the army and the
/// objectives come from the seed; with `unitsASide` at zero, so does the army's size.
Json mirroredTable(std::string_view rules, std::uint64_t seed, int unitsASide = 0);

} // namespace sandtable::bench
