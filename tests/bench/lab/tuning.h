#pragma once

#include <cstdint>

namespace sandtable::bench {

/// Plays made-up battles of every rule set, one from each seed, and prints better weights and lessons for `hard` as
/// they are written in its source. docs/performance.md gives the method.
void tune(std::uint64_t firstSeed, int battles, double rate);

} // namespace sandtable::bench
