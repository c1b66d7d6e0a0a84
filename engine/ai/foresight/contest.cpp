#include "ai/foresight/contest.h"

#include "ai/foresight/guess.h"
#include "ai/in_parallel.h"
#include "ai/strategy/lessons.h"

#include <numeric>

namespace sandtable::ai {

Contest::Contest(const Strategist::Brief& brief, const View& view, Random random, int lanes)
    : m_brief(brief), m_view(view), m_random(random), m_firstSeed(2 * m_random.next()),
      m_enemys(doctrineInBattle(PlayerKind::Hard, brief.study, brief.tactics, enemyOf(brief.side), brief.side)),
      m_study(brief.study.under(groundKnownTo(brief.side, view.situation()))), m_lanes(lanes) {}

double Contest::work() const {
    return std::accumulate(m_lanes.begin(), m_lanes.end(), 0.0, [](double sum, const std::unique_ptr<Playouts>& lane) {
        return sum + (lane ? static_cast<double>(lane->work()) : 0);
    });
}

double Contest::play(std::span<Contender> contenders, int games, int turnsAhead) {
    const int first = contenders.front().games;
    while (std::ssize(m_guesses) < first + games) {
        m_guesses.push_back(guessAtTheTruth(*m_study, m_view, m_brief.side, m_random));
    }
    const double before = work();
    std::vector<double> reds(contenders.size() * games);
    inParallel(std::min(std::ssize(m_lanes), std::ssize(reds)), 0, [&](std::int64_t number) {
        std::unique_ptr<Playouts>& lane = m_lanes[number];
        lane = lane ? std::move(lane) : std::make_unique<Playouts>(m_brief, m_enemys);
        for (std::size_t game = number; game < reds.size(); game += m_lanes.size()) {
            const std::size_t trial = first + game % games;
            reds[game] =
                lane->play(m_guesses[trial], &contenders[game / games].scheme, m_firstSeed + trial, turnsAhead);
        }
        return true;
    });
    for (std::size_t game = 0; game < reds.size(); ++game) {
        contenders[game / games].won += m_brief.side == Side::Red ? reds[game] : 1 - reds[game];
        ++contenders[game / games].games;
    }
    return m_workOfAGame[turnsAhead] = std::max(1.0, (work() - before) / static_cast<double>(reds.size()));
}

/// Successive halving (Karnin, Koren and Somekh, 2013): each round has an equal share of the work.
void Contest::narrow(std::vector<Contender>& contenders, std::size_t left, int turnsAhead, double allowed) {
    constexpr double mostPairsInARound = 32;
    const double limit = work() + allowed;
    if (!m_workOfAGame.contains(turnsAhead) && contenders.size() > left) {
        Contender sample = contenders.front();
        play({&sample, 1}, 1, turnsAhead);
    }
    while (contenders.size() > left) {
        const auto count = static_cast<double>(contenders.size());
        const double rounds = std::ceil(std::log2(count / static_cast<double>(left)));
        const double pairs = std::round((limit - work()) / rounds / m_workOfAGame[turnsAhead] / count / 2);
        if (pairs > 0) {
            play(contenders, 2 * static_cast<int>(std::min(pairs, mostPairsInARound)), turnsAhead);
        }
        std::ranges::stable_sort(contenders, std::greater(), &Contender::promise);
        contenders.resize(std::max(left, (contenders.size() + 1) / 2));
    }
}

} // namespace sandtable::ai
