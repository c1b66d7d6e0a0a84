#pragma once

#include "io/field.h"
#include "model/appearance.h"

#include <cstdint>
#include <string_view>

namespace sandtable::ai {

/// Whether `rules` is the id of a rule set that scenarios can be made for.
bool canGenerate(std::string_view rules);

/// Terrain, two armies and a mission, which depend on nothing but the arguments and read with no warnings.
/// Throws `std::invalid_argument` unless `canGenerate(rules)`.
Json generateScenario(std::string_view rules, std::uint64_t seed);
/// The same terrain and armies, in this climate if one is given.
Json generateScenario(std::string_view rules, std::uint64_t seed, std::optional<Climate> climate);

} // namespace sandtable::ai
