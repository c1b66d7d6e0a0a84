#pragma once

#include <cstdint>
#include <string>
#include <tl/expected.hpp>
#include <vector>

namespace sandtable {

/// Something wrong in a file or a line.
struct Problem {
    /// Those whose cause speaks of the file's keys and values, and so needs other words in the designer.
    enum class Kind : std::uint8_t { Other, Missing, WrongValue, UnknownKey, UnknownName, NotOneStart };

    /// "units[2].type" or "line 4, column 7". Empty when it concerns the whole.
    std::string place;
    std::string cause;
    Kind kind = Kind::Other;
    /// In place of a wrong value: "a number from 0 to 24".
    std::string wanted;

    std::string text() const { return place.empty() ? cause : place + ": " + cause; }
};

using Problems = std::vector<Problem>;

/// What was read, or everything that was wrong with it.
template <class Value> using Read = tl::expected<Value, Problems>;

inline tl::unexpected<Problems> unreadable(std::string place, std::string cause) {
    return tl::unexpected(Problems{{std::move(place), std::move(cause)}});
}

} // namespace sandtable
