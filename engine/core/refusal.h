#pragma once

#include <string>
#include <tl/expected.hpp>

namespace sandtable {

/// Why something may not be done, in words for the player.
struct Refusal {
    /// The clause, such as "M9". Empty when the request made no sense under any rule.
    std::string rule;
    std::string message;
};

template <class Value> using Checked = tl::expected<Value, Refusal>;
using Verdict = Checked<void>;

inline tl::unexpected<Refusal> refuse(std::string rule, std::string message) {
    return tl::unexpected(Refusal{std::move(rule), std::move(message)});
}

/// Hands a refusal on to the caller.
template <class Value> tl::unexpected<Refusal> refusalOf(const Checked<Value>& failed) {
    return tl::unexpected(failed.error());
}

} // namespace sandtable
