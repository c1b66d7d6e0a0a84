#include "core/distribution.h"

#include <numeric>

namespace sandtable {

Distribution binomial(int trials, double chance) {
    Distribution chances(trials + 1);
    chances[0] = 1;
    for (int trial = 1; trial <= trials; ++trial) {
        for (int successes = trial; successes > 0; --successes) {
            chances[successes] = chances[successes] * (1 - chance) + chances[successes - 1] * chance;
        }
        chances[0] *= 1 - chance;
    }
    return chances;
}

Distribution capped(Distribution chances, int most) {
    if (std::ssize(chances) > most + 1) {
        chances[most] = std::accumulate(chances.begin() + most, chances.end(), 0.0);
        chances.resize(most + 1);
    }
    return chances;
}

double mean(const Distribution& chances) {
    double total = 0;
    for (int count = 0; count < std::ssize(chances); ++count) {
        total += count * chances[count];
    }
    return total;
}

} // namespace sandtable
