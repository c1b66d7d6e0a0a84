#pragma once

#include <vector>

namespace sandtable {

/// The chances of 0, 1, 2... of something.
using Distribution = std::vector<double>;

/// Successes among `trials` independent tries.
Distribution binomial(int trials, double chance);
/// Counts everything over `most` as `most`: a unit cannot lose more than it has.
Distribution capped(Distribution chances, int most);
double mean(const Distribution& chances);

} // namespace sandtable
