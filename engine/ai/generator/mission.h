#pragma once

#include <array>
#include <cstdint>

/// A scenario is drawn up with red attacking from the south, and may be turned when it is written out.
namespace sandtable::ai::generator {

enum class Mission : std::uint8_t { Meeting, Crossing, Hill, Defence, Raid, Retreat };
inline constexpr int missionCount = 6;

template <class Value> struct PerMission {
    std::array<Value, missionCount> values;

    const Value& operator[](Mission mission) const { return values.at(static_cast<std::size_t>(mission)); }
};

} // namespace sandtable::ai::generator
