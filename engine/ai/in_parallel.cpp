#include "ai/in_parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace sandtable::ai {

void inParallel(std::int64_t count, int threads, const std::function<bool(std::int64_t)>& work) {
    std::atomic<std::int64_t> next = 0;
    std::mutex failing;
    std::exception_ptr failure;
    const auto workOn = [&] {
        for (std::int64_t number = next++; number < count; number = next++) {
            try {
                if (!work(number)) {
                    next = count;
                }
            } catch (...) {
                const std::lock_guard lock(failing);
                failure = std::current_exception();
                next = count;
            }
        }
    };
    const std::int64_t wanted = threads > 0 ? threads : static_cast<int>(std::thread::hardware_concurrency());
    std::vector<std::thread> helpers;
    for (int i = 1; i < std::min(wanted, count); ++i) {
        try {
            helpers.emplace_back(workOn);
        } catch (const std::system_error&) {
            // Fewer threads give the same result.
            break;
        }
    }
    workOn();
    std::ranges::for_each(helpers, &std::thread::join);
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace sandtable::ai
