#pragma once

#include "io/json_text.h"

#include <array>

/// The types that a scenario has beyond its rule set's, whether they are its own or its rule file's.
namespace sandtable {

inline constexpr std::array typeSections{"unitTypes", "weaponTypes", "terrainTypes"};

/// The merge patch that makes `wanted` of `base`.
Json changesFrom(const Json& base, const Json& wanted);
/// Empty unless `owner` has an object under that key.
Json objectAt(const Json& owner, const std::string& key);

/// A type of the scenario's changed `table` as a house rule that gives it in one step from the `standard` table: its
/// changes to itself, or to the standard type that it descends from, as `ancestors` has that.
Json inOneStep(const Json& scenario, const Json& table, const Json& standard, const Json& ancestors,
               const std::string& section, const std::string& id);

} // namespace sandtable
