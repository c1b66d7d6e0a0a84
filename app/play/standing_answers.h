#pragma once

#include "game/game.h"

namespace sandtable {

/// What a person has said to answer always, to the questions that allow it.
class StandingAnswers {
public:
    /// The side has picked this one of the prompt's choices, for good if the prompt allows that.
    void keep(Side side, const Prompt& prompt, int choice);
    bool any() const { return m_always.red != Always::Ask || m_always.blue != Always::Ask; }
    /// The answer to the question that the game is asking, if one stands.
    std::optional<Command> answer(const Game& game) const;

private:
    enum class Always : std::uint8_t { Ask, FirstChoice, LastChoice };

    PerSide<Always> m_always;
};

} // namespace sandtable
