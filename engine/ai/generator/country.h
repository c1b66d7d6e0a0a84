#pragma once

#include "core/ids.h"

namespace sandtable::ai::generator {

/// The kind of ground that a battle is fought over, whatever the climate and the mission.
enum class Country : std::uint8_t { Farmland, Valley, Forest, Pass, Town, Junction, Marsh, Coast, Plain, Fortified };

} // namespace sandtable::ai::generator

namespace sandtable {
template <>
inline constexpr auto idsOf<ai::generator::Country> = std::to_array<std::string_view>(
    {"farmland", "valley", "forest", "pass", "town", "junction", "marsh", "coast", "plain", "fortified"});
} // namespace sandtable
