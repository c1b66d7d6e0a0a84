#pragma once

#include <fmt/core.h>
#include <functional>
#include <string>

/// The engine's phrases pass through here, so that the window can give them to Qt to translate. The command line and
/// the protocol never do, so scripts can rely on their English.
namespace sandtable {

/// Set it before any other thread runs. An empty one turns translation off.
void setTranslator(std::function<std::string(const char*)> translator);

/// The phrase in the player's language. The result lasts as long as the program.
const char* said(const char* phrase);
/// Marks a phrase that is stored now, and given to `said` when it is shown.
constexpr const char* toSay(const char* phrase) { return phrase; }
std::string sayWith(fmt::string_view pattern, fmt::format_args parts);

/// As `fmt::format`, in the player's language, and with each part `isolated`. The pattern must be a literal.
template <class... Parts> std::string say(fmt::format_string<const Parts&...> pattern, const Parts&... parts) {
    return sayWith(pattern, fmt::make_format_args(parts...));
}

} // namespace sandtable
