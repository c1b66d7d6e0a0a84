#pragma once

#include <algorithm>
#include <benchmark/benchmark.h>
#include <ctime>
#include <numeric>
#include <vector>

namespace sandtable::bench {

/// The processor time of each step of a gesture, since one slow step shows however good the mean is.
class Steps {
public:
    template <class Step> void time(Step step) {
        const std::clock_t start = std::clock();
        step();
        m_milliseconds.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }

    void report(benchmark::State& state) {
        std::ranges::sort(m_milliseconds);
        const std::size_t count = m_milliseconds.size();
        state.counters["steps"] = static_cast<double>(count);
        state.counters["mean_ms"] = std::reduce(m_milliseconds.begin(), m_milliseconds.end()) / count;
        state.counters["p95_ms"] = m_milliseconds.at(count * 95 / 100);
        state.counters["worst_ms"] = m_milliseconds.back();
    }

private:
    std::vector<double> m_milliseconds;
};

} // namespace sandtable::bench
