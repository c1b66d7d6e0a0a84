#include "io/field.h"

#include "core/speech.h"
#include "core/words.h"
#include "io/limits.h"

#include <nlohmann/json.hpp>
#include <numeric>
#include <set>

namespace sandtable {

namespace {
int editDistance(std::string_view a, std::string_view b) {
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        int diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const int replaced = diagonal + (std::tolower(static_cast<unsigned char>(letter)) ==
                                                     std::tolower(static_cast<unsigned char>(b[j]))
                                                 ? 0
                                                 : 1);
            diagonal = std::exchange(row[j + 1], std::min({replaced, row[j] + 1, row[j + 1] + 1}));
        }
    }
    return row.back();
}

std::string unknown(std::string_view what, std::string_view given, std::span<const std::string_view> names) {
    constexpr std::size_t longestName = 64;
    const std::string text = say("there is no {} {}", what, inQuotes(given));
    const auto nearest = std::ranges::min_element(names, {}, [&](std::string_view name) {
        return editDistance(given.substr(0, longestName), name.substr(0, longestName));
    });
    return nearest == names.end() ? text : say("{}; the nearest is {}", text, inQuotes(*nearest));
}

std::string placeOf(std::string_view text, std::size_t bytesRead) {
    const std::string_view before = text.substr(0, std::max<std::size_t>(bytesRead, 1) - 1);
    return say("line {}, column {}", 1 + std::ranges::count(before, '\n'),
               before.size() - (before.rfind('\n') + 1) + 1);
}

/// The library's message, without its code and position.
std::string causeOf(const Json::exception& error) {
    const std::string_view message = error.what();
    const std::size_t dash = message.find(" - ");
    const std::string_view cause = message.substr(dash == std::string_view::npos ? message.find("] ") + 2 : dash + 3);
    return say("this is not valid JSON ({})",
               cause.substr(0, std::min<std::size_t>(cause.find(said("; last read")), 120)));
}
} // namespace

Read<Json> parseJson(std::string_view text) {
    std::vector<std::set<std::string>> keysSeen;
    const auto watch = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (depth > limits::nesting) {
            throw std::invalid_argument(say("lists and objects are nested more than {} deep", limits::nesting));
        }
        if (event == Json::parse_event_t::object_start) {
            keysSeen.emplace_back();
        } else if (event == Json::parse_event_t::object_end) {
            keysSeen.pop_back();
        } else if (event == Json::parse_event_t::key && !keysSeen.back().insert(parsed.get<std::string>()).second) {
            throw std::invalid_argument(
                say("the key {} is given twice in one object", inQuotes(parsed.get<std::string>())));
        }
        return true;
    };
    try {
        return Read<Json>(tl::in_place, Json::parse(text, watch, true, true));
    } catch (const Json::parse_error& error) {
        return unreadable(placeOf(text, error.byte), causeOf(error));
    } catch (const Json::exception& error) {
        return unreadable("", causeOf(error));
    } catch (const std::invalid_argument& error) {
        return unreadable("", error.what());
    }
}

std::string jsonText(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

std::string inQuotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    return jsonText(text.size() > longest ? std::string(text.substr(0, longest)) + "…" : std::string(text));
}

Field Field::operator[](std::string_view key) const {
    const Json* found = nullptr;
    if (m_json != nullptr && m_json->is_object()) {
        const auto member = m_json->find(std::string(key));
        found = member == m_json->end() || member->is_null() ? nullptr : &*member;
    }
    const std::string quoted = inQuotes(key);
    return {found, m_problems, (m_place.empty() ? "" : m_place + ".") + quoted.substr(1, quoted.size() - 2)};
}

Field Field::needed(std::string_view key) const {
    Field field = (*this)[key];
    if (!field && m_json != nullptr && m_json->is_object()) {
        field.complain(said("this is needed, and is missing"));
    }
    return field;
}

void Field::complain(std::string cause) const { m_problems->push_back({m_place, std::move(cause)}); }

bool Field::expect(bool right, std::string_view wanted) const {
    if (m_json != nullptr && !right) {
        std::string found = m_json->is_array() ? say("a list of {}", m_json->size()) : said("an object");
        if (m_json->is_primitive()) {
            found = m_json->is_string() ? inQuotes(m_json->get<std::string>()) : jsonText(*m_json);
        }
        complain(say("expected {}, but found {}", wanted, found));
    }
    return m_json != nullptr && right;
}

void Field::allowKeys(std::span<const std::string_view> keys) const {
    for (const auto& [key, field] : members()) {
        if (std::ranges::find(keys, key) == keys.end()) {
            field.complain(unknown("key", key, keys));
        }
    }
}

std::vector<Field> Field::items(int most) const {
    std::vector<Field> fields;
    if (expect(*this && m_json->is_array(), said("a list in [ ]")) &&
        expect(std::ssize(*m_json) <= most, say("at most {} items", most))) {
        for (const Json& item : *m_json) {
            fields.emplace_back(item, *m_problems, fmt::format("{}[{}]", m_place, fields.size()));
        }
    }
    return fields;
}

std::vector<std::pair<std::string, Field>> Field::members() const {
    std::vector<std::pair<std::string, Field>> fields;
    if (expect(*this && m_json->is_object(), said("an object in { }"))) {
        for (const auto& member : m_json->items()) {
            fields.emplace_back(member.key(), (*this)[member.key()]);
        }
    }
    return fields;
}

bool Field::isText(std::string_view text) const {
    return *this && m_json->is_string() && m_json->get<std::string>() == text;
}

std::string Field::text(std::string_view otherwise) const {
    return expect(*this && m_json->is_string(), said("text in quotes")) ? m_json->get<std::string>()
                                                                        : std::string(otherwise);
}

bool Field::flag(bool otherwise) const {
    return expect(*this && m_json->is_boolean(), said("true or false")) ? m_json->get<bool>() : otherwise;
}

double Field::number(double least, double most, std::optional<double> otherwise) const {
    const bool right = *this && m_json->is_number() && m_json->get<double>() >= least && m_json->get<double>() <= most;
    if (right) {
        return m_json->get<double>();
    }
    expect(false, say("a number from {:g} to {:g}", least, most));
    return otherwise.value_or(std::clamp(0.0, least, most));
}

int Field::integer(int least, int most, std::optional<int> otherwise) const {
    const double value = *this && m_json->is_number() ? m_json->get<double>() : std::nan("");
    if (value >= least && value <= most && value == std::floor(value)) {
        return static_cast<int>(value);
    }
    expect(false, say("a whole number from {} to {}", least, most));
    return otherwise.value_or(std::clamp(0, least, most));
}

std::optional<double> Field::facing() const {
    return *this ? std::optional(wrappedFacing(number(-limits::coordinate, limits::coordinate))) : std::nullopt;
}

Point Field::point() const {
    if (!expect(*this && m_json->is_array() && m_json->size() == 2, said("a point, [x, y]"))) {
        return {};
    }
    const std::vector<Field> parts = items();
    return {parts[0].number(-limits::coordinate, limits::coordinate),
            parts[1].number(-limits::coordinate, limits::coordinate)};
}

Path Field::points(int fewest) const {
    Path path;
    for (const Field& item : items(limits::pointsInALine)) {
        path.push_back(item.point());
    }
    if (*this && m_json->is_array()) {
        expect(std::ssize(*m_json) >= fewest, say("at least {} points", fewest));
    }
    return path;
}

Faces Field::faces() const {
    Faces set;
    for (const int face : dice()) {
        set.add(face);
    }
    return set;
}

Dice Field::dice() const {
    Dice rolled;
    for (const Field& item : items(limits::listLength)) {
        rolled.push_back(item.integer(1, dieFaces));
    }
    return rolled;
}

std::optional<int> Field::oneOf(std::span<const std::string_view> names, std::string_view what) const {
    if (!expect(*this && m_json->is_string(), said("text in quotes"))) {
        return std::nullopt;
    }
    const std::string given = m_json->get<std::string>();
    const auto found = std::ranges::find(names, given);
    if (found == names.end()) {
        complain(unknown(what, given, names));
        return std::nullopt;
    }
    return static_cast<int>(found - names.begin());
}

} // namespace sandtable
