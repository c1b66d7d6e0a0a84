#include "ai/foresight/look_ahead.h"

#include "ai/foresight/guess.h"
#include "ai/foresight/playout.h"
#include "ai/in_parallel.h"
#include "ai/strategy/lessons.h"

#include <numeric>

namespace sandtable::ai {
namespace {

double knob(const char* name, double usual) { return getenv(name) ? atof(getenv(name)) : usual; }

/// For one turn, in `Playouts::work`.
const double workAllowed = knob("WORK", 100'000);
/// A scheme shows its worth slowly, and a manner in the next turn. After so many, a game is judged as it stands.
const int turnsForAScheme = 8;
const int turnsForAManner = knob("HZ", 1);
/// The share of the work that goes to choosing a new scheme, when one is wanted.
const double shareForAScheme = knob("SH", 0.5);
/// What a change of scheme must promise, and an unusual manner, as a share of a win.
const double priceOfChange = 0.03;
const double priceOfManner = knob("PM", 0.005);
/// As many manners are tried as can have so many games each, on average.
const double gamesForAManner = knob("GM", 12);
constexpr int mostManners = 32;
/// However much work is allowed.
constexpr int mostGamesInARound = 64;
/// Each game is played in one of so many lanes, whatever the number of cores, so that every machine gives the same.
const int lanes = knob("LN", 8);

struct Contender {
    Scheme scheme;
    /// Taken off its mean.
    double price = 0;
    double won = 0;
    int games = 0;

    double promise() const { return won / std::max(1, games) - price; }
};

/// Plays one position out in several ways, all on the same dice and the same guesses.
class Contest {
public:
    Contest(const Strategist::Brief& brief, const View& view, Random random)
        : m_brief(brief), m_view(view), m_random(random),
          m_enemys(doctrineInBattle(PlayerKind::Hard, brief.study, brief.tactics, enemyOf(brief.side), brief.side)),
          m_study(brief.study.under(groundKnownTo(brief.side, view.situation()))), m_lanes(lanes) {}

    double work() const {
        return std::accumulate(m_lanes.begin(), m_lanes.end(), 0.0,
                               [](double sum, const auto& lane) { return sum + (lane ? lane->work() : 0); });
    }

    /// So many more games each, of so many more turns. Gives the work of one.
    double play(std::span<Contender> contenders, int games, int turns) {
        const int first = contenders.front().games;
        while (std::ssize(m_trials) < first + games) {
            State guess = guessAtTheTruth(*m_study, m_view, m_brief.side, m_random);
            m_trials.emplace_back(std::move(guess), m_random.next());
        }
        const double before = work();
        std::vector<double> reds(contenders.size() * games);
        inParallel(std::min<std::int64_t>(lanes, std::ssize(reds)), 0, [&](std::int64_t lane) {
            m_lanes[lane] = m_lanes[lane] ? std::move(m_lanes[lane]) : std::make_unique<Playouts>(m_brief, m_enemys);
            for (std::size_t game = lane; game < reds.size(); game += lanes) {
                const auto& [state, seed] = m_trials[first + game % games];
                reds[game] = m_lanes[lane]->play(state, &contenders[game / games].scheme, seed, state.turn + turns);
            }
            return true;
        });
        for (std::size_t game = 0; game < reds.size(); ++game) {
            contenders[game / games].won += m_brief.side == Side::Red ? reds[game] : 1 - reds[game];
            ++contenders[game / games].games;
        }
        return std::max(1.0, (work() - before) / static_cast<double>(reds.size()));
    }

    /// Successive halving (Karnin, Koren and Somekh, 2013): each round has an equal share of the work that is left
    /// before `limit`, and drops the worse half.
    Scheme winnerOf(std::vector<Contender> contenders, int turns, double limit, double workOfAGame) {
        while (contenders.size() > 1) {
            const auto count = static_cast<double>(contenders.size());
            const double games = (limit - work()) / std::ceil(std::log2(count)) / workOfAGame / count;
            if (const int whole = static_cast<int>(std::min<double>(std::round(games), mostGamesInARound)); whole > 0) {
                workOfAGame = play(contenders, whole, turns);
            }
            std::ranges::stable_sort(contenders, std::greater(), &Contender::promise);
            contenders.resize((contenders.size() + 1) / 2);
        }
        return contenders.front().scheme;
    }

private:
    const Strategist::Brief& m_brief;
    const View& m_view;
    Random m_random;
    Doctrine m_enemys;
    std::shared_ptr<const GroundStudy> m_study;
    std::vector<std::pair<State, std::uint64_t>> m_trials;
    std::vector<std::unique_ptr<Playouts>> m_lanes;
};

Scheme bestNewScheme(Contest& contest, const std::vector<Scheme>& schemes) {
    std::vector<Contender> contenders;
    std::ranges::transform(schemes, std::back_inserter(contenders), [](const Scheme& each) { return Contender{each}; });
    Contender sample = contenders.front();
    const double workOfAGame = contest.play({&sample, 1}, 1, turnsForAScheme);
    return contest.winnerOf(std::move(contenders), turnsForAScheme, shareForAScheme * workAllowed, workOfAGame);
}

/// Manners that play a whole game alike are taken to be the same.
Scheme bestManner(Contest& contest, const std::vector<Scheme>& schemes) {
    std::vector<Contender> contenders{{schemes.front()}};
    const double workOfAGame = contest.play(contenders, 1, turnsForAManner);
    const double affordable = (workAllowed - contest.work()) / workOfAGame / gamesForAManner;
    for (int manner = 1; manner <= std::min<double>(mostManners, affordable); ++manner) {
        contenders.push_back({schemes.front(), priceOfManner});
        contenders.back().scheme.manner = manner;
    }
    for (const Scheme& rival : schemes | std::views::drop(1) | std::views::take(contenders.size() / 4)) {
        contenders.push_back({rival, priceOfChange});
    }
    if (contenders.size() > 1) {
        contest.play(std::span(contenders).subspan(1), 1, turnsForAManner);
    }
    std::vector<Contender> different;
    std::ranges::copy_if(contenders, std::back_inserter(different), [&](const Contender& each) {
        return each.won == std::round(2 * each.won) / 2 || std::ranges::count(different, each.won, &Contender::won) == 0;
    });
    return contest.winnerOf(std::move(different), turnsForAManner, workAllowed, workOfAGame);
}

} // namespace

Scheme lookAhead(const Strategist::Brief& brief, const View& view, std::vector<Scheme> schemes, Random random) {
    Contest contest(brief, view, random);
    if (schemes.front().turn == view.state().turn && schemes.size() > 1) {
        schemes = {shareForAScheme > 0 ? bestNewScheme(contest, schemes) : schemes.front()};
    }
    return bestManner(contest, schemes);
}

} // namespace sandtable::ai
