#include "ai/foresight/look_ahead.h"

#include "ai/foresight/guess.h"
#include "ai/foresight/playout.h"
#include "ai/in_parallel.h"
#include "ai/strategy/temperament.h"

#include <numeric>

namespace sandtable::ai {
namespace {

/// For one turn, in `Playouts::work`.
constexpr double workAllowed = 100'000;
/// Games are played on for only so many more turns, and then judged as they stand.
constexpr int turnsAhead = 8;
/// What a change of scheme must promise, and a change of manner, as a share of a win.
constexpr double priceOfChange = 0.03;
constexpr double priceOfManner = 0.01;
/// However much work is allowed.
constexpr int mostGamesInARound = 64;

struct Contender {
    Scheme scheme;
    /// Taken off its mean.
    double price = 0;
    std::unique_ptr<Playouts> playouts;
    double won = 0;
    int games = 0;

    double promise() const { return won / std::max(1, games) - price; }
};

std::vector<Contender> contendersAmong(std::vector<Scheme> schemes, int turn) {
    std::vector<Contender> contenders;
    contenders.reserve(schemes.size() + manners);
    const Scheme first = schemes.front();
    const bool settled = first.turn < turn;
    for (Scheme& scheme : schemes) {
        contenders.push_back({std::move(scheme), contenders.empty() || !settled ? 0 : priceOfChange});
    }
    for (int manner = 0; manner < manners; ++manner) {
        if (manner != first.manner) {
            contenders.push_back({first, priceOfManner});
            contenders.back().scheme.manner = manner;
        }
    }
    return contenders;
}

} // namespace

/// Successive halving (Karnin, Koren and Somekh, 2013): each round has an equal share of the work, and drops the worse
/// half. All play on the same dice and the same guesses.
Scheme lookAhead(const Strategist::Brief& brief, const View& view, std::vector<Scheme> schemes, Random random) {
    const int turn = view.state().turn;
    const int lastTurn = turn + turnsAhead;
    std::vector<Contender> contenders = contendersAmong(std::move(schemes), turn);
    const std::shared_ptr<const GroundStudy> study = brief.study.under(groundKnownTo(brief.side, view.situation()));
    std::vector<std::pair<State, std::uint64_t>> trials;
    double work = 0;
    double played = 0;
    const auto playRound = [&](int games) {
        while (std::ssize(trials) < contenders.front().games + games) {
            State guess = guessAtTheTruth(*study, view, brief.side, random);
            trials.emplace_back(std::move(guess), random.next());
        }
        std::vector<double> done(contenders.size());
        inParallel(std::ssize(contenders), 0, [&](std::int64_t index) {
            Contender& it = contenders[index];
            it.playouts = it.playouts ? std::move(it.playouts) : std::make_unique<Playouts>(brief, view.sharedRules());
            const std::int64_t before = it.playouts->work();
            for (const auto& [state, seed] : std::span(trials).subspan(it.games, games)) {
                const double red = it.playouts->play(state, &it.scheme, seed, lastTurn);
                it.won += brief.side == Side::Red ? red : 1 - red;
            }
            it.games += games;
            done[index] = static_cast<double>(it.playouts->work() - before);
            return true;
        });
        work += std::accumulate(done.begin(), done.end(), 0.0);
        played += games * static_cast<double>(contenders.size());
    };
    playRound(1);
    while (contenders.size() > 1) {
        const double rounds = std::ceil(std::log2(static_cast<double>(contenders.size())));
        const double games =
            (workAllowed - work) / rounds / std::max(1.0, work / played) / static_cast<double>(contenders.size());
        if (const int whole = static_cast<int>(std::min<double>(std::round(games), mostGamesInARound)); whole > 0) {
            playRound(whole);
        }
        std::ranges::stable_sort(contenders, std::greater(), &Contender::promise);
        contenders.resize((contenders.size() + 1) / 2);
    }
    return contenders.front().scheme;
}

} // namespace sandtable::ai
