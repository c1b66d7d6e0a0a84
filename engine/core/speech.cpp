#include "core/speech.h"

#include <fmt/format.h>
#include <mutex>
#include <set>

namespace sandtable {

namespace {
std::function<std::string(const char*)>& currentTranslator() {
    static std::function<std::string(const char*)> translator;
    return translator;
}
} // namespace

void setTranslator(std::function<std::string(const char*)> translator) { currentTranslator() = std::move(translator); }

const char* said(const char* phrase) {
    if (!currentTranslator()) {
        return phrase;
    }
    static std::mutex keeping;
    static std::set<std::string> kept;
    const std::lock_guard lock(keeping);
    return kept.insert(currentTranslator()(phrase)).first->c_str();
}

std::string sayWith(fmt::string_view pattern, fmt::format_args parts) {
    try {
        return fmt::vformat(said(pattern.data()), parts);
    } catch (const fmt::format_error&) {
        // A translation with its braces wrong must not stop the game.
        return fmt::vformat(pattern, parts);
    }
}

} // namespace sandtable
