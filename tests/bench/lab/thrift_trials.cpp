#include "bench/lab/thrift_trials.h"

#include "ai/in_parallel.h"
#include "ai/strategy/strategist.h"
#include "campaign/muster.h"
#include "campaign/saved_campaign.h"
#include "campaign/trials.h"
#include "io/files.h"

#include <atomic>
#include <deque>
#include <fmt/format.h>

namespace sandtable::bench {

void measureThrift(const std::string& file, int games, std::uint64_t seed) {
    const campaign::Progress start = readFile(file).and_then(campaign::readAnyCampaign).value().progress;
    std::deque<ai::PlayerFactory> studies;
    for (int i = 0; i < std::ssize(start.campaign().battles); ++i) {
        studies.emplace_back(campaign::mustered(start.campaign(), i, start.army()).value());
    }
    std::atomic<int> halfPoints = 0;
    ai::inParallel(std::int64_t{2} * games, 0, [&](std::int64_t number) {
        const Side thrifty = number % 2 == 0 ? Side::Red : Side::Blue;
        campaign::Progress progress = start;
        progress.setSeed(ai::seedOfGame(seed, static_cast<int>(number / 2)));
        progress.computers = {ComputerPlayer(), ComputerPlayer()};
        while (const std::optional<int> battle = progress.next().battle) {
            Game game = progress.battleInHand().value().game;
            const ai::PlayerFactory factory(game.sharedRules(), studies[*battle]);
            PerSide<std::unique_ptr<ai::Player>> players;
            players[thrifty] = factory.player(PlayerKind::Normal, thrifty, game.seed());
            players[enemyOf(thrifty)] = std::make_unique<ai::Strategist>(
                ai::Strategist::Brief{factory.study(), factory.tactics(),
                                      ai::doctrineFor(PlayerKind::Normal, game.scenario().rules), enemyOf(thrifty)},
                game.seed());
            ai::Players(std::move(players)).playOn(game);
            progress.conclude(game, false);
        }
        const std::optional<Side> winner = progress.next().winner;
        halfPoints += (winner == thrifty ? 1 : 0) + (winner != enemyOf(thrifty) ? 1 : 0);
        return true;
    });
    fmt::print("{}: the side that withdraws takes {:.1f}% of {} campaigns\n", start.campaign().title,
               25.0 * halfPoints / games, 2 * games);
}

} // namespace sandtable::bench
