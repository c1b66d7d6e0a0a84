#pragma once

#include "core/dice.h"
#include "core/geometry.h"
#include "core/ids.h"

#include <variant>

namespace sandtable {

enum class Verb : std::uint8_t { Move, Fire, Overrun, Melee, Embark, Disembark, Deploy, Exit, End, Resign };
template <>
inline constexpr auto idsOf<Verb> = std::to_array<std::string_view>(
    {"move", "fire", "overrun", "melee", "embark", "disembark", "deploy", "exit", "end", "resign"});

/// What a player tells a unit, or the game, to do.
struct Command {
    Verb verb = Verb::End;
    UnitId unit = noUnit;
    /// The enemy to attack, or the carrier to board.
    UnitId target = noUnit;
    /// A move's legs.
    Path path;
    /// Where to place the unit; for a move, where to head when there is no path.
    std::optional<Point> at;
    std::optional<double> facing;

    friend bool operator==(const Command&, const Command&) = default;
};

/// The one thing that the game is given.
using Input = std::variant<Command, Dice>;

/// What a decision or a roll is for.
enum class Purpose : std::uint8_t { Deploy, Orders, Melee, Initiative, Recover, Fire, Save, Army, Arrive, LastTurn };
template <>
inline constexpr auto idsOf<Purpose> = std::to_array<std::string_view>(
    {"deploy", "orders", "melee", "initiative", "recover", "fire", "save", "army", "arrive", "lastTurn"});

/// The one thing that the game waits for.
struct Pending {
    enum class Kind : std::uint8_t { Decision, Roll, Over };

    Kind kind = Kind::Decision;
    Side side = Side::Red;
    Purpose purpose = Purpose::Orders;
    int dice = 0;
    /// The unit that rolls, if one does.
    UnitId unit = noUnit;

    static Pending decision(Side side, Purpose purpose) { return {Kind::Decision, side, purpose}; }
    static Pending roll(Side side, Purpose purpose, int dice, UnitId unit = noUnit) {
        return {Kind::Roll, side, purpose, dice, unit};
    }

    bool isDecision(Purpose asked) const { return kind == Kind::Decision && purpose == asked; }
    friend bool operator==(const Pending&, const Pending&) = default;
};

template <> inline constexpr auto idsOf<Pending::Kind> = std::to_array<std::string_view>({"decision", "roll", "over"});

} // namespace sandtable
