#pragma once

#include "ai/players/commander.h"

namespace sandtable::ai {

/// Plays a card at a time: the unit whose order can least wait, with any touching friends that want the same order.
/// Cards and questions are in macduff_commander.cpp, and one unit's choices in macduff_options.cpp.
class MacDuffCommander final : public Commander {
public:
    using Commander::Commander;

private:
    struct Option {
        Order order = Order::None;
        /// What it does when its action comes.
        Choice action{{Verb::Pass}};
        /// How much better it is than doing nothing.
        double gain = 0;
    };

    class Weighing;

    Choice command(const View& view) override;
    Choice playCard(const State& state);
    Choice react(const View& view) const;
    Choice followUp(const View& view);
    /// A board on which the unit is no longer counted as having its action to come.
    void newBoardFor(State state, UnitId unit);

    /// The best of the orders; with `only`, the best way of carrying out that one.
    Option bestOption(UnitId unit, std::optional<Order> only, bool mayMove = true);
    /// The value of a charge; nothing if it is not allowed.
    std::optional<Intent> charging(UnitId unit, UnitId target, bool second) const;
};

} // namespace sandtable::ai
