#pragma once

#include <functional>

namespace sandtable {

/// How many threads paint at once.
int paintingThreads();
/// Calls `work` with each number below `count`, and returns when all are done.
void inParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace sandtable
