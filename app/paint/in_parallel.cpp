#include "paint/in_parallel.h"

#include <QThread>
#include <algorithm>
#include <atomic>
#include <future>

namespace sandtable {

int paintingThreads() {
    // Each needs buffers of its own.
    constexpr int most = 6;
    return std::min(most, QThread::idealThreadCount());
}

void inParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        for (std::size_t i = next++; i < count; i = next++) {
            work(i);
        }
    };
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min<std::size_t>(count, paintingThreads())) {
        others.push_back(std::async(std::launch::async, takeTurns));
    }
    takeTurns();
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace sandtable
