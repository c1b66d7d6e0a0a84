#pragma once

#include "io/file_kind.h"
#include "model/limits.h"

#include <string_view>

/// A saved game holds a whole scenario and grows with every input, so it is allowed more than other files.
namespace sandtable {

inline constexpr int saveVersion = 1;

namespace limits {
/// Over twice what the most units write in the most turns.
inline constexpr std::size_t saveBytes = std::size_t{512} << 20U;
/// Apart from its inputs and their reasons.
inline constexpr std::size_t valuesInASave = 2 * values;
inline constexpr int nestingInASave = nesting + 1;
} // namespace limits

/// Whether the bytes begin as those that we write do.
inline bool beginsAsASave(std::string_view bytes) {
    constexpr std::size_t opening = 64;
    return bytes.substr(0, opening).find(saveFormat) != std::string_view::npos;
}

} // namespace sandtable
