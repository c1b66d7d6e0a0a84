#include "play/standing_answers.h"

#include "game/view.h"

namespace sandtable {

void StandingAnswers::keep(Side side, const Prompt& prompt, int choice) {
    if (prompt.mayStand) {
        m_always[side] = choice + 1 < std::ssize(prompt.choices) ? Always::FirstChoice : Always::LastChoice;
    }
}

std::optional<Command> StandingAnswers::answer(const Game& game) const {
    const Side side = game.pending().side;
    if (game.seats()[side] || m_always[side] == Always::Ask) {
        return std::nullopt;
    }
    const Prompt prompt = game.rules().prompt(View(game, side).state());
    if (!prompt.mayStand) {
        return std::nullopt;
    }
    return (m_always[side] == Always::FirstChoice ? prompt.choices.front() : prompt.choices.back()).command;
}

} // namespace sandtable
