#include "io/text.h"

#include "core/speech.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <unicode/ubrk.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

namespace sandtable {

namespace {
/// The detector is slow, so of a long file it is shown only what tells: the start, and the text from the first accent
/// on.
std::string sampleOf(std::string_view bytes) {
    constexpr std::ptrdiff_t start = 64;
    constexpr std::ptrdiff_t enough = 65'536;
    const auto plain = [](char byte) { return static_cast<unsigned char>(byte) < 0x80; };
    const auto from = std::ranges::find_if_not(bytes, plain);
    const auto to = std::find_if(std::ranges::next(from, enough, bytes.end()), bytes.end(), plain);
    // ICU would take an accent in the very last byte for UTF-8 that was cut short.
    return std::string(bytes.begin(), std::ranges::next(bytes.begin(), start, from)) + std::string(from, to) + '\n';
}

/// The form of Unicode that ICU finds, or else Windows-1252. ICU's best match of all will not do: it goes by the
/// language, and takes English in UTF-8 with an accent or two for Latin-1.
const char* encodingOf(std::string_view bytes, UErrorCode& status) {
    const std::string sample = sampleOf(bytes);
    const auto size = static_cast<std::int32_t>(sample.size());
    if (const char* marked = ucnv_detectUnicodeSignature(sample.data(), size, nullptr, &status)) {
        return marked;
    }
    constexpr std::int32_t merelyPossible = 10;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), size, &status);
    std::int32_t count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    // It is no fault that nothing matches.
    status = U_ZERO_ERROR;
    for (const UCharsetMatch* match : std::span(matches, count)) {
        const char* name = ucsdet_getName(match, &status);
        if (std::string_view(name).starts_with("UTF-") && ucsdet_getConfidence(match, &status) > merelyPossible) {
            return name;
        }
    }
    return "windows-1252";
}

/// Not `std::tolower`, which depends on the locale.
char lowered(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }
} // namespace

Read<std::string> asUtf8(std::string_view bytes) {
    const auto size = static_cast<std::int32_t>(bytes.size());
    UErrorCode status = U_ZERO_ERROR;
    const std::string encoding = encodingOf(bytes, status);
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    const icu::UnicodeString letters(bytes.data(), size, converter.getAlias(), status);
    // Windows-1252 has no letters at these five, and ICU would pass them on as control codes.
    const bool foreign =
        encoding == "windows-1252" && bytes.find_first_of("\x81\x8D\x8F\x90\x9D") != std::string_view::npos;
    if (U_FAILURE(status) != 0 || foreign) {
        return unreadable("", said("this is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8"));
    }
    constexpr char16_t byteOrderMark = 0xFEFF;
    std::string text;
    letters.tempSubString(letters[0] == byteOrderMark ? 1 : 0).toUTF8String(text);
    return text;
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

std::string_view startOf(std::string_view text, std::size_t mostBytes) {
    if (text.size() <= mostBytes) {
        return text;
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUTextPointer letters(utext_openUTF8(nullptr, text.data(), std::ssize(text), &status));
    const icu::LocalUBreakIteratorPointer breaks(ubrk_open(UBRK_CHARACTER, "", nullptr, 0, &status));
    ubrk_setUText(breaks.getAlias(), letters.getAlias(), &status);
    std::size_t end = 0;
    for (std::size_t next = 0; U_SUCCESS(status) != 0 && next <= mostBytes; next = ubrk_next(breaks.getAlias())) {
        end = next;
    }
    return text.substr(0, end);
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
