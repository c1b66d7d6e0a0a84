#pragma once

#include <cstdint>
#include <string>

namespace sandtable::bench {

/// Prints the share that `normal` takes of a campaign against a `normal` that fights each battle as if it were the
/// last.
void measureThrift(const std::string& file, int games, std::uint64_t seed);

} // namespace sandtable::bench
