#pragma once

#include "game/game.h"

#include <set>

namespace sandtable {

/// Something that a player has told a unit to do, before the game is ready to be told.
struct WaitingOrder {
    UnitId unit = noUnit;
    /// What it must obey first, where there are orders.
    Order order = Order::None;
    /// None if the order is all, or if the player is to be asked how to carry it out.
    std::optional<Command> command;
    /// Where a move or a placing was planned to end.
    std::optional<Tray> end;
    /// The order has been given, and the command has not.
    bool ordered = false;
};

WaitingOrder waitingOrderFor(const Command& command, const std::optional<Tray>& end = std::nullopt);

/// Holds what the players have decided ahead, and turns it into the game's ordinary commands as each is asked for. So
/// the rules, the record and the saves know nothing of it. It acts only on what a side knows, and ends with the turn.
class OrderQueue {
public:
    /// For the side that is to decide. They are carried out in the order given.
    void add(const Game& game, std::vector<WaitingOrder> orders);
    /// The side's units that have yet to act stay where they are. One that disobeys takes its best shot.
    void standTheRest(const Game& game);
    void callOff(Side side);

    const std::vector<WaitingOrder>& waiting(Side side) const { return m_waiting[side]; }
    bool stands(Side side) const { return m_stands[side]; }

    /// Checks what is waiting against the game as it now is. It must follow each change to the game, and to the queue.
    void review(const Game& game);
    /// Whether it has the answer to what the game is asking.
    bool answers() const { return m_next.has_value(); }
    /// Gives the game that answer, and reviews. False if it had none.
    bool answer(Game& game);
    /// Why orders of the side's were not carried out as they were given, since this was last asked.
    std::vector<std::string> takeRemarks(Side side) { return std::exchange(m_remarks[side], {}); }

    /// As `Game::undo`, but commands that were decided together go back together.
    Verdict undo(Game& game);

private:
    void forgetWhatIsOver(const Situation& now, Side side);
    std::optional<Command> nextOrder(const Rules& rules, const State& known);
    std::optional<Command> nextCommand(const Rules& rules, const State& known);
    void drop(const Situation& now, UnitId unit, const Refusal& why);

    PerSide<std::vector<WaitingOrder>> m_waiting;
    PerSide<bool> m_stands;
    int m_turn = 0;
    std::optional<Command> m_next;
    /// What to say if that is given.
    std::string m_shortfall;
    PerSide<std::vector<std::string>> m_remarks;
    /// The number of inputs that the game had after the last answer, until the player decides something more.
    std::optional<std::size_t> m_answeredAt;
    /// The places among the inputs of commands that belong with the one before.
    std::set<std::size_t> m_joined;
};

} // namespace sandtable
