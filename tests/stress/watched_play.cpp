#include "stress/watched_play.h"

#include "game/episode_words.h"
#include "game/mission.h"
#include "game/narrative.h"
#include "game/replay.h"
#include "io/state_json.h"
#include "story/story.h"
#include "stress/random_play.h"

#include <nlohmann/json.hpp>

namespace sandtable::stress {

namespace {
void checkStoredState(const Game& game) {
    Problems problems;
    const Json stored = toJson(game.state(), game.scenario());
    State read = readState(Field(stored, problems), game.scenario());
    insist(problems.empty(), "the stored state is refused", problems.empty() ? "" : problems.front().text());
    read.pending = game.pending();
    insist(read == game.state(), "the stored state", "it is read as another");
}

void checkOdds(const Action& action) {
    double total = 0;
    for (const Chance& each : action.odds) {
        insist(within(0, each.chance), action.label, "a chance is below nothing");
        total += each.chance;
    }
    insist(action.odds.empty() || within(std::abs(total - 1), 0), action.label,
           fmt::format("its odds add up to {}", total));
}

/// The top bar and the prompt, and one unit's card and previews.
void checkWhatIsShown(const Game& game, Random& random) {
    const View view(game, game.pending().side);
    const Rules& rules = game.rules();
    const State& state = view.state();
    const std::vector<Stage> stages = rules.sequence(state);
    insist(std::ranges::count(stages, true, &Stage::current) == 1, "the sequence", "it has not one stage in hand");
    rules.marks(state);
    for (const MissionGoal& goal : goalsOf(view.situation(), view.reader())) {
        insist(!goal.progress.empty() && goal.share >= 0 && goal.share <= 1, "the mission",
               "its progress cannot be told");
    }
    if (game.pending().isChance()) {
        insist(!askForDice(view.situation()).empty(), "the dice", "they are not asked for");
        return;
    }
    const Prompt prompt = rules.prompt(state);
    insist(!prompt.text.empty() || !prompt.endLabel.empty(), idOf(game.pending().purpose),
           "the player is not told what to do");
    std::ranges::for_each(prompt.choices, checkOdds);
    const std::vector<UnitId> own = view.situation().traysOf(game.pending().side);
    if (own.empty()) {
        return;
    }
    const UnitId unit = own[random.below(static_cast<int>(own.size()))];
    rules.card(state, unit);
    rules.look(state, unit);
    std::ranges::for_each(rules.actions(state, unit, noUnit), checkOdds);
    for (const UnitId enemy : view.situation().traysOf(enemyOf(game.pending().side))) {
        std::ranges::for_each(rules.actions(state, unit, enemy), checkOdds);
    }
}

void checkUndo(Game& game, const State& before) {
    const State after = game.state();
    const Input input = game.inputs().back();
    insist(game.undo() && game.state() == before, "undo", "it does not bring back the game as it was");
    insist(game.submit(input) && game.state() == after, "undo", "the same command then does something else");
}

void checkTelling(const Game& game) {
    for (const Episode& episode : episodesOf(game.events(), 0)) {
        insist(!narrate(game.scenario(), game.rules().table(), game.events(), episode).text.empty(), "the log",
               "it has an empty line");
    }
    const Replay replay(game);
    insist(!story::storyOf(story::Record(replay)).headline.text.empty(), "the story", "it has no headline");
}

void stepAs(Game& game, ai::Player* player) {
    if (player == nullptr || game.pending().isChance()) {
        step(game);
        return;
    }
    const ai::Choice choice = player->decide(View(game, game.pending().side));
    const Verdict verdict = game.submit(choice.command, choice.reason);
    insist(verdict.has_value(), "the computer is refused", verdict ? "" : verdict.error().message);
}
} // namespace

void playWatched(Game& game, const PerSide<std::unique_ptr<ai::Player>>& players, bool saved) {
    Random random(game.seed());
    const auto savedAt = static_cast<std::size_t>(random.below(150));
    while (!game.state().result) {
        insist(game.inputs().size() < mostInputs, "the game", "it does not end");
        const std::optional<State> before = random.below(8) == 0 ? std::optional(game.state()) : std::nullopt;
        if (before) {
            checkStoredState(game);
            checkWhatIsShown(game, random);
        }
        if (saved && game.inputs().size() == savedAt) {
            checkRecord(game);
        }
        stepAs(game, players[game.pending().side].get());
        checkInvariants(game.situation());
        if (before && game.canUndo()) {
            checkUndo(game, *before);
        }
    }
    if (saved) {
        checkRecord(game);
        checkTelling(game);
    }
}

} // namespace sandtable::stress
