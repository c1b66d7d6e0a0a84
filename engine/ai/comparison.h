#pragma once

#include "ai/match.h"

/// One battle played many times under two sets of rules, each pair of games with the same dice.
namespace sandtable::ai {

/// A mean, with its 95% interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;

    friend bool operator==(const Estimate&, const Estimate&) = default;
};

struct Measure {
    Estimate before;
    Estimate after;
    /// After less before, pair by pair.
    Estimate shift;
    /// The shift is beyond chance, even allowing for how many figures are looked at, and how often. This is stricter
    /// than its interval leaving out zero.
    bool clear = false;

    friend bool operator==(const Measure&, const Measure&) = default;
};

/// Counts of games. Bar `i` is for values from `first + i * step` up to the next bar's.
struct Histogram {
    double first = 0;
    double step = 1;
    std::vector<int> before;
    std::vector<int> after;

    friend bool operator==(const Histogram&, const Histogram&) = default;
};

struct Comparison {
    struct UnitMeasures {
        /// The share of games in which it was not destroyed.
        Measure survival;
        /// The strength that it took from the enemy in a game.
        Measure damage;

        friend bool operator==(const UnitMeasures&, const UnitMeasures&) = default;
    };

    /// Under each set of rules.
    int games = 0;
    MatchResult before;
    MatchResult after;
    /// Shares of the games.
    PerSide<Measure> wins;
    Measure draws;
    Measure wipeOuts;
    Measure turns;
    /// The share of both armies' strength that is gone at the end.
    Measure bloodiness;
    /// In the scenario's order.
    std::vector<UnitMeasures> units;
    Histogram turnsSpread;
    Histogram bloodinessSpread;
};

/// Plays `options.games` pairs. The two games must have the same units. `onProgress` is given the figures for the first
/// few pairs, then for more and more, by one thread at a time, and stops the work by returning false. `stopped` is
/// asked between commands, by any thread. The figures for a number of pairs never depend on the threads.
Comparison compare(const Game& before, const Game& after, const MatchOptions& options,
                   const std::function<bool(const Comparison&)>& onProgress = {},
                   const std::function<bool()>& stopped = {});

/// One sentence: what has changed, or that it cannot yet tell.
std::string findingOf(const Scenario& scenario, const Comparison& comparison);

} // namespace sandtable::ai
