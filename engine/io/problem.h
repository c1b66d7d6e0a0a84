#pragma once

#include <string>
#include <tl/expected.hpp>
#include <vector>

namespace sandtable {

/// Something wrong in a file or a line.
struct Problem {
    /// "units[2].type" or "line 4, column 7". Empty when it concerns the whole.
    std::string place;
    std::string cause;

    std::string text() const { return place.empty() ? cause : place + ": " + cause; }
};

using Problems = std::vector<Problem>;

/// What was read, or everything that was wrong with it.
template <class Value> using Read = tl::expected<Value, Problems>;

inline tl::unexpected<Problems> unreadable(std::string place, std::string cause) {
    return tl::unexpected(Problems{{std::move(place), std::move(cause)}});
}

} // namespace sandtable
