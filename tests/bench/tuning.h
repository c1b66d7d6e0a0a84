#pragma once

#include "bench/arena.h"

/// Fitting the computer player's weights. docs/performance.md says on what.
namespace sandtable::bench {

/// Prints the player with better weights. The tables must share a set of weights.
void tune(const std::vector<Arena>& tables, const std::string& player, const std::vector<std::string>& rivals,
          int games, double rate, std::uint64_t seed);
/// Prints weights for the signs of a `ChanceEstimator`.
void fitChances(const std::vector<Arena>& tables, int gamesOnEach, std::uint64_t seed);
/// Prints how often Red went on to win from the positions that were given each chance.
void calibrateChances(const std::vector<Arena>& tables, int gamesOnEach, std::uint64_t seed);

} // namespace sandtable::bench
