#pragma once

#include "ai/generator/country.h"
#include "ai/generator/mission.h"
#include "core/refusal.h"
#include "model/appearance.h"

#include <optional>

/// What may be asked of a made-up scenario.
namespace sandtable::ai::generator {

/// In inches.
struct TableSize {
    int width = 0;
    int height = 0;

    friend bool operator==(const TableSize&, const TableSize&) = default;
};

inline constexpr int shortestTableSide = 24;
inline constexpr int longestTableSide = 144;
/// One side of the table is at most this many times the other.
inline constexpr int narrowestTable = 3;
inline constexpr int fewestUnitsASide = 4;
inline constexpr int mostUnitsASide = 40;

/// What is left empty is any, or for a size the usual.
struct Wishes {
    std::string rules;
    std::optional<Mission> mission;
    std::optional<Country> country;
    std::optional<Climate> climate;
    std::optional<TableSize> table;
    /// A side, counting commanders, transport and reinforcements.
    std::optional<int> units;

    friend bool operator==(const Wishes&, const Wishes&) = default;
};

/// Says which limit they are past, if any.
Verdict checkWishes(const Wishes& wishes);
/// With the rule set, the mission, the country and the climate all chosen. Whichever of the last three the seed
/// chooses, the next seed chooses otherwise. The wishes must pass the check.
Wishes settle(Wishes wishes, std::uint64_t seed);
/// The first seed from `seed` on that settles each open choice otherwise than in `last`.
std::uint64_t seedUnlike(const Wishes& last, const Wishes& wishes, std::uint64_t seed);

std::string nameOfMission(Mission mission);
std::string nameOfCountry(Country country);

} // namespace sandtable::ai::generator
