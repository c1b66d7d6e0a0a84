#pragma once

#include "core/ids.h"

#include <array>
#include <cstdint>

/// A scenario is drawn up with red attacking from the south, and may be turned when it is written out.
namespace sandtable::ai::generator {

enum class Mission : std::uint8_t {
    Meeting,
    Crossing,
    Hill,
    Defence,
    Raid,
    Retreat,
    Breakthrough,
    Convoy,
    Demolition,
    Seizure,
    NightRaid,
    Relief,
    Breach,
    SecretOrders
};
inline constexpr int missionCount = 14;

template <class Value> struct PerMission {
    std::array<Value, missionCount> values;

    const Value& operator[](Mission mission) const { return values.at(static_cast<std::size_t>(mission)); }
};

/// Both sides march on from their own edges, and neither holds anything.
inline bool isEncounter(Mission mission) { return mission == Mission::Meeting || mission == Mission::SecretOrders; }

/// A river runs from side to side, with two ways over it.
inline bool isAtARiver(Mission mission) {
    return mission == Mission::Crossing || mission == Mission::Demolition || mission == Mission::Seizure;
}

inline bool isAlongTheTable(Mission mission) {
    return mission == Mission::Retreat || mission == Mission::Breakthrough || mission == Mission::Convoy;
}

} // namespace sandtable::ai::generator

namespace sandtable {
template <>
inline constexpr auto idsOf<ai::generator::Mission> = std::to_array<std::string_view>(
    {"meeting", "crossing", "hill", "defence", "raid", "retreat", "breakthrough", "convoy", "demolition", "seizure",
     "night-raid", "relief", "breach", "secret-orders"});
} // namespace sandtable
