#include "campaign/trials.h"

#include "ai/in_parallel.h"
#include "campaign/muster.h"

#include <deque>
#include <mutex>

namespace sandtable::campaign {

void fightOut(Game& game, const ai::PlayerFactory& factory, ComputerPlayer standIn, const std::function<bool()>& goOn) {
    for (const Side side : bothSides) {
        game.setComputer(side, game.computer(side).value_or(standIn));
    }
    game.setDiceSource(DiceSource::Seeded);
    ai::Players players(factory, game.seats(), game.seed(), game.temperaments());
    players.recall(game);
    while ((!goOn || goOn()) && players.playOne(game)) {
    }
}

double TrialResult::meanBattles() const {
    double fought = 0;
    for (const BattleTally& battle : battles) {
        fought += battle.fought;
    }
    return fought / std::max(1, games);
}

void TrialResult::add(const Progress& finished) {
    ++games;
    const std::optional<Side> winner = finished.next().winner;
    if (winner) {
        ++wins[*winner];
    }
    if (const std::optional<Side> first = finished.chapters().front().outcome.winner) {
        ++firstBattlesLost;
        comebacks += winner == enemyOf(*first) ? 1 : 0;
    }
    battles.resize(finished.campaign().battles.size());
    for (const Chapter& chapter : finished.chapters()) {
        BattleTally& tally = battles[chapter.battle];
        ++tally.fought;
        tally.givenUp += chapter.givenUp ? 1 : 0;
        tally.unitsWithdrawn += static_cast<int>(
            std::ranges::count(chapter.services | std::views::values, Service::Fate::Withdrew, &Service::fate));
        if (chapter.outcome.winner) {
            ++tally.wins[*chapter.outcome.winner];
        }
    }
}

TrialResult playTrials(const Progress& start, const ai::MatchOptions& options,
                       const std::function<bool(int)>& onProgress) {
    const Campaign& campaign = start.campaign();
    // Each battle's ground is studied once, however the armies stand.
    std::deque<ai::PlayerFactory> studies;
    for (int i = 0; i < std::ssize(campaign.battles); ++i) {
        studies.emplace_back(mustered(campaign, i, freshArmy(campaign)).value());
    }
    TrialResult result{.battles = std::vector<TrialResult::BattleTally>(campaign.battles.size())};
    std::mutex tallying;
    ai::inParallel(options.games, options.threads, [&](std::int64_t number) {
        Progress progress = start;
        progress.setSeed(ai::seedOfGame(options.seed, static_cast<int>(number)));
        for (const Side side : bothSides) {
            progress.computers[side] = options.player(side);
            progress.shareOut(side);
        }
        while (const std::optional<int> battle = progress.next().battle) {
            Game game = ai::gameOfMatch(progress.battleInHand().value().game, progress.seed(),
                                        static_cast<int>(progress.chapters().size()));
            for (const Side side : bothSides) {
                game.setComputer(side, progress.computers[side]);
            }
            fightOut(game,
                     progress.underWay().empty() ? ai::PlayerFactory(game.sharedRules(), studies[*battle])
                                                 : ai::PlayerFactory(game.sharedRules()),
                     {});
            progress.conclude(game, false);
        }
        const std::lock_guard lock(tallying);
        result.add(progress);
        return !onProgress || onProgress(result.games);
    });
    return result;
}

} // namespace sandtable::campaign
