#pragma once

#include "core/ids.h"

#include <bitset>

namespace sandtable {

/// A clause that was once played differently. A rule table lists those that it has, and a save holds its table, so an
/// older game replays and goes on as it began. docs/rules.md has the earlier readings.
enum class Correction : std::uint8_t {
    WalkablePlace,
    WallRecovery,
    HullDown,
    WinnerMayPass,
    OverrunRoom,
    Wire,
    Wagons,
    ChargeShift,
    ColumnReacts,
    JoinedMelee,
    TrappedStays,
    NoAdvance,
    AlwaysArmed,
    LateArrivals,
    PlayOut,
    LastObjectives,
    KeptArrival,
    KeyOrder,
    BreachAfterShot
};
template <>
inline constexpr auto idsOf<Correction> = std::to_array<std::string_view>(
    {"walkablePlace", "wallRecovery", "hullDown", "winnerMayPass", "overrunRoom", "wire", "wagons", "chargeShift",
     "columnReacts", "joinedMelee", "trappedStays", "noAdvance", "alwaysArmed", "lateArrivals", "playOut",
     "lastObjectives", "keptArrival", "keyOrder", "breachAfterShot"});

/// By the value of each `Correction`.
using Corrections = std::bitset<idsOf<Correction>.size()>;

} // namespace sandtable
