#pragma once

#include <string_view>

namespace sandtable {

inline constexpr std::string_view saveFormat = "sandtable-save";

/// Whether a file's bytes are sound JSON that lacks this `format`. A damaged file is of no kind.
bool isOfAnotherKind(std::string_view bytes, std::string_view format);
bool isOfKind(std::string_view bytes, std::string_view format);

} // namespace sandtable
