#pragma once

#include "ai/generator/wishes.h"
#include "io/field.h"

#include <cstdint>
#include <string_view>

namespace sandtable::ai {

/// Whether `rules` is the id of a rule set that scenarios can be made for.
bool canGenerate(std::string_view rules);

/// Terrain, two armies and a mission, which depend on nothing but the arguments and read with no warnings. The armies
/// are only roughly matched: design/surprise.h balances them. Throws `std::invalid_argument` unless the wishes pass
/// `checkWishes`.
Json generateScenario(const generator::Wishes& wishes, std::uint64_t seed);
/// With no wish but the rule set.
Json generateScenario(std::string_view rules, std::uint64_t seed);
/// The same terrain and armies, in this climate if one is given.
Json generateScenario(std::string_view rules, std::uint64_t seed, std::optional<Climate> climate);

/// How many times stronger red's units should be, for a fair game, than they are generated. It is 1 unless the settled
/// wishes give both sides the same number.
double oddsStillToGive(const generator::Wishes& settled);

} // namespace sandtable::ai
