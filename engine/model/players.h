#pragma once

#include "core/ids.h"

#include <optional>
#include <string>

namespace sandtable {

/// The computer players: four opponents, and four yardsticks to measure them by.
enum class PlayerKind : std::uint8_t { Easy, Normal, Hard, Random, Rush, Hold, Expert, Planless };
template <>
inline constexpr auto idsOf<PlayerKind> =
    std::to_array<std::string_view>({"easy", "normal", "hard", "random", "rush", "hold", "expert", "planless"});

/// An opponent, which has plans and a temperament.
constexpr bool isLevel(PlayerKind kind) { return kind <= PlayerKind::Hard || kind == PlayerKind::Expert; }

enum class Temperament : std::uint8_t { Steady, Bold, Cautious, Wily };
template <>
inline constexpr auto idsOf<Temperament> = std::to_array<std::string_view>({"steady", "bold", "cautious", "wily"});

/// Who plays each side: a computer player or, with none, a person.
using Seats = PerSide<std::optional<PlayerKind>>;
/// With none, the game's seed picks one in secret.
using Temperaments = PerSide<std::optional<Temperament>>;

struct ComputerPlayer {
    PlayerKind kind = PlayerKind::Normal;
    std::optional<Temperament> temperament;

    /// "hard", or "hard:bold".
    std::string id() const;
    friend bool operator==(const ComputerPlayer&, const ComputerPlayer&) = default;
};

/// Nothing for an id that is not one.
std::optional<ComputerPlayer> computerPlayerFrom(std::string_view id);
/// What such an id may be, for a message.
std::string computerPlayersInWords();

} // namespace sandtable
