#pragma once

#include "bench/arena.h"

/// Fitting the estimate of each side's chance of winning. docs/performance.md says on what.
namespace sandtable::bench {

/// Prints weights for the signs of a `ChanceEstimator`.
void fitChances(const std::vector<Arena>& tables, int gamesOnEach, std::uint64_t seed);
/// Prints how often Red went on to win from the positions that were given each chance.
void calibrateChances(const std::vector<Arena>& tables, int gamesOnEach, std::uint64_t seed);

} // namespace sandtable::bench
