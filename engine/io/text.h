#pragma once

#include "io/problem.h"

/// Text as people and their editors write it.
namespace sandtable {

/// From UTF-8 or UTF-16, with or without a byte-order mark. What is neither is taken for Windows-1252.
Read<std::string> asUtf8(std::string_view bytes);
/// "line 4, column 7".
std::string placeIn(std::string_view text, std::size_t offset);

std::string_view trimmed(std::string_view text);
/// As many whole characters as fit in so many bytes. A letter is not parted from its accent, nor a flag halved.
std::string_view startOf(std::string_view text, std::size_t mostBytes);
/// Trimmed, and with A to Z in lower case.
std::string folded(std::string_view text);
/// Whether the two differ only in letter case and in spaces at their ends.
bool sameName(std::string_view a, std::string_view b);

} // namespace sandtable
