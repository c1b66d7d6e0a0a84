#pragma once

#include <algorithm>
#include <benchmark/benchmark.h>
#include <ctime>
#include <numeric>
#include <vector>

namespace sandtable::bench {

inline double processMilliseconds() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// The processor time of each step of a gesture, since one slow step shows however good the mean is.
class Steps {
public:
    explicit Steps(double (*now)() = processMilliseconds) : m_now(now) {}

    template <class Step> void time(Step step) {
        const double start = m_now();
        step();
        add(m_now() - start);
    }
    void add(double milliseconds) { m_milliseconds.push_back(milliseconds); }

    void report(benchmark::State& state, const std::string& prefix = "") {
        std::ranges::sort(m_milliseconds);
        const std::size_t count = m_milliseconds.size();
        state.counters["steps"] = static_cast<double>(count);
        state.counters[prefix + "mean_ms"] = std::reduce(m_milliseconds.begin(), m_milliseconds.end()) / count;
        state.counters[prefix + "p95_ms"] = m_milliseconds.at(count * 95 / 100);
        state.counters[prefix + "worst_ms"] = m_milliseconds.back();
    }

private:
    double (*m_now)();
    std::vector<double> m_milliseconds;
};

} // namespace sandtable::bench
