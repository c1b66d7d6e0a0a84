#include "ai/comparison.h"

#include "ai/comparison_tally.h"
#include "ai/in_parallel.h"

#include <chrono>
#include <mutex>
#include <stdexcept>

namespace sandtable::ai {
namespace {

/// What is kept of a game until it is its turn to be counted.
struct PlayedGame {
    MatchResult result;
    double bloodiness = 0;
};

double bloodinessOf(const Game& finished) {
    double atFirst = 0;
    double gone = 0;
    for (const UnitId id : finished.situation().unitIds()) {
        if (const UnitState& unit = finished.state().units[id]; unit.place != Place::Absent) {
            const int strength = finished.scenario().units[id].strength;
            atFirst += strength;
            gone += std::max(0, strength - unit.strength);
        }
    }
    return atFirst > 0 ? gone / atFirst : 0;
}

class ComparisonTally {
public:
    explicit ComparisonTally(std::size_t units)
        : m_survival(units, PairedTally(YesOrNo)), m_damage(units, PairedTally(Count)) {}

    int pairs() const { return m_before.games; }

    void add(const PlayedGame& first, const PlayedGame& second) {
        const MatchResult& before = first.result;
        const MatchResult& after = second.result;
        m_before += before;
        m_after += after;
        for (const Side side : bothSides) {
            m_wins[side].add(before.wins[side], after.wins[side]);
        }
        m_draws.add(before.draws(), after.draws());
        m_wipeOuts.add(before.wipeOuts, after.wipeOuts);
        m_turns.add(static_cast<double>(before.turns), static_cast<double>(after.turns));
        m_bloodiness.add(first.bloodiness, second.bloodiness);
        for (std::size_t id = 0; id < m_survival.size(); ++id) {
            const MatchResult::UnitTally& was = before.units[id];
            const MatchResult::UnitTally& is = after.units[id];
            if (was.present > 0 && is.present > 0) {
                m_survival[id].add(was.destroyed > 0 ? 0 : 1, is.destroyed > 0 ? 0 : 1);
                m_damage[id].add(static_cast<double>(was.strengthTaken), static_cast<double>(is.strengthTaken));
            }
        }
        ++m_byTurns[before.turns].first;
        ++m_byTurns[after.turns].second;
        ++m_byBloodiness.before[barOf(first.bloodiness)];
        ++m_byBloodiness.after[barOf(second.bloodiness)];
    }

    Comparison figures() const {
        constexpr int headlines = 6;
        Comparison all{.games = pairs(),
                       .before = m_before,
                       .after = m_after,
                       .wins = {m_wins.red.measure(headlines), m_wins.blue.measure(headlines)},
                       .draws = m_draws.measure(headlines),
                       .wipeOuts = m_wipeOuts.measure(headlines),
                       .turns = m_turns.measure(headlines),
                       .bloodiness = m_bloodiness.measure(headlines),
                       .turnsSpread = turnsSpread(),
                       .bloodinessSpread = m_byBloodiness};
        const int ofUnits = 2 * static_cast<int>(m_survival.size());
        for (std::size_t id = 0; id < m_survival.size(); ++id) {
            all.units.push_back({m_survival[id].measure(ofUnits), m_damage[id].measure(ofUnits)});
        }
        return all;
    }

private:
    using enum PairedTally::Kind;
    static constexpr int bloodinessBars = 10;

    static int barOf(double bloodiness) {
        // So that 3 of 10 is in the bar that begins at 30%, however it was rounded.
        return std::min(static_cast<int>(bloodiness * bloodinessBars + 1e-9), bloodinessBars - 1);
    }

    /// From the first turn, so that the bars stay where they are as games come in.
    Histogram turnsSpread() const {
        constexpr std::int64_t mostBars = 24;
        const std::int64_t longest = m_byTurns.empty() ? 1 : std::max<std::int64_t>(1, m_byTurns.rbegin()->first);
        const std::int64_t step = (longest + mostBars - 1) / mostBars;
        const std::vector<int> none((longest + step - 1) / step);
        Histogram spread{1, static_cast<double>(step), none, none};
        for (const auto& [turns, games] : m_byTurns) {
            const std::int64_t bar = std::max<std::int64_t>(0, turns - 1) / step;
            spread.before[bar] += games.first;
            spread.after[bar] += games.second;
        }
        return spread;
    }

    MatchResult m_before;
    MatchResult m_after;
    PerSide<PairedTally> m_wins{PairedTally(YesOrNo), PairedTally(YesOrNo)};
    PairedTally m_draws{YesOrNo};
    PairedTally m_wipeOuts{YesOrNo};
    PairedTally m_turns{Count};
    PairedTally m_bloodiness{Share};
    std::vector<PairedTally> m_survival;
    std::vector<PairedTally> m_damage;
    std::map<std::int64_t, std::pair<int, int>> m_byTurns;
    Histogram m_byBloodiness{0, 1.0 / bloodinessBars, std::vector<int>(bloodinessBars),
                             std::vector<int>(bloodinessBars)};
};

/// The battle under one set of rules.
class Trial {
public:
    Trial(const Game& start, const MatchOptions& options)
        : m_start(start), m_options(options), m_factory(start.sharedRules()) {}

    /// Nothing if it was stopped.
    std::optional<PlayedGame> play(int number, const std::function<bool()>& stopped) const {
        const auto began = std::chrono::steady_clock::now();
        Game game = gameOfMatch(m_start, m_options.seed, number);
        Players players(m_factory, {m_options.players.red, m_options.players.blue}, game.seed(),
                        m_options.temperaments);
        do {
            if (stopped && stopped()) {
                return std::nullopt;
            }
        } while (players.playOne(game));
        PlayedGame played{.bloodiness = bloodinessOf(game)};
        played.result.add(game);
        played.result.slowestTurnSeconds = players.slowestTurnSeconds();
        played.result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
        return played;
    }

private:
    const Game& m_start;
    const MatchOptions& m_options;
    // It is not told to prepare, since the first figures come sooner if the ground is studied only as it is needed.
    PlayerFactory m_factory;
};

} // namespace

Comparison compare(const Game& before, const Game& after, const MatchOptions& options,
                   const std::function<bool(const Comparison&)>& onProgress, const std::function<bool()>& stopped) {
    if (!std::ranges::equal(before.scenario().units, after.scenario().units, {}, &Unit::id, &Unit::id)) {
        throw std::invalid_argument("the two battles to be compared must have the same units");
    }
    const std::array<Trial, 2> trials{Trial(before, options), Trial(after, options)};
    ComparisonTally tally(before.scenario().units.size());
    std::mutex tallying;
    // Pairs are counted in their order, whichever thread finishes first.
    std::map<std::int64_t, PlayedGame> waiting;
    int nextReport = 1;
    bool wanted = true;
    inParallel(std::int64_t{2} * options.games, options.threads, [&](std::int64_t number) {
        std::optional<PlayedGame> played = trials.at(number % 2).play(static_cast<int>(number / 2), stopped);
        if (!played) {
            return false;
        }
        const std::lock_guard lock(tallying);
        waiting.emplace(number, std::move(*played));
        for (std::int64_t first = std::int64_t{2} * tally.pairs();
             wanted && waiting.contains(first) && waiting.contains(first + 1); first += 2) {
            tally.add(waiting.extract(first).mapped(), waiting.extract(first + 1).mapped());
            if (onProgress && tally.pairs() == std::min(nextReport, options.games)) {
                nextReport += std::clamp(nextReport / 10, 1, 50);
                wanted = onProgress(tally.figures());
            }
        }
        return wanted;
    });
    return tally.figures();
}

} // namespace sandtable::ai
