#pragma once

#include "core/tray.h"
#include "model/input.h"

namespace sandtable {

enum class Happening : std::uint8_t {
    ArmyRolled,
    Deployed,
    TurnBegan,
    InitiativeRolled,
    GoBegan,
    RecoveryRolled,
    ArrivalRolled,
    Arrived,
    Moved,
    Stopped,
    Mounted,
    Dismounted,
    Fired,
    SavesRolled,
    Lost,
    Destroyed,
    BailedOut,
    Overran,
    MeleeBegan,
    MeleeRolled,
    BackedOff,
    Trapped,
    Exited,
    ObjectiveTaken,
    Scored,
    LastTurnRolled,
    GameOver,
    CardTurned,
    Ordered,
    OrderRolled,
    Drilled,
    Charged,
    Countercharged,
    Breached,
    LeaderRolled,
    Halted,
    Retreated,
    FiguresPaired,
    Occupied,
    Rallied,
    Spotted,
    RanInto,
    Umpired,
    Passed,
    FoundNoRoom,
    LeftOut,
    LossesCounted,
    SightRolled,
    GoChosen,
    GaveGround,
    Pinned,
    Repulsed,
    // Part E. For the first three, `plotEvent` says which event.
    EventRolled,
    EventFired,
    ChainCut,
    /// `count` is its place in the deck.
    ChanceCardTurned,
    Message,
    Called,
    Released,
    /// `count` is for how many turns, or zero.
    Frozen,
    Gained,
    /// `length` is the new distance.
    SpottingChanged,
    /// `length` is its radius.
    BarrageFell,
    Shelled,
    MinesStruck,
    MinesCleared,
    DemolitionRolled,
    BridgeBlown,
    WentToTheBank,
    SmokeLaid,
    /// K4: a side has given up the field.
    GaveUp
};
template <>
inline constexpr auto idsOf<Happening> = std::to_array<std::string_view>({"armyRolled",
                                                                          "deployed",
                                                                          "turnBegan",
                                                                          "initiativeRolled",
                                                                          "goBegan",
                                                                          "recoveryRolled",
                                                                          "arrivalRolled",
                                                                          "arrived",
                                                                          "moved",
                                                                          "stopped",
                                                                          "mounted",
                                                                          "dismounted",
                                                                          "fired",
                                                                          "savesRolled",
                                                                          "lost",
                                                                          "destroyed",
                                                                          "bailedOut",
                                                                          "overran",
                                                                          "meleeBegan",
                                                                          "meleeRolled",
                                                                          "backedOff",
                                                                          "trapped",
                                                                          "exited",
                                                                          "objectiveTaken",
                                                                          "scored",
                                                                          "lastTurnRolled",
                                                                          "gameOver",
                                                                          "cardTurned",
                                                                          "ordered",
                                                                          "orderRolled",
                                                                          "drilled",
                                                                          "charged",
                                                                          "countercharged",
                                                                          "breached",
                                                                          "leaderRolled",
                                                                          "halted",
                                                                          "retreated",
                                                                          "figuresPaired",
                                                                          "occupied",
                                                                          "rallied",
                                                                          "spotted",
                                                                          "ranInto",
                                                                          "umpired",
                                                                          "passed",
                                                                          "foundNoRoom",
                                                                          "leftOut",
                                                                          "lossesCounted",
                                                                          "sightRolled",
                                                                          "goChosen",
                                                                          "gaveGround",
                                                                          "pinned",
                                                                          "repulsed",
                                                                          "eventRolled",
                                                                          "eventFired",
                                                                          "chainCut",
                                                                          "chanceCardTurned",
                                                                          "message",
                                                                          "called",
                                                                          "released",
                                                                          "frozen",
                                                                          "gained",
                                                                          "spottingChanged",
                                                                          "barrageFell",
                                                                          "shelled",
                                                                          "minesStruck",
                                                                          "minesCleared",
                                                                          "demolitionRolled",
                                                                          "bridgeBlown",
                                                                          "wentToTheBank",
                                                                          "smokeLaid",
                                                                          "gaveUp"});

/// D13: one pair of figures in a melee.
struct Duel {
    Dice ours;
    Dice theirs;
    /// 1 if ours won, -1 if theirs did.
    int lead = 0;
    /// The chances that it had of being lost, tied and won.
    std::array<double, 3> odds{};
};

/// How a unit stood on the table, just after something befell it.
struct Plight {
    Tray tray;
    int strength = 0;
};

/// A fact about the game. `narrate` makes the sentence.
struct Event {
    Happening what = Happening::TurnBegan;
    /// The clause; always a literal.
    std::string_view rule;
    std::optional<Side> side;
    UnitId unit = noUnit;
    UnitId target = noUnit;
    /// Hits, losses, points or the turn's number.
    int count = 0;
    double length = 0;
    /// The path moved or the line fired along.
    Path path;
    Dice dice;
    /// The faces that counted.
    Faces successes;
    /// The weapon, terrain, objective or exit, by name; for the game's end, its `Ending` id.
    std::string subject;
    bool inCover = false;
    bool byRoad = false;
    std::vector<Duel> duels;
    /// The unit's dice in them count double.
    bool doubled = false;
    /// Why a computer player gave the command that led to it.
    std::string reason;

    // T11: how much of it each side knows. `seenBy` reads these.
    PerSide<bool> toldTo{true, true};
    bool unitUnseen = false;
    bool targetUnseen = false;
    /// The part of a move that the enemy saw, if that was not all of it.
    Path glimpse;
    /// It is one side's news or belief, and no part of what really happened.
    bool supposed = false;

    /// Of a shot's target, or of a unit whose strength has changed, if it is on the table and in sight.
    std::optional<Plight> plight;
    /// Where its unit stood, if that was on the table and in sight. An event that takes it elsewhere has none.
    std::optional<Point> at;

    /// M23: the shot's one die, with this added, is its hits before any halving for cover.
    std::optional<int> modifier;
    /// M22: the shot is at an attacker that is closing.
    bool defensive = false;
    /// M29: the overrun is settled by dice, or the shot is those dice.
    bool byDice = false;

    /// E1: the scenario's event that it is, or comes from.
    std::optional<int> plotEvent;
    /// The place that it is about, which whoever is told of it may know: a bridge, a barrage, smoke, a zone.
    std::optional<Point> where;
    /// E1: until the game is over, only this side is told of it, with or without fog.
    std::optional<Side> secretOf;
    /// What others are told until then in place of the `reason`, if that would give a scheme away.
    std::string openReason;
};

using Events = std::vector<Event>;

} // namespace sandtable
