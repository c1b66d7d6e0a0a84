#pragma once

#include "game/game.h"

namespace sandtable {

/// What a person has said to answer always, to the questions that allow it.
class StandingAnswers {
public:
    /// The side that is asked has picked this one of the prompt's choices, for good if the prompt allows that.
    void keep(const Pending& asked, const Prompt& prompt, int choice);
    bool any() const { return !m_always.empty(); }
    /// The answer to the question that the game is asking, if one stands.
    std::optional<Command> answer(const Game& game) const;

private:
    enum class Always : std::uint8_t { FirstChoice, LastChoice };

    std::map<std::pair<Side, Purpose>, Always> m_always;
};

} // namespace sandtable
