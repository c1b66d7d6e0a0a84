#include "io/json_text.h"

#include "core/speech.h"
#include "io/save_limits.h"
#include "io/text.h"

#include <nlohmann/json.hpp>
#include <set>
#include <sstream>
#include <utility>

namespace sandtable {

namespace {
/// The library's message, without its code and position.
std::string causeOf(const Json::exception& error) {
    const std::string_view message = error.what();
    const std::size_t dash = message.find(" - ");
    const std::string_view cause = message.substr(dash == std::string_view::npos ? message.find("] ") + 2 : dash + 3);
    return say("this is not valid JSON ({})", cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 120)));
}

/// Follows the library's parser, and stops it at the first fault or limit. Nothing is built until all is known to be
/// well, so an oversized file costs little.
class JsonChecker final : public Json::json_sax_t {
public:
    struct Allowance {
        std::size_t values = limits::values;
        int nesting = limits::nesting;
        LongLists* longLists = nullptr;
    };

    JsonChecker(std::string text, Allowance allowance) : m_stream(std::move(text)), m_allowance(allowance) {}

    Read<Json> read() {
        if (!Json::sax_parse(m_stream, this, Json::input_format_t::json, true, true)) {
            return tl::unexpected(Problems{m_problem});
        }
        std::string rest;
        std::size_t next = 0;
        for (const LongList& list : m_longLists) {
            rest += m_stream.view().substr(next, list.first + 1 - next);
            *list.text = m_stream.view().substr(list.first, list.last + 1 - list.first);
            next = list.last;
        }
        rest += m_stream.view().substr(next);
        return Read<Json>(tl::in_place, Json::parse(rest, nullptr, true, true));
    }
    std::string takeText() { return std::move(m_stream).str(); }
    bool metBadSyntax() const { return m_badSyntax; }

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t& /*spelling*/) override { return count(); }
    bool string(string_t& /*value*/) override { return count(); }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool start_object(std::size_t /*size*/) override { return count() && open(); }
    bool end_object() override { return close(); }

    bool start_array(std::size_t /*size*/) override {
        if (m_open.size() == 1 && m_longList != nullptr) {
            m_longLists.push_back({m_longList, lastRead()});
        }
        return count() && open();
    }

    bool end_array() override {
        if (m_open.size() == 2 && m_longList != nullptr) {
            m_longLists.back().last = lastRead();
        }
        return close();
    }

    bool key(string_t& name) override {
        if (m_open.size() == 1 && m_allowance.longLists != nullptr) {
            const auto list = m_allowance.longLists->find(name);
            m_longList = list == m_allowance.longLists->end() ? nullptr : &list->second;
        }
        if (!m_open.back().insert(name).second) {
            return refuse(nextColon(), say("the key {} is given twice in one object", inQuotes(name)));
        }
        return std::ssize(m_open.back()) <= limits::keysInAnObject ||
               refuse(nextColon(), say("this object has more than the limit of {} keys", limits::keysInAnObject));
    }

    bool parse_error(std::size_t bytesRead, const std::string& /*token*/, const Json::exception& error) override {
        m_badSyntax = true;
        return refuse(std::max<std::size_t>(bytesRead, 1) - 1, causeOf(error));
    }

private:
    /// Where its two brackets are.
    struct LongList {
        std::string* text = nullptr;
        std::size_t first = 0;
        std::size_t last = 0;
    };

    /// Each item of a long list is counted by itself.
    bool count() {
        const bool inLongList = !m_longLists.empty() && m_longLists.back().last == 0;
        m_valuesInItem = m_open.size() == 2 ? 0 : m_valuesInItem;
        return m_open.empty() || ++(inLongList ? m_valuesInItem : m_values) <= m_allowance.values ||
               refuse(lastRead(), say("this has more than the limit of {} values", m_allowance.values));
    }

    bool open() {
        m_open.emplace_back();
        return std::ssize(m_open) <= m_allowance.nesting ||
               refuse(lastRead(), say("lists and objects are nested deeper than the limit of {}", m_allowance.nesting));
    }

    bool close() {
        m_open.pop_back();
        return true;
    }

    bool refuse(std::size_t offset, std::string cause) {
        m_problem = {placeIn(m_stream.view(), offset), std::move(cause)};
        return false;
    }

    std::size_t lastRead() const {
        return std::max<std::streamoff>(m_stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in), 1) - 1;
    }
    std::size_t nextColon() const { return m_stream.view().find(':', lastRead()); }

    /// The parser's events do not say where they are, but its stream does.
    std::istringstream m_stream;
    Allowance m_allowance;
    std::size_t m_values = 0;
    std::size_t m_valuesInItem = 0;
    /// Where the text goes, if the outermost object's latest key is that of a long list.
    std::string* m_longList = nullptr;
    std::vector<LongList> m_longLists;
    /// The keys so far of each list or object that is open.
    std::vector<std::set<std::string>> m_open;
    bool m_badSyntax = false;
    Problem m_problem;
};

/// Blanks trailing commas, and puts True, FALSE and Null in lower case, so that lines and columns stay as they were.
/// The library's parser has no option for either, and cannot go on after a fault, so this asks its lexer.
void mendSlips(std::string& text) {
    using Lexer = nlohmann::detail::lexer<Json, nlohmann::detail::input_stream_adapter>;
    using Token = Lexer::token_type;
    std::istringstream stream(text);
    Lexer lexer(nlohmann::detail::input_adapter(stream), true);
    // The last token, if that was a comma after a value.
    char* comma = nullptr;
    for (auto last = Token::uninitialized, token = lexer.scan(); token != Token::end_of_input;
         last = std::exchange(token, lexer.scan())) {
        char& letter = text[std::min(lexer.get_position().chars_read_total, text.size()) - 1];
        if (token == Token::parse_error && std::string_view(lexer.get_error_message()) != "invalid literal") {
            return;
        }
        if (token == Token::parse_error && letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        } else if (comma != nullptr && (token == Token::end_array || token == Token::end_object)) {
            *comma = ' ';
        }
        comma = token == Token::value_separator && last != Token::begin_array && last != Token::begin_object ? &letter
                                                                                                             : nullptr;
    }
}

Read<Json> parseForgivingly(std::string text, JsonChecker::Allowance allowance) {
    if (trimmed(text).empty()) {
        return unreadable("", said("the file is empty"));
    }
    JsonChecker asWritten(std::move(text), allowance);
    if (Read<Json> json = asWritten.read(); !asWritten.metBadSyntax()) {
        return json;
    }
    std::string mended = asWritten.takeText();
    mendSlips(mended);
    return JsonChecker(std::move(mended), allowance).read();
}
} // namespace

Read<Json> parseJson(std::string_view bytes) {
    return asUtf8(bytes).and_then([](std::string text) { return parseForgivingly(std::move(text), {}); });
}

Read<Json> parseJsonText(std::string text, std::size_t mostValues) {
    return parseForgivingly(std::move(text), {.values = mostValues});
}

Read<Json> parseGameJson(std::string_view bytes, LongLists& lists) {
    lists = {{"inputs", ""}, {"reasons", ""}};
    if (!beginsAsASave(bytes)) {
        return parseJson(bytes);
    }
    return asUtf8(bytes).and_then([&](std::string text) {
        return parseForgivingly(std::move(text), {limits::valuesInASave, limits::nestingInASave, &lists});
    });
}

void forEachItem(std::string_view list, const std::function<void(const Json&)>& visit) {
    const auto keep = [&](int depth, Json::parse_event_t event, const Json& item) {
        const bool whole =
            depth == 1 && event != Json::parse_event_t::object_start && event != Json::parse_event_t::array_start;
        if (whole) {
            visit(item);
        }
        return !whole;
    };
    if (!list.empty()) {
        std::ignore = Json::parse(list, keep, true, true);
    }
}

bool hasComments(std::string_view bytes) {
    std::string text = asUtf8(bytes).value_or("");
    if (Json::accept(text)) {
        return false;
    }
    mendSlips(text);
    return !Json::accept(text) && Json::accept(text, true);
}

Read<Json> parseJsonLine(std::string_view line) {
    if (line.size() > limits::lineBytes) {
        return unreadable("", say("this line is longer than the limit of {} MB", limits::lineBytes >> 20U));
    }
    return JsonChecker(std::string(line), {}).read();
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
    return jsonText(text.size() > longest ? std::string(startOf(text, longest)) + "…" : std::string(text));
}

} // namespace sandtable
