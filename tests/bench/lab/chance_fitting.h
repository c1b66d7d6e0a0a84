#pragma once

#include "bench/lab/arena.h"

/// Fitting the estimate of each side's chance of winning. docs/performance.md says on what.
namespace sandtable::bench {

/// Plays made-up battles, one from each seed, and prints the source of a `ChanceNet` that is fitted to them.
void fitChances(std::uint64_t firstSeed, int battles);
/// Prints how often Red went on to win from the positions that were given each chance.
void calibrateChances(const std::vector<Arena>& tables, int gamesOnEach, std::uint64_t seed);

} // namespace sandtable::bench
