#pragma once

#include "ai/tactics/commander.h"

namespace sandtable::ai {

/// Plays a card at a time: the unit whose order can least wait, with any touching friends that want the same order.
/// Cards and questions are in macduff_commander.cpp, and one unit's choices in order_search.h.
class MacDuffCommander final : public Commander {
public:
    using Commander::Commander;

private:
    /// An order that one unit might be given.
    struct Candidate {
        Order order = Order::None;
        /// What it does when its action comes.
        Choice action{{Verb::Pass}};
        /// How much better it is than doing nothing.
        double gain = 0;
        /// The merit of doing nothing.
        double idle = 0;
    };

    class OrderSearch;

    Choice command(const View& view) override;
    Choice playCard(const State& state);
    std::optional<Choice> freeExit();
    Choice act(const State& state, UnitId unit);
    double hasteOf(UnitId unit);
    Choice followUp(const View& view);
    /// A plan in which the unit is no longer counted as having its action to come.
    void newPlanFor(State state, UnitId unit);
    /// `unit` is a friend's index. Lifts it, and gives a scorer for anywhere that it can move to.
    IntentScorer liftedScorer(int unit);

    /// The best of the orders; with `only`, the best way of carrying out that one.
    Candidate bestOrder(UnitId unit, std::optional<Order> only);
    /// D6: a move that begins by mounting or dismounting, if that is better than `best`. It may replace the plan.
    std::optional<Candidate> changeOfSeat(const State& state, UnitId unit, const Candidate& best);
    /// The value of a charge; nothing if it is not allowed.
    std::optional<Intent> charging(UnitId unit, UnitId target, bool second) const;

    /// What the last order was given for.
    std::optional<Candidate> m_ordered;
};

} // namespace sandtable::ai
