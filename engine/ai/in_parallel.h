#pragma once

#include <cstdint>
#include <functional>

namespace sandtable::ai {

/// Calls `work` with 0, 1, 2 and so on below `count`, on up to `threads` threads, or with zero one a core. No more are
/// begun once one has returned false or thrown, and what it threw is thrown on.
void inParallel(std::int64_t count, int threads, const std::function<bool(std::int64_t)>& work);

} // namespace sandtable::ai
