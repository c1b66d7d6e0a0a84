#include "play/standing_answers.h"

#include "game/view.h"

namespace sandtable {

void StandingAnswers::keep(const Pending& asked, const Prompt& prompt, int choice) {
    if (prompt.mayStand) {
        m_always[{asked.side, asked.purpose}] =
            choice + 1 < std::ssize(prompt.choices) ? Always::FirstChoice : Always::LastChoice;
    }
}

std::optional<Command> StandingAnswers::answer(const Game& game) const {
    const Side side = game.pending().side;
    const auto kept = m_always.find({side, game.pending().purpose});
    if (game.seats()[side] || kept == m_always.end()) {
        return std::nullopt;
    }
    const Prompt prompt = game.rules().prompt(View(game, side).state());
    if (!prompt.mayStand) {
        return std::nullopt;
    }
    return (kept->second == Always::FirstChoice ? prompt.choices.front() : prompt.choices.back()).command;
}

} // namespace sandtable
