#include "design/trial_games.h"

#include "ai/ground/ground_study.h"
#include "ai/in_parallel.h"
#include "ai/strategy/strategist.h"

#include <mutex>

namespace sandtable::design {

TrialGames::TrialGames(const std::shared_ptr<const Rules>& first)
    : m_study(std::make_shared<const ai::GroundStudy>(first)) {
    m_study->prepare();
}

ai::MatchResult TrialGames::play(const std::shared_ptr<const Rules>& rules, int games, std::uint64_t seed,
                                 const std::function<bool()>& onGame) const {
    const ai::GroundStudy study(rules, m_study);
    const ai::Tactics& tactics = ai::tacticsFor(rules->scenario().rules);
    const ai::Doctrine normal = ai::doctrineFor(PlayerKind::Normal, rules->scenario().rules, tactics);
    const Game start(rules, 0);
    ai::MatchResult result;
    std::mutex tallying;
    ai::inParallel(games, 0, [&](std::int64_t number) {
        Game game = ai::gameOfMatch(start, seed, static_cast<int>(number));
        PerSide<std::unique_ptr<ai::Player>> players;
        for (const Side side : bothSides) {
            players[side] =
                std::make_unique<ai::Strategist>(ai::Strategist::Brief{study, tactics, normal, side}, game.seed());
        }
        ai::Players(std::move(players)).playOn(game);
        const std::lock_guard lock(tallying);
        result.add(game);
        return onGame();
    });
    return result;
}

} // namespace sandtable::design
