#pragma once

#include "ai/match.h"
#include "design/draft.h"

/// Finding small changes that make a scenario fairer.
namespace sandtable::design {

struct Fix {
    /// "Give Red another Rifle".
    std::string label;
    /// The scenario with the change made.
    std::shared_ptr<const Json> scenario;
    /// Red's share of the points, a draw being half, and the games that it was measured over.
    double redShare = 0;
    int games = 0;
};

double redShareOf(const ai::MatchResult& result);

/// Changes that favour `weaker` and leave the scenario playable: a unit more or fewer, strength, the turn limit, and an
/// event's turn or its number of units.
std::vector<Fix> possibleFixes(const Draft& draft, Side weaker);

/// Tries each of them briefly and the best few for `games`, and gives those that are nearer to even than `redShare`,
/// the nearest first. `onProgress` is given the share of the work that is done, and stops it by returning false.
std::vector<Fix> suggestFixes(const Draft& draft, double redShare, int games,
                              const std::function<bool(double)>& onProgress);

} // namespace sandtable::design
