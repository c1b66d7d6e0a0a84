#include "io/json_text.h"

#include "core/speech.h"
#include "io/limits.h"
#include "io/text.h"

#include <nlohmann/json.hpp>
#include <utility>

namespace sandtable {

namespace {
/// One pass ahead of the library's parser. It stops a text that is past the limits before any memory goes on it, and
/// mends in place what that parser has no option for, so that lines and columns stay as they were.
class Screen {
public:
    Screen(std::string& text, std::size_t mostValues, bool mends)
        : m_text(text), m_mostValues(mostValues), m_mends(mends) {}

    Read<void> run() {
        for (; m_at < m_text.size() && m_fault.empty(); ++m_at) {
            const char letter = m_text[m_at];
            if (letter == '/') {
                skipComment();
            } else if (letter != ' ' && letter != '\n' && letter != '\r' && letter != '\t') {
                const std::size_t start = m_at;
                take(letter);
                m_beforeLast = std::exchange(m_last, start);
            }
        }
        return m_fault.empty() ? Read<void>() : unreadable(placeIn(m_text, m_at - 1), m_fault);
    }

private:
    void take(char letter) {
        switch (letter) {
        case '"':
            return skipString();
        case ':':
            return noteKey();
        case '[':
        case '{':
            m_keys.emplace_back();
            if (std::ssize(m_keys) > limits::nesting) {
                m_fault = say("lists and objects are nested deeper than the limit of {}", limits::nesting);
            }
            return count();
        case ',':
            return count();
        case ']':
        case '}':
            m_keys.resize(std::max<std::size_t>(m_keys.size(), 1) - 1);
            if (m_mends && m_text[m_last] == ',' && m_text[m_beforeLast] != '[' && m_text[m_beforeLast] != '{') {
                m_text[m_last] = ' ';
            }
            return;
        default:
            // True, FALSE and Null.
            if (m_mends && letter >= 'A' && letter <= 'Z') {
                m_text[m_at] = static_cast<char>(letter - 'A' + 'a');
            }
        }
    }

    void count() {
        if (++m_values > m_mostValues) {
            m_fault = say("this has more than the limit of {} values", m_mostValues);
        }
    }

    void skipComment() {
        const std::string_view rest = std::string_view(m_text).substr(m_at);
        if (rest.starts_with("//")) {
            m_at += std::min(rest.find_first_of("\r\n"), rest.size());
        } else if (rest.starts_with("/*")) {
            m_at += std::min(rest.find("*/", 2), rest.size()) + 1;
        }
    }

    void skipString() {
        const std::size_t first = ++m_at;
        while (m_at < m_text.size() && m_text[m_at] != '"') {
            m_at += m_text[m_at] == '\\' ? 2 : 1;
        }
        m_string = std::string_view(m_text).substr(first, m_at - first);
    }

    void noteKey() {
        if (m_keys.empty() || m_text[m_last] != '"') {
            return;
        }
        std::vector<std::string_view>& keys = m_keys.back();
        if (std::ranges::find(keys, m_string) != keys.end()) {
            m_fault = say("the key {} is given twice in one object", inQuotes(m_string));
        } else if (std::ssize(keys) == limits::keysInAnObject) {
            m_fault = say("this object has more than the limit of {} keys", limits::keysInAnObject);
        }
        keys.push_back(m_string);
    }

    std::string& m_text;
    std::size_t m_mostValues;
    bool m_mends;
    std::size_t m_at = 0;
    /// Where the two latest tokens start.
    std::size_t m_last = 0;
    std::size_t m_beforeLast = 0;
    std::size_t m_values = 0;
    std::string_view m_string;
    /// For each list or object that is open.
    std::vector<std::vector<std::string_view>> m_keys;
    std::string m_fault;
};

/// The library's message, without its code and position.
std::string causeOf(const Json::exception& error) {
    const std::string_view message = error.what();
    const std::size_t dash = message.find(" - ");
    const std::string_view cause = message.substr(dash == std::string_view::npos ? message.find("] ") + 2 : dash + 3);
    return say("this is not valid JSON ({})", cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 120)));
}

Read<Json> parse(std::string text, std::size_t mostValues, bool mends) {
    if (const Read<void> screened = Screen(text, mostValues, mends).run(); !screened) {
        return tl::unexpected(screened.error());
    }
    try {
        return Read<Json>(tl::in_place, Json::parse(text, nullptr, true, true));
    } catch (const Json::parse_error& error) {
        return unreadable(placeIn(text, std::max<std::size_t>(error.byte, 1) - 1), causeOf(error));
    } catch (const Json::exception& error) {
        return unreadable("", causeOf(error));
    }
}
} // namespace

Read<Json> parseJson(std::string_view bytes) {
    return asUtf8(bytes).and_then([](std::string text) { return parseJsonText(std::move(text), limits::values); });
}

Read<Json> parseJsonText(std::string text, std::size_t mostValues) {
    if (trimmed(text).empty()) {
        return unreadable("", said("the file is empty"));
    }
    return parse(std::move(text), mostValues, true);
}

Read<Json> parseJsonLine(std::string_view line) {
    if (line.size() > limits::lineBytes) {
        return unreadable("", say("this line is longer than the limit of {} MB", limits::lineBytes >> 20U));
    }
    return parse(std::string(line), limits::values, false);
}

std::optional<Json> numberIn(std::string_view text) {
    text = trimmed(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    if (text.find_first_not_of("0123456789-+.eE") != std::string_view::npos) {
        return std::nullopt;
    }
    Json number = Json::parse(text, nullptr, false);
    return number.is_number() ? std::optional<Json>(std::in_place, std::move(number)) : std::nullopt;
}

std::string jsonText(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

std::string inQuotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    return jsonText(text.size() > longest ? std::string(text.substr(0, longest)) + "…" : std::string(text));
}

} // namespace sandtable
