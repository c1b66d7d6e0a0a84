#pragma once

#include "model/condition.h"
#include "model/plot_state.h"

namespace sandtable {

enum class Place : std::uint8_t {
    Table,
    Carried,
    OffTable,
    /// Still to be deployed, or to arrive.
    Reserve,
    Exited,
    Destroyed,
    /// Left out of a rolled army.
    Absent,
    /// T11: out of sight. Only what a side knows has such units, never the game itself.
    Hidden
};
template <>
inline constexpr auto idsOf<Place> = std::to_array<std::string_view>(
    {"table", "carried", "offTable", "reserve", "exited", "destroyed", "absent", "hidden"});

/// What a unit has done in its side's go.
struct Deeds {
    bool moved = false;
    bool fired = false;
    bool mounted = false;
    bool dismounted = false;
    /// M8: a carrier that hitched or dropped a gun.
    bool handledGun = false;
    /// M8: a carrier that has gone more than half its move.
    bool pastHalfMove = false;
    /// V3: it is being placed, in its zone or on its stretch of edge.
    bool placing = false;
    /// M16: on a grid, it has won a close combat; it has chosen to fight no other.
    bool won = false;
    bool passed = false;
    /// V1: it was its side's last armed unit, and left by an exit.
    bool lastToLeave = false;
    /// M20: it has had its card in this turn.
    bool activated = false;
    /// M22: it has fired at an attacker, in the enemy's go.
    bool defended = false;
    /// M25: it began this go pinned.
    bool keptDown = false;
    /// M26: it attacked, and did not destroy its enemy.
    bool repulsed = false;

    friend bool operator==(const Deeds&, const Deeds&) = default;
};

struct UnitState {
    Place place = Place::Table;
    Point at;
    double facing = 0;
    int strength = 0;
    UnitId carrier = noUnit;
    Deeds deeds;
    Condition condition;
    /// V3: it is due, and lacks only room on its stretch of edge.
    bool waiting = false;
    /// M25: it cannot move in its next go.
    bool pinned = false;
    /// M4: kept only where such losses cannot yet be recovered.
    int lostThisTurn = 0;
    /// E2. It is released when turn `thawsIn` begins, unless that is zero.
    bool frozen = false;
    int thawsIn = 0;
    /// E1: an event has sent for it.
    bool called = false;
    /// V2: the exit that it left by, if an event asks.
    int leftBy = -1;
    /// K4: it left by its own edge, which is no exit.
    bool withdrew = false;

    friend bool operator==(const UnitState&, const UnitState&) = default;
};

/// T11: what a unit's enemy knows of it.
struct Sighting {
    bool inSight = false;
    /// It has given itself away, by a close combat, a charge or being run into.
    bool exposed = false;
    /// How it was when last seen, and in which turn.
    std::optional<UnitState> last;
    int turn = 0;

    friend bool operator==(const Sighting&, const Sighting&) = default;
};

/// T11: the objectives and the score, as a side works them out from what it has seen.
struct Reckoning {
    std::vector<std::optional<Side>> holders;
    PerSide<int> points;

    friend bool operator==(const Reckoning&, const Reckoning&) = default;
};

enum class Step : std::uint8_t {
    // Any rule set.
    RollArmy,
    Muster,
    Deploy,
    Place,
    BeginTurn,
    Arrive,
    EndTurn,
    RollLastTurn,
    // Morschauser.
    Initiative,
    BeginGo,
    Recover,
    Orders,
    Fire,
    Save,
    CloseCombats,
    MeleeRound,
    EndGo,
    // MacDuff.
    DrawCard,
    GiveOrder,
    Obey,
    Act,
    Advance,
    HeldShot,
    MeetCharge,
    Volley,
    ChargeVolley,
    Leader,
    Melees,
    Fight,
    FollowUp,
    Rally,
    // Only under some settings.
    Sight,
    ChooseGo,
    GiveGround,
    CloseIn,
    RunDown,
    EndCard,
    // Any rule set, with a plot.
    TurnChanceCard,
    PlayTurn,
    RollForEvent,
    EventEffect,
    CardEffect,
    Mines,
    Shelling,
    BunkerSave,
    Demolish,
    EndGame
};
template <>
inline constexpr auto idsOf<Step> = std::to_array<std::string_view>(
    {"rollArmy",     "muster",     "deploy",         "place",    "beginTurn",    "arrive",      "endTurn",
     "rollLastTurn", "initiative", "beginGo",        "recover",  "orders",       "fire",        "save",
     "closeCombats", "meleeRound", "endGo",          "drawCard", "giveOrder",    "obey",        "act",
     "advance",      "heldShot",   "meetCharge",     "volley",   "chargeVolley", "leader",      "melees",
     "fight",        "followUp",   "rally",          "sight",    "chooseGo",     "giveGround",  "closeIn",
     "runDown",      "endCard",    "turnChanceCard", "playTurn", "rollForEvent", "eventEffect", "cardEffect",
     "mines",        "shelling",   "bunkerSave",     "demolish", "endGame"});

/// A step of a procedure that is not listed above, which gives its id when it declares it.
constexpr Step ownStep(int number) { return static_cast<Step>(128 + number); }

/// A piece of unfinished work. Being data, it can be saved or searched half done.
struct Task {
    Step step = Step::BeginTurn;
    Side side = Side::Red;
    UnitId unit = noUnit;
    UnitId target = noUnit;
    /// Dice to roll, hits so far, or which rolled army; for a MacDuff melee, 1 if the first unit's dice are doubled.
    int count = 0;
    /// The first side's dice, while the second has yet to roll.
    Dice dice;
    /// How far a step of several parts has got; for a MacDuff melee and its sequel, 1 if the unit charged.
    int stage = 0;
    /// A move that can be interrupted, how much of it is done, and how it is to end. For a volley, the breach that is
    /// to be marked when the shot is over.
    Path path;
    double along = 0;
    double facing = 0;
    std::vector<Drill> drills;
    /// How the unit faced before it set off.
    double firstFacing = 0;
    /// T11: the hidden enemy that the path has been cut short for.
    UnitId runsInto = noUnit;

    friend bool operator==(const Task&, const Task&) = default;
};

/// D13 and M20: a melee to be fought at the end of the turn.
struct Fight {
    UnitId unit = noUnit;
    UnitId target = noUnit;
    /// The unit charged, and was not countercharged.
    bool impetus = false;
    bool charged = false;

    friend bool operator==(const Fight&, const Fight&) = default;
};

/// D13: the part of a melee that is fought between two units in contact.
struct Bout {
    UnitId unit = noUnit;
    UnitId target = noUnit;
    /// The figures that each puts into it.
    int ours = 0;
    int theirs = 0;
    /// The unit's dice count double.
    bool doubled = false;
    /// The unit charged the target.
    bool charged = false;
    int ourLosses = 0;
    int theirLosses = 0;

    friend bool operator==(const Bout&, const Bout&) = default;
};

enum class Ending : std::uint8_t {
    LastTurn,
    WipedOut,
    BothWipedOut,
    Resigned,
    LeftTheTable,
    Conceded,
    Broke,
    BrokeOnPoints,
    /// E1: by an event's `win`.
    Mission
};
template <>
inline constexpr auto idsOf<Ending> =
    std::to_array<std::string_view>({"lastTurn", "wipedOut", "bothWipedOut", "resigned", "leftTheTable", "conceded",
                                     "broke", "brokeOnPoints", "mission"});

struct Result {
    Ending ending = Ending::LastTurn;
    std::optional<Side> winner;
    /// The scenario's event that decided it, if one did.
    std::optional<int> event;

    friend bool operator==(const Result&, const Result&) = default;
};

/// All that changes in a game, as a plain value: a copy is a snapshot.
struct State {
    /// Zero before the first turn.
    int turn = 0;
    /// Who won this turn's initiative.
    Side first = Side::Red;
    /// Whose go it is.
    Side active = Side::Red;
    std::vector<UnitState> units;
    /// Who holds each objective.
    std::vector<std::optional<Side>> holders;
    /// Points scored so far. Most objectives score only at the end.
    PerSide<int> points;
    /// D3: the cards of each colour still in the deck, the one in play, and its units that have yet to act.
    PerSide<int> deck;
    std::optional<Side> card;
    std::vector<UnitId> ordered;
    std::vector<Fight> fights;
    /// D9.
    std::vector<Point> breaches;
    /// T11: one for each unit. Without fog there are none.
    std::vector<Sighting> sightings;
    PerSide<Reckoning> reckonings;
    /// A stack: the last task is the one in hand.
    std::vector<Task> agenda;
    Pending pending;
    std::optional<Result> result;
    /// D13: the melee in hand, if it is of more than two units.
    std::vector<Bout> bouts;

    /// E1: one for each of the scenario's events.
    std::vector<PlotProgress> plot;
    /// E1: the game is ending in this way, unless an event says otherwise. With no winner, points are to decide.
    std::optional<Result> closing;
    /// E1: the spotting distance, if an event has changed it.
    std::optional<double> spotting;
    /// E3: the cards that each side has turned since its deck was shuffled.
    PerSide<std::vector<int>> chanceCards;
    /// E4: one for each of the scenario's.
    std::vector<MinefieldState> minefields;
    std::vector<MineStrike> mineStrikes;
    /// E5: places in `Table::crossings`, in rising order.
    std::vector<int> blown;
    std::vector<Smoke> smoke;

    friend bool operator==(const State&, const State&) = default;
};

} // namespace sandtable
