#include "io/json_text.h"

#include "core/speech.h"
#include "io/text.h"
#include "model/limits.h"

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
    JsonChecker(std::string text, std::size_t mostValues) : m_stream(std::move(text)), m_mostValues(mostValues) {}

    Read<Json> read() {
        if (!Json::sax_parse(m_stream, this, Json::input_format_t::json, true, true)) {
            return tl::unexpected(Problems{m_problem});
        }
        return Read<Json>(tl::in_place, Json::parse(m_stream.view(), nullptr, true, true));
    }
    bool metBadSyntax() const { return m_badSyntax; }

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t& /*spelling*/) override { return count(); }
    bool string(string_t& /*value*/) override { return count(); }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool start_object(std::size_t /*size*/) override { return count() && open(); }
    bool start_array(std::size_t /*size*/) override { return count() && open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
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
    bool count() {
        return m_open.empty() || ++m_values <= m_mostValues ||
               refuse(lastRead(), say("this has more than the limit of {} values", m_mostValues));
    }

    bool open() {
        m_open.emplace_back();
        return std::ssize(m_open) <= limits::nesting ||
               refuse(lastRead(), say("lists and objects are nested deeper than the limit of {}", limits::nesting));
    }

    bool close() {
        m_open.pop_back();
        return true;
    }

    bool refuse(std::size_t offset, std::string cause) {
        m_problem = {placeIn(m_stream.view(), offset), std::move(cause)};
        return false;
    }

    std::size_t lastRead() const { return m_stream.rdbuf()->pubseekoff(-1, std::ios::cur, std::ios::in); }
    std::size_t nextColon() const { return m_stream.view().find(':', lastRead()); }

    /// The parser's events do not say where they are, but its stream does.
    std::istringstream m_stream;
    std::size_t m_mostValues;
    std::size_t m_values = 0;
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
} // namespace

Read<Json> parseJson(std::string_view bytes) {
    return asUtf8(bytes).and_then([](std::string text) { return parseJsonText(std::move(text), limits::values); });
}

Read<Json> parseJsonText(std::string text, std::size_t mostValues) {
    if (trimmed(text).empty()) {
        return unreadable("", said("the file is empty"));
    }
    JsonChecker asWritten(text, mostValues);
    if (Read<Json> json = asWritten.read(); !asWritten.metBadSyntax()) {
        return json;
    }
    mendSlips(text);
    return JsonChecker(std::move(text), mostValues).read();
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
    return JsonChecker(std::string(line), limits::values).read();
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
