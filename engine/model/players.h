#pragma once

#include "core/ids.h"

#include <optional>

namespace sandtable {

/// The computer players: three opponents, and three yardsticks to measure them by.
enum class PlayerKind : std::uint8_t { Easy, Normal, Hard, Random, Rush, Hold };
template <>
inline constexpr auto idsOf<PlayerKind> =
    std::to_array<std::string_view>({"easy", "normal", "hard", "random", "rush", "hold"});

/// Who plays each side: a computer player or, with none, a person.
using Seats = PerSide<std::optional<PlayerKind>>;

} // namespace sandtable
