#pragma once

#include "core/dice.h"
#include "core/geometry.h"
#include "core/ids.h"

#include <variant>

namespace sandtable {

enum class Verb : std::uint8_t {
    Move,
    Fire,
    Overrun,
    Melee,
    Embark,
    Disembark,
    Deploy,
    Exit,
    End,
    Resign,
    Order,
    Charge,
    Countercharge,
    Occupy,
    Pass,
    Umpire,
    GoFirst,
    GiveGround,
    Demolish,
    Clear,
    Smoke,
    Withdraw
};
template <>
inline constexpr auto idsOf<Verb> = std::to_array<std::string_view>(
    {"move",    "fire",       "overrun",  "melee",  "embark",        "disembark", "deploy", "exit",
     "end",     "resign",     "order",    "charge", "countercharge", "occupy",    "pass",   "umpire",
     "goFirst", "giveGround", "demolish", "clear",  "smoke",         "withdraw"});

/// D3.
enum class Order : std::uint8_t { None, Move, Shoot, Rally, Charge, Hold };
template <>
inline constexpr auto idsOf<Order> =
    std::to_array<std::string_view>({"none", "move", "shoot", "rally", "charge", "hold"});

/// D6: a change made at the start or end of a move.
enum class Drill : std::uint8_t { Limber, Unlimber, Mount, Dismount, Line, Column };
template <>
inline constexpr auto idsOf<Drill> =
    std::to_array<std::string_view>({"limber", "unlimber", "mount", "dismount", "line", "column"});

/// What a player tells a unit, or the game, to do.
struct Command {
    Verb verb = Verb::End;
    UnitId unit = noUnit;
    /// The enemy to attack, or the carrier to board.
    UnitId target = noUnit;
    /// A move's legs.
    Path path;
    /// Where to place the unit; for a move, where to head when there is no path; where to lay smoke.
    std::optional<Point> at;
    std::optional<double> facing;
    /// The group that an order is for.
    std::vector<UnitId> units;
    Order order = Order::None;
    std::vector<Drill> before;
    std::vector<Drill> after;
    /// V4: what the umpire makes it.
    std::optional<int> strength;

    friend bool operator==(const Command&, const Command&) = default;
};

/// D3: a card, by its colour.
struct Card {
    Side side = Side::Red;

    friend bool operator==(Card, Card) = default;
};

/// The one thing that the game is given.
using Input = std::variant<Command, Dice, Card>;

/// What a decision or a roll is for.
enum class Purpose : std::uint8_t {
    Deploy,
    Orders,
    Melee,
    Initiative,
    Recover,
    Fire,
    Save,
    Army,
    Arrive,
    LastTurn,
    Card,
    Action,
    Reaction,
    FollowUp,
    Order,
    Leader,
    Sight,
    Event,
    ChanceCard,
    Mines,
    Barrage,
    Demolition
};
template <>
inline constexpr auto idsOf<Purpose> = std::to_array<std::string_view>(
    {"deploy", "orders",   "melee",      "initiative", "recover",  "fire",      "save",  "army",
     "arrive", "lastTurn", "card",       "action",     "reaction", "followUp",  "order", "leader",
     "sight",  "event",    "chanceCard", "mines",      "barrage",  "demolition"});

/// The one thing that the game waits for.
struct Pending {
    enum class Kind : std::uint8_t { Decision, Roll, Over, Card };

    Kind kind = Kind::Decision;
    Side side = Side::Red;
    Purpose purpose = Purpose::Orders;
    int dice = 0;
    /// The unit that rolls or acts, if one does.
    UnitId unit = noUnit;

    static Pending decision(Side side, Purpose purpose, UnitId unit = noUnit) {
        return {Kind::Decision, side, purpose, 0, unit};
    }
    static Pending roll(Side side, Purpose purpose, int dice, UnitId unit = noUnit) {
        return {Kind::Roll, side, purpose, dice, unit};
    }

    bool isChance() const { return kind == Kind::Roll || kind == Kind::Card; }
    bool isDecision(Purpose asked) const { return kind == Kind::Decision && purpose == asked; }
    friend bool operator==(const Pending&, const Pending&) = default;
};

template <>
inline constexpr auto idsOf<Pending::Kind> = std::to_array<std::string_view>({"decision", "roll", "over", "card"});

} // namespace sandtable
