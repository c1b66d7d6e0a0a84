#include "core/user_text.h"

#include <algorithm>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <utility>

namespace sandtable {

namespace {
constexpr UChar32 noLetter = -1;
constexpr UChar32 endOfIsolate = 0x2069;

bool isIsolateMark(UChar32 letter) { return letter >= 0x2066 && letter <= endOfIsolate; }
bool isEmbeddingMark(UChar32 letter) { return letter >= 0x202A && letter <= 0x202E; }

bool isLineBreak(UChar32 letter) {
    return (letter >= '\n' && letter <= '\r') || letter == 0x85 || letter == 0x2028 || letter == 0x2029;
}

/// XML forbids most of these, and a terminal obeys them.
bool isUnprintable(UChar32 letter) { return u_charType(letter) == U_CONTROL_CHAR || U_IS_UNICODE_NONCHAR(letter); }

icu::UnicodeString lettersOf(std::string_view text) {
    return icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

/// `change` gives what stands for each letter, or `noLetter`.
template <class Change> std::string withEachLetter(std::string_view text, Change change) {
    const icu::UnicodeString letters = lettersOf(text);
    icu::UnicodeString changed;
    for (std::int32_t i = 0; i < letters.length(); i = letters.moveIndex32(i, 1)) {
        if (const UChar32 letter = change(letters.char32At(i)); letter != noLetter) {
            changed.append(letter);
        }
    }
    std::string result;
    changed.toUTF8String(result);
    return result;
}
} // namespace

std::string asOneLine(std::string_view text) {
    return withEachLetter(text, [](UChar32 letter) {
        if (isIsolateMark(letter) || isEmbeddingMark(letter)) {
            return noLetter;
        }
        return isLineBreak(letter) || isUnprintable(letter) ? ' ' : letter;
    });
}

std::string asProse(std::string_view text) {
    return withEachLetter(text, [last = noLetter](UChar32 letter) mutable -> UChar32 {
        if (std::exchange(last, letter) == '\r' && letter == '\n') {
            return noLetter;
        }
        if (isLineBreak(letter)) {
            return '\n';
        }
        return isUnprintable(letter) ? ' ' : letter;
    });
}

bool hasLooseRightToLeft(std::string_view text) {
    // Every sentence comes here. No letter before Hebrew is written from the right, nor any sign but one mark.
    constexpr unsigned char firstByteOfHebrew = 0xD6;
    constexpr unsigned char firstByteOfSigns = 0xE2;
    const auto isPlain = [](unsigned char byte) { return byte < firstByteOfHebrew || byte == firstByteOfSigns; };
    if (std::ranges::all_of(text, isPlain) && text.find("\u200F") == std::string_view::npos) {
        return false;
    }
    const icu::UnicodeString letters = lettersOf(text);
    int depth = 0;
    for (std::int32_t i = 0; i < letters.length(); i = letters.moveIndex32(i, 1)) {
        const UChar32 letter = letters.char32At(i);
        const UCharDirection way = u_charDirection(letter);
        if (isIsolateMark(letter)) {
            depth += letter == endOfIsolate ? -1 : 1;
        } else if (depth <= 0 && (way == U_RIGHT_TO_LEFT || way == U_RIGHT_TO_LEFT_ARABIC || way == U_ARABIC_NUMBER)) {
            return true;
        }
    }
    return false;
}

std::string isolated(std::string_view name) {
    return hasLooseRightToLeft(name) ? "\u2068" + std::string(name) + "\u2069" : std::string(name);
}

std::string withoutIsolates(std::string_view text) {
    return withEachLetter(text, [](UChar32 letter) { return isIsolateMark(letter) ? noLetter : letter; });
}

} // namespace sandtable
