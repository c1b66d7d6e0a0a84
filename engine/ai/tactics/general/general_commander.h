#pragma once

#include "ai/tactics/commander.h"

namespace sandtable::ai {

/// Plays any rules, one command at a time. It scores what each unit might do as any commander does, and learns what is
/// allowed only by asking: every command that it gives has passed `Rules::check`. The go is in general_commander.cpp,
/// and one unit's choices in command_search.cpp.
class GeneralCommander final : public Commander {
public:
    using Commander::Commander;

private:
    struct Candidate {
        Choice choice;
        /// How much better it is than doing nothing.
        double gain = 0;
    };

    class CommandSearch;

    Choice command(const View& view) override;
    void catchUp(const State& state);
    std::optional<Choice> unitCommand(const View& view, const std::vector<UnitId>& units);
    std::optional<Choice> passengerCommand(const View& view, UnitId passenger) const;
    bool isNearItsWork(UnitId passenger) const;
    std::optional<Candidate> bestOrder(const View& view, const std::vector<UnitId>& units);
    Candidate outcomeOfOrder(const State& state, UnitId unit, const Command& order);

    /// The unit's best command of those that the rules take in `asked`: the plan's state, or one that an order would
    /// lead to. None if it does best to stay as it is.
    std::optional<Candidate> bestCommand(UnitId unit, const State& asked);

    /// The decision last seen.
    int m_turn = -1;
    Pending m_pending;
    /// Units that were found to have nothing to do while that decision has been asked for.
    std::vector<UnitId> m_idle;
    /// For each command given in this go, its unit.
    std::vector<UnitId> m_commanded;
};

} // namespace sandtable::ai
