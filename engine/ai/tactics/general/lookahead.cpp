#include "ai/tactics/general/lookahead.h"

namespace sandtable::ai {

std::optional<State> nextDecisionAfter(const Rules& rules, State state, const Command& command, int face) {
    // Dice that are all alike can tie for ever.
    constexpr int mostRolls = 20;
    const Side side = state.pending.side;
    const int turn = state.turn;
    Events ignored;
    bool taken = rules.apply(state, command, ignored).has_value();
    for (int rolls = 0; taken && rolls < mostRolls && state.pending.kind == Pending::Kind::Roll; ++rolls) {
        taken = rules.apply(state, Dice(state.pending.dice, face), ignored).has_value();
    }
    if (taken && state.pending.kind == Pending::Kind::Decision && state.pending.side == side && state.turn == turn) {
        return state;
    }
    return std::nullopt;
}

} // namespace sandtable::ai
