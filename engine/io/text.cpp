#include "io/text.h"

#include "core/speech.h"

#include <algorithm>
#include <cstdint>
#include <iconv.h>
#include <optional>

namespace sandtable {

namespace {
std::optional<std::string> converted(std::string_view bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    // No character of these encodings takes more than three times its room in UTF-8.
    std::string text(3 * bytes.size(), '\0');
    char* in = const_cast<char*>(bytes.data());
    char* out = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &in, &unread, &out, &room);
    iconv_close(converter);
    text.resize(text.size() - room);
    return unread == 0 ? std::optional(std::move(text)) : std::nullopt;
}

/// Not `std::tolower`, which depends on the locale.
char lowered(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }
} // namespace

Read<std::string> asUtf8(std::string_view bytes) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    // Every file of ours starts with an ASCII character, half of which is zero in UTF-16.
    const bool little = bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == '\0');
    const bool big = bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0');
    const char* wide = little ? "UTF-16LE" : "UTF-16BE";
    std::optional<std::string> text = converted(bytes, little || big ? wide : "UTF-8");
    if (!text && !little && !big && !bytes.starts_with(mark)) {
        text = converted(bytes, "WINDOWS-1252");
    }
    if (!text) {
        return unreadable("", said("this is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8"));
    }
    text->erase(0, text->starts_with(mark) ? mark.size() : 0);
    return std::move(*text);
}

std::string placeIn(std::string_view text, std::size_t offset) {
    int line = 1;
    int column = 1;
    for (std::size_t i = 0; i < std::min(offset, text.size()); ++i) {
        const bool ends = text[i] == '\n' || (text[i] == '\r' && !text.substr(i).starts_with("\r\n"));
        const bool continuesALetter = (static_cast<unsigned char>(text[i]) & 0xC0U) == 0x80U;
        line += ends ? 1 : 0;
        column = ends ? 1 : column + (continuesALetter ? 0 : 1);
    }
    return say("line {}, column {}", line, column);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    constexpr std::string_view unbreakable = "\u00a0";
    while (!text.empty() && (spaces.find(text.front()) != std::string_view::npos || text.starts_with(unbreakable))) {
        text.remove_prefix(text.starts_with(unbreakable) ? unbreakable.size() : 1);
    }
    while (!text.empty() && (spaces.find(text.back()) != std::string_view::npos || text.ends_with(unbreakable))) {
        text.remove_suffix(text.ends_with(unbreakable) ? unbreakable.size() : 1);
    }
    return text;
}

std::string folded(std::string_view text) {
    std::string lower(trimmed(text));
    std::ranges::transform(lower, lower.begin(), lowered);
    return lower;
}

bool sameName(std::string_view a, std::string_view b) {
    return std::ranges::equal(trimmed(a), trimmed(b), {}, lowered, lowered);
}

} // namespace sandtable
