#include "core/speech.h"

#include "core/user_text.h"

#include <fmt/format.h>
#include <list>
#include <mutex>
#include <set>
#include <vector>

namespace sandtable {

namespace {
std::function<std::string(const char*)>& currentTranslator() {
    static std::function<std::string(const char*)> translator;
    return translator;
}

std::string filledIn(fmt::string_view pattern, fmt::format_args parts) {
    try {
        return fmt::vformat(said(pattern.data()), parts);
    } catch (const fmt::format_error&) {
        // A translation with its braces wrong must not stop the game.
        return fmt::vformat(pattern, parts);
    }
}

std::string filledInWithIsolates(fmt::string_view pattern, fmt::format_args parts) {
    // The parts only refer to their texts.
    std::list<std::string> texts;
    std::vector<decltype(parts.get(0))> safe;
    for (int i = 0; parts.get(i); ++i) {
        const std::string text = fmt::vformat(fmt::format("{{{}}}", i), parts);
        safe.push_back(hasLooseRightToLeft(text)
                           ? fmt::format_args(fmt::make_format_args(texts.emplace_back(isolated(text)))).get(0)
                           : parts.get(i));
    }
    return filledIn(pattern, {safe.data(), static_cast<int>(safe.size())});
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
    std::string sentence = filledIn(pattern, parts);
    if (hasLooseRightToLeft(sentence)) {
        return filledInWithIsolates(pattern, parts);
    }
    return sentence;
}

} // namespace sandtable
